find_package(LLVM CONFIG REQUIRED) # the one that the inventory chose

martlet_stage(apple martlet_compile)
target_include_directories(martlet_apple SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(martlet_apple PRIVATE PkgConfig::plist LLVMObject)
martlet_embed(martlet_apple appleProjectFiles BASE ${PROJECT_SOURCE_DIR}/resources/msbuild
    FILES Apple.targets ApiDefinition.cs)
