add_executable(martlet-naming main.cpp)
target_link_libraries(martlet-naming PRIVATE martlet_json)
