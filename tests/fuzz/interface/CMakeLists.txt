# The stages' sources are compiled again here, with coverage and sanitizers. load.cpp only reads files.
set(engine ${PROJECT_SOURCE_DIR}/engine)
file(GLOB sources CONFIGURE_DEPENDS ${engine}/model/*.cpp ${engine}/parse/*.cpp ${engine}/resolve/*.cpp)
list(REMOVE_ITEM sources ${engine}/resolve/load.cpp)
file(GLOB outlines CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prelude/*.swiftinterface)

add_executable(interface_fuzzer interface_fuzzer.cpp ${sources})
martlet_embed(interface_fuzzer preludeFiles BASE ${PROJECT_SOURCE_DIR}/resources/prelude FILES ${outlines})
target_include_directories(interface_fuzzer PRIVATE ${engine})
target_compile_definitions(interface_fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(interface_fuzzer PRIVATE -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(interface_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
