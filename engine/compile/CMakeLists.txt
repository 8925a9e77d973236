include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

martlet_stage(compile martlet_locate martlet_output)

set(runtime ${PROJECT_SOURCE_DIR}/resources/runtime)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${runtime}/swift/*.swift ${runtime}/csharp/*.cs)
list(FILTER sources EXCLUDE REGEX "/csharp/(bin|obj)/")
martlet_embed(martlet_compile runtimeSources BASE ${runtime} FILES ${sources})
martlet_embed(martlet_compile projectTemplates BASE ${PROJECT_SOURCE_DIR}/resources/msbuild
    FILES Binding.csproj.in Runtime.targets)
