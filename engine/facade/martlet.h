#pragma once

// The engine, as both front ends see it. Nothing here throws, and all of it may run on any thread.

#include "inventory/inventory.h"
#include "locate/locate.h"
#include "model/verdict.h"
#include "report/change.h"
#include "report/summary.h"

namespace martlet {

/// A value, or the errors that prevented it. With neither, the job was cancelled.
template <typename T>
struct Result {
    std::optional<T> value;
    std::vector<Diagnostic> errors;
};

/// All that the rules cannot change: the inputs, read, resolved, checked and named. Immutable.
struct Library;
/// A Library under a project's rules. Immutable.
struct Binding;
using LibraryPtr = std::shared_ptr<const Library>;
using BindingPtr = std::shared_ptr<const Binding>;

/// A project file is read; any other inputs make a new project.
Result<Project> projectFor(const std::vector<std::string>& inputs);
/// Writes atomically, changing only the lines that differ from what is there. Returns the project as saved.
Result<Project> saveProject(const Project& project, const std::string& file);

Result<LibraryPtr> openLibrary(const Project& project, const Job& job);
/// The same when a build follows, for which it uses the cores that opening leaves idle.
Result<LibraryPtr> openLibraryToBuild(const Project& project, const Job& job);
const Graph& graphOf(const Library& library);
const Inputs& inputsOf(const Library& library);
/// One for each input library, read on first use.
const std::vector<Inventory>& inventoriesOf(const Library& library);

/// Reads the doc comments, if that has not been done. `commentOf` and `preview` have them from then on; `build` calls
/// it itself. What cannot be read is a warning to the job.
void loadComments(const Library& library, const Job& job);
/// Markdown. Empty if there is none, or before `loadComments`.
std::string commentOf(const Library& library, DeclId api);

/// Applies the project's rules and namespaces. Quick enough to follow every click.
Result<BindingPtr> curate(const LibraryPtr& library, const Project& project);

/// One row of the report, or a module.
struct Api {
    DeclId decl;
    DeclId parent;     ///< the module or type to show it under
    std::string kind;  ///< "module", "struct", "method", "property", ...
    std::string title; ///< the id without its parent's
};
/// Each parent before its children. The same for every Binding of the library.
const std::vector<Api>& apisOf(const Library& library);
/// The APIs that an id or a rule's pattern names. If there are none, the error gives the nearest id.
Result<std::vector<DeclId>> findApis(const Library& library, const std::string& pattern);
/// Those that ought to have a symbol in their module's library and have none.
std::vector<DeclId> apisWithoutSymbols(const Library& library);
const Project& curatedProjectOf(const Binding& binding);
/// An excluded type that an API has brought back is bound, with that API as its `cause`.
const Verdict& verdictOf(const Binding& binding, DeclId api);
/// "Shop.Cart.Add(Shop.Item)"; for a module, its namespace. Empty unless it is bound.
std::string csharpOf(const Binding& binding, DeclId api);
/// "direct" or "wrapper". Empty for a type, and unless it is bound.
std::string routeOf(const Binding& binding, DeclId api);
/// Dead rules and the like.
const std::vector<Diagnostic>& warningsOf(const Binding& binding);
/// How many APIs each of the project's rules matches.
const std::vector<int>& matchCountsOf(const Binding& binding);

/// One row of the type database.
struct TypeMapping {
    std::string kind;
    std::string swiftName;
    bool isObjectiveC = false;
    std::string csharpNamespace;
    std::string csharpName;
    DeclId decl; ///< none for a type of the standard library or of another binding
    std::string assembly;
    bool isUsed = true; ///< false for an imported type that signatures keep opaque
};
std::vector<TypeMapping> typeMappingsOf(const Binding& binding);

struct Preview {
    std::string swift;
    std::string wrapper;
    std::string csharp;
};
/// Lowers and emits this one API.
Preview preview(const Binding& binding, DeclId api);

/// The stages and passes that `dump` can show, in order.
std::vector<std::string> stageNames();
/// The state after a stage, for one API or, given none, for all.
Result<std::string> dump(const Binding& binding, const std::string& stage, DeclId api);

/// What differs between two versions of a library, by id.
std::vector<Change> compare(const Binding& older, const Binding& newer);

/// How the mixed folders and the C declarations are built, in order, with each command.
std::vector<PlanStep> buildPlanOf(const Binding& binding);

// Edits. Each returns the changed project, with as few rules as give the effect.
Project withIncluded(const Binding& binding, const std::vector<DeclId>& apis, bool isIncluded);
/// For a module or a top-level type. An empty name restores the default.
Project withNamespace(const Binding& binding, DeclId api, const std::string& csharpNamespace);
Project withModuleNamespace(const Project& project, const std::string& module, const std::string& csharpNamespace);
Project withName(const Binding& binding, DeclId api, const std::string& name);
/// Why the text cannot be a namespace, or this API's name. Empty if it can.
std::string namespaceProblem(const std::string& csharpNamespace);
std::string nameProblem(const Binding& binding, DeclId api, const std::string& name);

struct BuildOptions {
    std::string outputFolder;
    bool compiles = true; ///< false writes the sources and the report only
    bool isStrict = false;
    bool isSelfContained = false; ///< whether lib/ also gets the libraries of Swift's runtime
    bool isDryRun = false;        ///< works out the commands, runs none and writes nothing
};
Summary summaryOf(const Binding& binding);
struct Built {
    BindingPtr binding; ///< with the APIs that a compiler rejected now skipped
    Summary summary;
    std::vector<std::string> wrapperLibraries;
    std::string plan; ///< the commands of a dry run
};
/// On failure or cancellation the earlier output stays whole.
Result<Built> build(const BindingPtr& binding, const BuildOptions& options, const Job& job);

struct Packed {
    Summary summary;
    std::vector<std::string> packages; ///< the files' names, the binding's first
};
/// Builds, and adds the NuGet packages to the folder.
Result<Packed> pack(const BindingPtr& binding, const std::string& folder, bool isStrict, const Job& job);
/// Adds the package that runs Martlet during `dotnet build`, and returns its file's name.
Result<std::string> packMsbuild(const std::string& folder, const Job& job);

} // namespace martlet
