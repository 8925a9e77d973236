martlet_stage(support martlet_model)
target_link_libraries(martlet_support PRIVATE Qt6::Core)
