martlet_stage(parse martlet_model)
