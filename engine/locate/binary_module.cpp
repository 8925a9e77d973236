#include "locate/binary_module.h"

#include "locate/skim.h"
#include "locate/targets.h"
#include "model/text.h"
#include "support/cache.h"
#include "toolchain/messages.h"
#include "toolchain/toolchain.h"

namespace martlet {
namespace {

constexpr std::string_view signature = "\xE2\x9C\xA8\x0E";
constexpr std::size_t headSize = 65536;

/// A binary module names its compiler in plain text, near its start.
std::string writerOf(const std::string& path) {
    const std::string head = readFile(path, headSize);
    if (!head.starts_with(signature))
        throw Failure(path, "it is not a Swift module");
    const std::size_t start = std::min(head.find("Apple Swift version"), head.find("Swift version"));
    const std::size_t end = head.find(')', start);
    return end == std::string::npos ? "the compiler that wrote it" : head.substr(start, end + 1 - start);
}

/// From "missing required module 'A'" or "missing required modules: 'A', 'B'".
Words missingModules(const Outcome& outcome) {
    Words modules;
    for (const Diagnostic& message : compilerMessages(outcome)) {
        const Words parts =
            message.message.starts_with("missing required module") ? splitAt(message.message, "'") : Words();
        for (std::size_t index = 1; index < parts.size(); index += 2)
            appendNew(modules, asModuleName(parts[index]));
    }
    return modules;
}

/// The compiler insists even on a module's private imports, which often are not shipped. Empty modules stand in for
/// those that are missing; `missing` receives their names.
Outcome runWithStandIns(Command command, Words& missing, const Job& job) {
    Outcome outcome = runCommand(command, job);
    missing = missingModules(outcome);
    if (missing.empty())
        return outcome;
    const TemporaryFolder standIns(command.folder);
    writeScratchFile(standIns.path() + "/module.modulemap", cat("module ", join(missing, " {}\nmodule "), " {}\n"));
    append(command.arguments, {"-I", standIns.path()});
    return runCommand(command, job);
}

} // namespace

std::string printInterface(const std::string& module, const Variant& variant, const Job& job) {
    const std::string& path = variant.binaryModulePath;
    const std::string writer = writerOf(path);
    const std::string need = cat("this module has no .swiftinterface, and only ", writer, " can print one");
    if (findProgram("swiftc").empty())
        throw Failure(path, need + "; swiftc is not on PATH");
    const SwiftToolchain swift = findSwift(job);
    if (!targetsFit(variant.target, swift.target))
        throw Failure(path, cat(need, ", with the SDK for ", variant.target));

    const std::string interface = module + ".swiftinterface";
    const Key key = Key("printed").add({swift.version, module, hashOfContents(path)});
    const std::string entry = cachedEntry(key, [&](const std::string& folder) {
        job.progress({"print interface", module});
        Command command{swift.compiler,
                        {"-frontend", "-merge-modules", "-emit-module", path, "-module-name", module, "-swift-version",
                         "5", "-suppress-warnings", "-emit-module-interface-path", interface, "-o", "merged"},
                        folder};
        append(command.arguments, variant.importFlags);
        Words missing;
        const Outcome outcome = runWithStandIns(command, missing, job);
        requireNoMishap(command, outcome);
        if (outcome.succeeded) {
            const Words imports = skimInterface(cat(folder, "/", interface)).imports;
            std::erase_if(missing, [&](const std::string& name) { return !holds(imports, name); });
        }
        if (!missing.empty())
            throw Failure(
                path, cat("this module imports ", join(missing), ", which was not found. Name its folder with -I."));
        if (!outcome.succeeded && writer != swift.version)
            throw Failure(path, cat(need, "; swiftc is ", swift.version));
        if (!outcome.succeeded)
            throw Failure(path, "the compiler cannot read this module:\n" + lastWordsOf(outcome));
        removeTree(folder + "/merged");
    });
    return cat(entry, "/", interface);
}

} // namespace martlet
