# Adds every folder below `parent` that has a CMakeLists.txt.
function(martlet_add_subdirectories parent)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Makes the library martlet_<name> from this folder's sources. The other arguments are what it links.
function(martlet_stage name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(martlet_${name} STATIC ${sources})
    target_include_directories(martlet_${name} PUBLIC ${PROJECT_SOURCE_DIR}/engine)
    target_link_libraries(martlet_${name} PUBLIC ${ARGN})
endfunction()

# Makes one Qt Test program from each *_test.cpp in this folder. The arguments are what they link.
function(martlet_tests)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_compile_definitions(${name} PRIVATE QT_NO_KEYWORDS)
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        # Tests find their fixtures by relative path, so that no object file holds the checkout's path.
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
endfunction()
