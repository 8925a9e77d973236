martlet_stage(check martlet_lower)
