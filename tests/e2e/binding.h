#pragma once

// Binds a library with the real `martlet`, and runs C# against the result.

#include "model/text.h"
#include "support/files.h"
#include "support/process.h"
#include "toolchain/csharp_compiler.h"

#include <QVersionNumber>

namespace martlet {

inline Outcome succeed(const Command& command) {
    Outcome outcome = runCommand(command, Job());
    if (!outcome.succeeded)
        throw Failure(command.program, cat(shellLine(command), "\n", outcome.out, outcome.err));
    return outcome;
}

/// Compiles C# files with warnings as errors, into a folder that has the assemblies they use.
inline Command compileProgram(const std::string& folder, const Words& sources) {
    const DotnetToolchain dotnet = findDotnet();
    Command compiler = csharpCompiler(dotnet);
    Words& arguments = compiler.arguments;
    append(arguments, {"-nologo", "-optimize", "-unsafe", "-nullable:enable", "-warnaserror",
                       cat("-out:", folder, "/Program.dll")});
    for (const std::string& place : {dotnet.referenceFolder, folder})
        for (const std::string& file : listFolder(place))
            if (extensionOf(file) == ".dll" && nameOf(file) != "Program.dll")
                arguments.push_back("-reference:" + file);
    // As `#if compiler(>=6.1)` in a case's Swift.
    const std::string swift = findSwift(Job()).version;
    const QVersionNumber version = QVersionNumber::fromString(swift.c_str() + swift.find_first_of("0123456789"));
    for (const int minor : {1, 2})
        if (version >= QVersionNumber(6, minor))
            arguments.push_back("-define:SWIFT_6_" + std::to_string(minor));
    append(arguments, sources);
    succeed(compiler);
    writeFile(
        folder + "/Program.runtimeconfig.json",
        R"({"runtimeOptions": {"tfm": "net10.0", "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"},
                  "configProperties": {"System.Globalization.Invariant": true}}})");
    return {dotnet.host, {folder + "/Program.dll"}};
}

/// What `martlet build` takes for a folder: the words of its `args` file, its project file, or its subfolders.
inline Words inputsOf(const std::string& folder) {
    Words inputs;
    if (isFile(folder + "/args")) {
        constexpr std::string_view resources = "$SWIFT_RESOURCES";
        for (const std::string& word : splitAt(readFile(folder + "/args"), "\n"))
            inputs.push_back(
                word.starts_with(resources) ? findSwift(Job()).resourceFolder + word.substr(resources.size()) : word);
        return inputs;
    }
    for (const std::string& path : listFolder(folder)) {
        if (path.ends_with(".martlet.json"))
            return {path};
        if (isFolder(path))
            inputs.push_back(path);
    }
    return inputs;
}

inline Words programsIn(const std::string& folder) {
    Words sources = listFolder(folder);
    std::erase_if(sources, [](const std::string& path) { return extensionOf(path) != ".cs"; });
    return sources;
}

} // namespace martlet
