find_package(ZLIB REQUIRED)

martlet_stage(pack martlet_compile martlet_project)
target_link_libraries(martlet_pack PRIVATE Qt6::Core ZLIB::ZLIB)
set_source_files_properties(packages.cpp PROPERTIES COMPILE_DEFINITIONS MARTLET_VERSION="${PROJECT_VERSION}")
martlet_embed(martlet_pack packageTemplates BASE ${PROJECT_SOURCE_DIR}/resources/nuget
    FILES Martlet.MSBuild.targets Package.targets Shared.targets)
martlet_embed(martlet_pack licenceTexts BASE ${PROJECT_SOURCE_DIR} FILES LICENSE licenses/ICU.txt licenses/Swift.txt)
