find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(plist REQUIRED IMPORTED_TARGET GLOBAL libplist-2.0)
find_package(LLVM CONFIG REQUIRED) # the one that the inventory chose

martlet_stage(locate martlet_inventory martlet_toolchain)
target_include_directories(martlet_locate SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(martlet_locate PRIVATE Qt6::Core LibArchive::LibArchive PkgConfig::plist LLVMObject)
