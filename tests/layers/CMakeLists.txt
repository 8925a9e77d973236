add_test(NAME dependencies_point_one_way COMMAND tests/layers/one_way.sh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
