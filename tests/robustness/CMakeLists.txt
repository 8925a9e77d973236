martlet_tests(martlet_project martlet_toolchain)
foreach(test IN ITEMS awkward_inputs_test full_or_killed_test running_tools_test)
    add_dependencies(${test} martlet)
endforeach()
