#include "compile/module_probe.h"

#include "locate/skim.h"
#include "model/module_alias.h"
#include "model/text.h"
#include "toolchain/messages.h"

#include <set>

namespace martlet {

ModuleProbe probeFor(const SwiftUnit& failed, const Words& modules) {
    const Words imports = importsIn(failed.files.at(0).text);
    ModuleProbe probe{{.name = "MartletProbe", .imports = failed.imports}};
    for (const std::string& module : modules) {
        if (holds(imports, module) && !holds(imports, moduleAlias(module)))
            appendNew(probe.modules, module);
    }
    // Nothing hides the probe's own name, so the first line shows that the compiler got this far.
    std::string text = cat("func own() { _ = ", probe.unit.name, " }\n");
    for (const std::string& module : probe.modules)
        text += cat("func probe_", module, "() { _ = `", module, "` }\n");
    for (const std::string& module : imports)
        text += cat("import `", module, "`\n");
    probe.unit.files.push_back({"Probe.swift", text});
    return probe;
}

Words hiddenModulesOf(const ModuleProbe& probe, const Outcome& outcome) {
    std::set<std::size_t> linesWithModule;
    for (const Diagnostic& message : compilerMessages(outcome)) {
        if (message.message.starts_with("expected module member name"))
            linesWithModule.insert(message.line);
    }
    Words hidden;
    for (std::size_t index = 0; linesWithModule.contains(1) && index < probe.modules.size(); ++index) {
        if (!linesWithModule.contains(index + 2))
            hidden.push_back(probe.modules[index]);
    }
    return hidden;
}

} // namespace martlet
