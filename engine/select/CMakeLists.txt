martlet_stage(select martlet_model)
