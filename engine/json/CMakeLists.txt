martlet_stage(json martlet_model Qt6::Core)
