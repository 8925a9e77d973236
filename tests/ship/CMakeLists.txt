martlet_tests(martlet_pack)
add_dependencies(dotnet_test martlet)
add_dependencies(manual_test martlet)
target_compile_definitions(dotnet_test PRIVATE MARTLET_VERSION="${PROJECT_VERSION}")

add_test(NAME tutorial COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.sh ${PROJECT_SOURCE_DIR}/docs/tutorial.md)
set_tests_properties(tutorial PROPERTIES
    ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_test(NAME installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installation.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(dotnet_test tutorial installation PROPERTIES
    ENVIRONMENT "MARTLET_CACHE=${PROJECT_BINARY_DIR}/tests/cache;QTEST_FUNCTION_TIMEOUT=900000")
