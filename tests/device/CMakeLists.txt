# The app that `./dev device` runs on Apple's platforms, as a console program with two of the cases.
add_test(NAME device_app_runs_on_the_host
    COMMAND bash -c "source packaging/common.sh && tests/device/export.sh \"$0\" host \"$1\" basics curation &&
                     \"$(find_dotnet)\" run --project \"$1/app\" --disable-build-servers"
            $<TARGET_FILE:martlet> ${PROJECT_BINARY_DIR}/tests/device-app
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(device_app_runs_on_the_host PROPERTIES PASS_REGULAR_EXPRESSION "All 2 cases passed"
    ENVIRONMENT "MARTLET_CACHE=${PROJECT_BINARY_DIR}/tests/cache;DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
