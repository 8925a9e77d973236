martlet_stage(lower martlet_convert)
