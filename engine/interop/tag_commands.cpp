#include "interop/tag_commands.h"

#include "interop/clang_modules.h"
#include "locate/targets.h"
#include "lower/c/shim_names.h"
#include "model/text.h"
#include "toolchain/apple.h"
#include "toolchain/c_compiler.h"
#include "toolchain/swift_flags.h"

namespace martlet {
namespace {

Words linkerFlags(const SwiftToolchain& swift, const std::string& name) {
    const std::string file = libraryFileName(swift, name);
    if (swift.platform != nullptr)
        return {"-Wl,-install_name,@rpath/" + frameworkBinary(*swift.platform, name),
                swift.platform->isOnMac() ? "-Wl,-rpath,@loader_path/../../.." : "-Wl,-rpath,@loader_path/.."};
    if (isAppleTarget(swift.target))
        return {"-Wl,-install_name,@rpath/" + file, "-Wl,-rpath,@loader_path"};
    // A missing symbol is only a warning, so that the cache can remember it.
    return {"-Wl,-soname," + file,
            "-Wl,-rpath,$ORIGIN",
            "-Wl,-Bsymbolic",
            "-Wl,--no-undefined,--warn-unresolved-symbols",
            "-Wl,--dependency-file=inputs.d",
            "-lm"};
}

} // namespace

std::string TagCommands::folder() const {
    return parentOf(project.file);
}

Words TagCommands::sourceCommand() const {
    if (!tag.group.command.empty())
        return tag.group.command;
    Words command{cCompilerOf(swift), "-O2", "-fPIC"};
    append(command, clangTargetFlags(swift));
    append(command, tag.group.flags);
    append(command, {"-c", "__SOURCES__", "-o", "__OUTPUT__"});
    return command;
}

std::string TagCommands::includes() const {
    std::string text;
    for (const std::string& header : tag.group.headers)
        text += header.starts_with('/') ? cat("#import \"", header, "\"\n") : cat("#import <", header, ">\n");
    return text;
}

Words TagCommands::headerFlags() const {
    return headerFlagsOf(tag.group, folder());
}

Command TagCommands::shimCommand() const {
    Words arguments = clangTargetFlags(swift);
    if (isAppleTarget(swift.target))
        append(arguments, {"-x", "objective-c", "-fobjc-arc", "-fmodules"});
    append(arguments, splitAt("-O2 -fPIC -fno-plt -fblocks -w -ferror-limit=0 -fno-caret-diagnostics", " "));
    append(arguments, headerFlags());
    append(arguments, {"-include", "headers.h", "-c", "shims.c", "-o", "shims.o", "-MD", "-MF", "inputs.d"});
    return {cCompilerOf(swift), arguments};
}

std::string TagCommands::libraryName() const {
    return libraryFileName(swift, shimLibraryOf(tag.group.tag));
}

Command TagCommands::linkCommand(const Words& objects, const Words& libraries, const Words& names) const {
    Words arguments = clangTargetFlags(swift);
    append(arguments, {"-shared", "-o", libraryName()});
    append(arguments, objects);
    for (const std::string& library : libraries)
        append(arguments,
               isAppleTarget(swift.target) ? Words{library} : Words{"-L", parentOf(library), "-l:" + nameOf(library)});
    for (const std::string& path : project.libraryPaths)
        append(arguments, {"-L", path});
    for (const std::string& name : names)
        arguments.push_back("-l" + name);
    append(arguments, linkerFlags(swift, shimLibraryOf(tag.group.tag)));
    return {cCompilerOf(swift), arguments};
}

std::vector<Undefined> undefinedIn(std::string_view printed) {
    // GNU's linkers name the user first; lld and Apple's do so on the lines that follow.
    std::vector<Undefined> all;
    std::string function;
    for (const std::string& line : linesIn(printed)) {
        if (line.find("in function") != std::string::npos)
            function = line;
        if (line.ends_with("\", referenced from:"))
            all.push_back({splitAt(line, "\" ").at(0).substr(1)});
        else if ((line.starts_with(">>>") || line.starts_with("    ")) && !all.empty())
            all.back().context += line;
        for (const std::string_view label : {"undefined reference to ", "undefined symbol: "})
            if (const std::size_t start = line.find(label); start != std::string::npos)
                all.push_back({splitAt(line.substr(start + label.size()) + " ?", "'` ")[0], function + line});
    }
    return all;
}

} // namespace martlet
