find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Svg Widgets)
include(${PROJECT_SOURCE_DIR}/cmake/Highlighting.cmake)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(martlet_explorer STATIC ${sources})
set_target_properties(martlet_explorer PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_include_directories(martlet_explorer PUBLIC .)
target_compile_definitions(martlet_explorer PUBLIC QT_NO_KEYWORDS)
target_link_libraries(martlet_explorer PUBLIC martlet_facade Qt6::Widgets PRIVATE Martlet::Highlighting Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB assets CONFIGURE_DEPENDS
    ${resources}/icons/*.svg ${resources}/sample/*.json ${resources}/sample/*/*.swift ${resources}/sample/app/*.cs*)
qt_add_resources(martlet_explorer assets PREFIX / BASE ${resources} FILES ${assets})

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_catalogs ${catalogs} OPTIONS -silent)
qt_add_resources(martlet_explorer translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogs})
add_custom_target(update-translations
    COMMAND Qt6::lupdate -locations none -no-obsolete ${CMAKE_CURRENT_SOURCE_DIR} -ts ${catalogs} VERBATIM)

add_executable(martlet-explorer main.cpp)
target_compile_definitions(martlet-explorer PRIVATE MARTLET_VERSION="${PROJECT_VERSION}")
target_link_libraries(martlet-explorer PRIVATE martlet_explorer)
