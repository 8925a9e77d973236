martlet_stage(demangle)
