find_package(LLVM CONFIG REQUIRED) # the one that the inventory chose
find_library(MARTLET_LIBCLANG NAMES clang PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
find_path(MARTLET_LIBCLANG_INCLUDE clang-c/Index.h PATHS ${LLVM_INCLUDE_DIRS} NO_DEFAULT_PATH REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(martlet-c ${sources})
target_include_directories(martlet-c SYSTEM PRIVATE ${MARTLET_LIBCLANG_INCLUDE})
target_link_libraries(martlet-c PRIVATE martlet_json martlet_toolchain Qt6::Core ${MARTLET_LIBCLANG})
# libclang does not find its own stddef.h for every target.
set_source_files_properties(clang.cpp PROPERTIES
    COMPILE_DEFINITIONS MARTLET_CLANG_RESOURCES="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
martlet_embed(martlet-c standInHeaders BASE ${PROJECT_SOURCE_DIR}/resources/cmodule FILES Platform.h)
