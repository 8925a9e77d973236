find_package(Threads REQUIRED)
martlet_stage(emit martlet_lower Threads::Threads)
