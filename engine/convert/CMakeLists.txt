martlet_stage(convert martlet_model Qt6::Core)
