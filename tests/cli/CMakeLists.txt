martlet_tests(martlet_support)
add_dependencies(cli_test martlet)
