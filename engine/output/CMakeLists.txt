martlet_stage(output martlet_support)
