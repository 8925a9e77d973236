# martlet_embed(<target> <name> BASE <folder> FILES <file>...)
#
# Compiles files into a target. A relative file starts from BASE. Whoever needs them includes
# "model/embedded_file.h" and declares, in the namespace martlet:
#
#     std::span<const EmbeddedFile> <name>();
#
# The files come sorted by their paths, which are relative to BASE.
function(martlet_embed target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" BASE FILES)
    cmake_path(ABSOLUTE_PATH arg_BASE NORMALIZE)
    set(files)
    foreach(file IN LISTS arg_FILES)
        cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${arg_BASE} NORMALIZE)
        list(APPEND files ${file})
    endforeach()
    list(SORT files)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DBASE=${arg_BASE}" "-DFILES=${files}" "-DOUTPUT=${output}"
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${name}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    set(entries "")
    foreach(file IN LISTS FILES)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${BASE} OUTPUT_VARIABLE path)
        file(SIZE ${file} size)
        file(READ ${file} bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "        {\"${path}\", {\"${bytes}\", ${size}}},\n")
    endforeach()
    list(LENGTH FILES count)
    file(WRITE ${OUTPUT} "#include \"model/embedded_file.h\"

#include <array>

namespace martlet {

std::span<const EmbeddedFile> ${NAME}() {
    static constexpr std::array<EmbeddedFile, ${count}> files{{
${entries}    }};
    return files;
}

} // namespace martlet
")
endif()
