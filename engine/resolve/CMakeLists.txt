martlet_stage(resolve martlet_parse martlet_support Qt6::Core)

file(GLOB outlines CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prelude/*.swiftinterface)
martlet_embed(martlet_resolve preludeFiles BASE ${PROJECT_SOURCE_DIR}/resources/prelude FILES ${outlines})
