martlet_stage(project martlet_json martlet_support)
target_link_libraries(martlet_project PRIVATE Qt6::Core)
