find_package(LLVM CONFIG REQUIRED) # the one that the inventory chose

martlet_stage(interop martlet_locate martlet_project martlet_resolve martlet_output martlet_lower)
target_include_directories(martlet_interop SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(martlet_interop PRIVATE Qt6::Core LLVMSupport)
