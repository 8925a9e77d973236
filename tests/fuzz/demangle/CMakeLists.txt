# The demangler, and what reads its trees, are compiled again here, with coverage and sanitizers.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/demangle/*.cpp
    ${PROJECT_SOURCE_DIR}/engine/inventory/symbol_traits.cpp ${PROJECT_SOURCE_DIR}/engine/inventory/traits.cpp)
add_executable(demangle_fuzzer demangle_fuzzer.cpp ${sources})
target_include_directories(demangle_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/engine)
# The sanitizers cannot see an index that stays inside the arena, but the library's own checks can.
target_compile_definitions(demangle_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(demangle_fuzzer PRIVATE -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(demangle_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
