#include "facade/state.h"
#include "name/names.h"

#include "select/edits.h"

namespace martlet {

Project withIncluded(const Binding& binding, const std::vector<DeclId>& apis, bool isIncluded) {
    return editInclusion(binding.library->table, binding.project, apis, isIncluded);
}

Project withNamespace(const Binding& binding, DeclId api, const std::string& csharpNamespace) {
    return editNamespace(binding.library->graph, binding.project, api, csharpNamespace);
}

Project withModuleNamespace(const Project& project, const std::string& module, const std::string& csharpNamespace) {
    return editModuleNamespace(project, module, csharpNamespace);
}

Project withName(const Binding& binding, DeclId api, const std::string& name) {
    return editName(binding.library->graph, binding.project, api, name);
}

std::string namespaceProblem(const std::string& csharpNamespace) {
    return whyNotNamespace(csharpNamespace);
}

std::string nameProblem(const Binding& binding, DeclId api, const std::string& name) {
    return whyNotName(binding.library->graph, binding.names, api, name);
}

} // namespace martlet
