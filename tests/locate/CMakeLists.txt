find_package(LibArchive REQUIRED)
martlet_tests(martlet_locate LibArchive::LibArchive)
