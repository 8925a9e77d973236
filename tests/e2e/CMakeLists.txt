add_executable(bindings_test bindings_test.cpp nesting.cpp)
set_target_properties(bindings_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_definitions(bindings_test PRIVATE QT_NO_KEYWORDS)
target_link_libraries(bindings_test PRIVATE Qt6::Test martlet_toolchain martlet_convert)
add_dependencies(bindings_test martlet)

# Each part is a test of its own, so that they run side by side. They share a cache, and so one build of the runtime.
file(GLOB cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cases cases/*)
list(TRANSFORM cases PREPEND caseHolds:)
foreach(part IN LISTS cases ITEMS nestedValuesComeBackEqual theProjectionsExamplesHold whatEndsTheProcessSaysWhere
        aStructWithHiddenStorageIsSkipped theSampleAppNeedsOnlyAProjectReference)
    string(REPLACE caseHolds: "" name ${part})
    add_test(NAME e2e_${name} COMMAND bindings_test ${part} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(e2e_${name} PROPERTIES
        ENVIRONMENT "MARTLET_CACHE=${PROJECT_BINARY_DIR}/tests/cache;QTEST_FUNCTION_TIMEOUT=900000")
endforeach()

# A user's build hides Swift's warnings, which a newer compiler may add.
file(GLOB runtime CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/runtime/swift/*.swift)
add_test(NAME swift_runtime_has_no_warnings
    COMMAND swiftc -typecheck -warnings-as-errors -swift-version 5 -module-name MartletRuntime ${runtime})
