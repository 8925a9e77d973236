find_package(Threads REQUIRED)
martlet_stage(emit martlet_lower Threads::Threads)
martlet_embed(martlet_emit csharpTemplates BASE ${PROJECT_SOURCE_DIR}/resources/templates FILES PlatformBase.cs.in)
