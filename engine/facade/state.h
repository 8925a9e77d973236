#pragma once

// What the facade's opaque types hold.

#include "comments/comments.h"
#include "demand/demand.h"
#include "emit/previewer.h"
#include "facade/martlet.h"
#include "interop/provide.h"
#include "report/report.h"
#include "select/select.h"
#include "support/mishap.h"
#include "typedb/typedb.h"

#include <mutex>

namespace martlet {

struct Library {
    Inputs inputs;
    Graph graph;
    std::vector<Tag> tags;
    ApiTable table;
    Names names;
    std::vector<std::vector<Renaming>> renamings; ///< by the interop modules, which `names` already has
    std::vector<Api> apis;
    std::unordered_map<std::uint32_t, std::string> symbols;
    std::vector<TypeRecord> importedTypes;                       ///< sorted by Swift name
    std::unordered_map<std::string, ExternalType> externalTypes; ///< those bound on demand too
    Demands demands;
    std::vector<LibraryPtr> otherSlices; ///< those that are built besides this one

    mutable std::once_flag inventoriesRead;
    mutable std::vector<Inventory> inventories;
    mutable std::once_flag commentsRead;
    mutable Comments comments;
    mutable std::atomic<bool> hasComments = false; ///< lets a preview do without, rather than wait
};

/// Keeps a binding's previewer from one question to the next. A copy starts empty, since it is another binding's.
class SparePreviewer {
public:
    SparePreviewer() = default;
    SparePreviewer(const SparePreviewer& /*other*/) {}
    SparePreviewer& operator=(const SparePreviewer&) = delete;

    std::unique_ptr<Previewer> exchange(std::unique_ptr<Previewer> previewer) {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_previewer, std::move(previewer));
    }

private:
    std::mutex m_mutex;
    std::unique_ptr<Previewer> m_previewer;
};

struct Binding {
    LibraryPtr library;
    Project project;
    std::vector<Wish> wishes;
    Names names;
    Rejections rejections;
    /// In place of the library's, once a type that is bound on demand has failed to compile.
    std::optional<ExternalTypes> externalTypes;
    std::vector<Verdict> verdicts;
    std::vector<Diagnostic> warnings;
    std::vector<int> matchCounts;
    mutable SparePreviewer previewer;
};

Context contextOf(const Binding& binding);

/// Gives `work(previewer)`. No thread waits: while the binding's previewer is out, the next caller makes another.
template <typename Work>
auto withPreviewer(const Binding& binding, const Work& work) {
    const Context context = contextOf(binding);
    std::unique_ptr<Previewer> previewer = binding.previewer.exchange(nullptr);
    // The comments may have been read since.
    if (!previewer || &previewer->context().comments != &context.comments)
        previewer = std::make_unique<Previewer>(context);
    auto result = work(*previewer);
    binding.previewer.exchange(std::move(previewer));
    return result;
}

/// With these types opaque again, and the names settled for that.
BindingPtr withoutTypes(Binding binding, const std::set<std::string>& swiftNames);
/// Whether lowering applies to it: it is bound, and no module.
bool isEmitted(const Binding& binding, DeclId api);
/// The types that this binding's own assemblies hold.
std::vector<TypeRecord> boundTypesOf(const Binding& binding);

/// Runs `work`, and turns whatever it throws into errors.
template <typename Work>
Result<std::invoke_result_t<Work>> guarded(const Work& work) {
    try {
        return {work()};
    } catch (const Cancelled&) {
        return {};
    } catch (const Failure& failure) {
        return {std::nullopt, failure.diagnostics};
    } catch (const Mishap& mishap) {
        return {std::nullopt, {mishap.diagnostic}};
    } catch (const std::bad_alloc&) {
        return {std::nullopt, {{Severity::Error, "out of memory"}}};
    } catch (const std::exception& error) {
        return {std::nullopt, {{Severity::Error, std::string("internal error: ") + error.what()}}};
    }
}

} // namespace martlet
