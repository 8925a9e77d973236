martlet_stage(model)
