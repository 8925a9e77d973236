# Distributions install LLVM's versions side by side, and the one without a suffix may be too old.
find_program(MARTLET_LLVM_CONFIG NAMES llvm-config-19 llvm-config-20 llvm-config-21 llvm-config-22 llvm-config
    PATHS /opt/homebrew/opt/llvm/bin /usr/local/opt/llvm/bin REQUIRED)
execute_process(COMMAND ${MARTLET_LLVM_CONFIG} --cmakedir OUTPUT_VARIABLE llvm_cmake_dir OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(LLVM CONFIG REQUIRED PATHS ${llvm_cmake_dir} NO_DEFAULT_PATH)
if(LLVM_VERSION_MAJOR LESS 19)
    message(FATAL_ERROR "Martlet needs LLVM 19 or later; ${MARTLET_LLVM_CONFIG} is ${LLVM_PACKAGE_VERSION}")
endif()

martlet_stage(inventory martlet_model martlet_demangle)
target_include_directories(martlet_inventory SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(martlet_inventory PRIVATE LLVMObject LLVMTextAPI)
if(NOT APPLE)
    # LLVM lists libraries that these components never call, such as Z3. Loading them would slow every start.
    target_link_options(martlet_inventory INTERFACE LINKER:--as-needed LINKER:--gc-sections)
endif()
