# A large library makes millions of small objects. On huge pages, mimalloc takes a quarter off the time of `generate`.
# Other builds keep the system's allocator, which the sanitizers replace.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_BUILD_TYPE STREQUAL Release)
    find_package(mimalloc REQUIRED)
    target_sources(martlet PRIVATE app/allocator.cpp)
    target_link_libraries(martlet PRIVATE mimalloc)
endif()
