find_package(SQLite3 REQUIRED)
martlet_stage(typedb martlet_support)
target_link_libraries(martlet_typedb PRIVATE SQLite::SQLite3 Qt6::Core)
