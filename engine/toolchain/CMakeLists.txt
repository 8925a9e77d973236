martlet_stage(toolchain martlet_support)
target_link_libraries(martlet_toolchain PRIVATE Qt6::Core)
