add_library(martlet_driver STATIC driver.cpp)
target_sources(martlet_driver INTERFACE tsan.cpp)
target_link_libraries(martlet_driver PUBLIC martlet_explorer Qt6::Test)

martlet_tests(martlet_driver)
add_dependencies(curating_test martlet)
target_compile_definitions(curating_test PRIVATE MARTLET_PROGRAM="../bin/martlet")
add_dependencies(headers_gui_test martlet-c)
set_tests_properties(curating_test headers_gui_test reading_test PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)

add_test(NAME translations_test
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/translations_test.cmake)

add_executable(explorer_tour tour.cpp)
set_target_properties(explorer_tour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(explorer_tour PRIVATE martlet_driver)
add_custom_target(screenshots
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24 -dpi 96"
            $<TARGET_FILE:explorer_tour> screenshots docs/images
    DEPENDS explorer_tour
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
