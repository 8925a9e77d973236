option(MARTLET_FUZZ "Build the libFuzzer harnesses, under ASan and UBSan (needs clang and its runtime libraries)" OFF)
if(MARTLET_FUZZ)
    martlet_add_subdirectories(.)
endif()
