// The state after each stage, as text.

#include "facade/state.h"

#include "model/dump.h"
#include "model/text.h"

#include <algorithm>

namespace martlet {
namespace {

using Apis = std::vector<DeclId>;

struct Stage {
    std::string name;
    std::function<std::string(const Binding&, const Apis&)> print;
};

std::string line(std::string text) {
    return text.empty() || text.ends_with('\n') ? std::move(text) : std::move(text) + '\n';
}

/// A stage that has something to say of each API by itself.
Stage perApi(std::string name, const std::function<std::string(const Binding&, DeclId)>& print) {
    return {std::move(name), [print](const Binding& binding, const Apis& apis) {
                std::string text;
                for (const DeclId api : apis)
                    if (const std::string state = line(print(binding, api)); !state.empty())
                        text += cat(binding.library->graph[api].id, state.find('\n') + 1 < state.size() ? ":\n" : ": ",
                                    state);
                return text;
            }};
}

std::string printLocated(const Binding& binding, const Apis& /*apis*/) {
    const auto orNone = [](const std::string& text) { return text.empty() ? "none" : text; };
    std::string text;
    for (const LocatedModule& module : binding.library->inputs.modules)
        text += cat(module.name, module.isInput ? "" : " (dependency)", "\n  target: ", orNone(module.target),
                    "\n  interface: ", orNone(module.interfacePath), "\n  library: ", orNone(module.libraryPath),
                    "\n  flags: ", orNone(join(module.importFlags, " ")), "\n");
    return text;
}

std::string printPlan(const Binding& binding, const Apis& /*apis*/) {
    std::string text;
    for (const PlanStep& step : buildPlanOf(binding))
        text += cat(step.module, ": ", step.action, "\n  ", step.command, "\n");
    return text.empty() ? "there is no C to build\n" : text;
}

std::string printInventory(const Binding& binding, const Apis& apis) {
    const bool showsAll = apis.size() == binding.library->apis.size();
    std::string text;
    for (const Inventory& inventory : inventoriesOf(*binding.library))
        for (const Symbol& symbol : inventory.symbols)
            if (showsAll || symbol.decl == apis.front())
                text += cat(symbol.mangled, "  ", symbol.demangled, "\n");
    return text;
}

std::string printParsed(const Binding& binding, DeclId api) {
    return std::string(binding.library->graph[api].text);
}

std::string printResolved(const Binding& binding, DeclId api) {
    return dumpLine(binding.library->graph[api]);
}

std::string printName(const Binding& binding, DeclId api) {
    const CSharpName& name = binding.names[api.index];
    const std::string& csharpNamespace = namespaceOf(binding.library->graph, binding.names, api);
    return cat(name.name.empty() ? "no name of its own" : name.name, ", in namespace ", csharpNamespace);
}

std::string printSupport(const Binding& binding, DeclId api) {
    const Support& support = binding.library->table.support[api.index];
    std::vector<std::string> needs;
    for (const DeclId need : support.needs)
        needs.push_back(binding.library->graph[need].id);
    return cat(support.obstacle.empty() ? "supported" : support.obstacle, needs.empty() ? "" : "; needs ", join(needs));
}

std::string printVerdict(const Binding& binding, DeclId api) {
    const Verdict& verdict = verdictOf(binding, api);
    return cat(nameOf(verdict.status), verdict.reason.empty() ? "" : ": ", verdict.reason);
}

Stage ofEmitted(std::string name, const std::function<std::string(Previewer&, DeclId)>& print) {
    return perApi(std::move(name), [print](const Binding& binding, DeclId api) {
        return isEmitted(binding, api)
                   ? withPreviewer(binding, [&](Previewer& previewer) { return print(previewer, api); })
                   : "";
    });
}

std::vector<Stage> stages() {
    std::vector<Stage> all{{"locate", printLocated},         {"plan", printPlan},
                           {"inventory", printInventory},    perApi("parse", printParsed),
                           perApi("resolve", printResolved), perApi("name", printName),
                           perApi("check", printSupport),    perApi("select", printVerdict)};
    for (const std::string& pass : passNames())
        all.push_back(
            ofEmitted(pass, [pass](Previewer& previewer, DeclId api) { return previewer.dumpPlans(api, pass); }));
    all.push_back(ofEmitted("wrapper", [](Previewer& previewer, DeclId api) { return previewer.emit(api).wrapper; }));
    all.push_back(ofEmitted("csharp", [](Previewer& previewer, DeclId api) { return previewer.emit(api).csharp; }));
    return all;
}

std::string swiftOf(const Library& library, DeclId api) {
    const Decl& decl = library.graph[api];
    if (decl.kind == DeclKind::Module)
        return cat("import ", decl.name, "\n");
    std::string text;
    const std::string comment = line(commentOf(library, api));
    for (std::size_t start = 0, end = 0; start < comment.size(); start = end) {
        end = comment.find('\n', start) + 1;
        text += cat(end - start > 1 ? "/// " : "///", comment.substr(start, end - start));
    }
    return line(cat(text, decl.text));
}

} // namespace

std::vector<std::string> stageNames() {
    std::vector<std::string> names;
    std::ranges::transform(stages(), std::back_inserter(names), &Stage::name);
    return names;
}

Result<std::string> dump(const Binding& binding, const std::string& stage, DeclId api) {
    return guarded([&] {
        const std::vector<Stage> all = stages();
        const auto chosen = std::ranges::find(all, stage, &Stage::name);
        if (chosen == all.end())
            throw Failure({}, cat("there is no stage '", stage, "'; the stages are ", join(stageNames())));
        return chosen->print(binding, api ? Apis{api} : binding.library->table.outline.order);
    });
}

Preview preview(const Binding& binding, DeclId api) {
    Preview result{swiftOf(*binding.library, api)};
    if (isEmitted(binding, api)) {
        const auto emit = [&](Previewer& previewer) { return previewer.emit(api); };
        auto [snippets, errors] = guarded([&] { return withPreviewer(binding, emit); });
        result.wrapper = snippets ? std::move(snippets->wrapper) : "";
        result.csharp = snippets ? std::move(snippets->csharp) : cat("// ", format(errors.at(0)), "\n");
    } else if (verdictOf(binding, api).status == Status::Bound) {
        result.csharp = cat("namespace ", csharpOf(binding, api), ";\n");
    }
    return result;
}

} // namespace martlet
