martlet_stage(name martlet_lower)
