#pragma once

#include "demand/demand.h"
#include "resolve/resolve.h"

#include <future>

namespace martlet {

/// Another module, read as if it were the only input.
struct ForeignModule {
    std::shared_ptr<Graph> graph;               ///< null if it cannot be read
    std::map<DeclId, std::vector<DeclId>> apis; ///< by the root of their part
};

struct ForeignType {
    ForeignModule* module = nullptr;
    DeclId decl;
};

/// The outermost type that C# nests an API in, or the type itself. None in a protocol, and for a member that is not
/// of a type of its own module.
DeclId partRootOf(const Graph& graph, DeclId api);

/// Reads each module once, when it is first asked for.
class ForeignModules {
public:
    ForeignModules(const Inputs& inputs, const Job& job) : m_inputs(inputs), m_job(job) {}

    /// Starts to read a module that will be asked for, beside the others.
    void expect(const std::string& name);
    /// The nominal type that a qualified name stands for, in the first of the modules that declares it.
    ForeignType find(const std::string& name, const std::vector<std::string>& modules);

private:
    ForeignModule& read(const std::string& name);
    std::vector<InterfaceInput> interfacesFor(const std::string& name);
    const std::string& interfaceOf(const std::string& name);

    const Inputs& m_inputs;
    const Job& m_job;
    std::map<std::string, std::future<ForeignModule>> m_expected;
    std::map<std::string, ForeignModule> m_modules;
    std::map<std::string, std::string> m_interfaces;
};

} // namespace martlet
