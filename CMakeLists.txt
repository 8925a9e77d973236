cmake_minimum_required(VERSION 3.25)
project(Martlet VERSION 0.1.0 DESCRIPTION "Use Swift libraries from .NET" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The moc of Qt 6.4 cannot parse the C++20 parts of the standard headers, which the predefined macros turn on.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# Qt needs position-independent code, in which GCC would otherwise inline no function that another file can call.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 sees overlaps in std::string that are not there (GCC bug 105329)
endif()

include(CTest)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)

martlet_add_subdirectories(engine)
martlet_add_subdirectories(app)
include(cmake/Install.cmake)
if(BUILD_TESTING)
    martlet_add_subdirectories(tests)
endif()
