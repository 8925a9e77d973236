#pragma once

#include "emit/emit.h"
#include "lower/lowerer.h"

namespace martlet {

/// Lowers bound APIs one at a time. What they share is worked out once. For one thread.
class Previewer {
public:
    explicit Previewer(const Context& context) : m_context(context), m_lowerer(m_context) {}
    Previewer(const Previewer&) = delete;
    Previewer& operator=(const Previewer&) = delete;

    const Context& context() const { return m_context; }

    Description describe(DeclId api);
    /// A type comes without its members.
    Snippets emit(DeclId api);
    /// The call plans as they stand after one of the passes.
    std::string dumpPlans(DeclId api, std::string_view pass);

private:
    Context m_context;
    Lowerer m_lowerer;
    std::optional<std::unordered_set<std::string>> m_hiddenModules;
    std::vector<Description> m_descriptions;
};

} // namespace martlet
