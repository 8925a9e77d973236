#include "compile/swift_build.h"

#include "compile/link_errors.h"
#include "compile/module_probe.h"
#include "compile/runtime.h"
#include "locate/closure.h"
#include "locate/linkage.h"
#include "locate/skim.h"
#include "locate/targets.h"
#include "model/module_alias.h"
#include "model/text.h"
#include "support/files.h"
#include "toolchain/messages.h"
#include "toolchain/swift_flags.h"

namespace martlet {
namespace {

const std::string compileStage = "compile Swift";
const std::string linkStage = "link";

void checkLinkable(const LocatedModule& module, const SwiftToolchain& swift) {
    const std::string& path = module.interfacePath.empty() ? module.libraryPath : module.interfacePath;
    if (!targetsFit(module.target, swift.target))
        throw Failure(path, cat(module.name, " is built for ", module.target, ", and this Swift builds for ",
                                swift.target, ". `martlet generate` writes the sources without compiling them."));
    if (module.isInput && module.libraryPath.empty() && path.find(".framework/") != std::string::npos)
        throw Failure(path, cat(module.name, " has no binary for ", module.target, " in this copy of its framework"));
    if (module.isInput && module.libraryPath.empty())
        throw Failure(path,
                      cat("the library of ", module.name, " was not found. Put ", libraryFileName(swift, module.name),
                          " beside the module, or name its folder with -L."));
}

Words pathsOf(const std::vector<SourceFile>& files) {
    Words paths;
    for (const SourceFile& file : files)
        paths.push_back(file.path);
    return paths;
}

Words aliasFlags(const SwiftUnit& unit) {
    Words aliases;
    for (const SourceFile& file : unit.files) {
        for (const std::string& module :
             file.text.find(moduleAliasPrefix) == std::string::npos ? Words() : importsIn(file.text)) {
            if (module.starts_with(moduleAliasPrefix))
                appendNew(aliases, cat(module, "=", withoutModuleAlias(module)));
        }
    }
    Words flags;
    for (const std::string& alias : aliases)
        append(flags, {"-module-alias", alias});
    return flags;
}

std::size_t weightOf(const SwiftUnit& unit) {
    std::size_t size = 0;
    for (const SourceFile& file : unit.files)
        size += file.text.size();
    return size;
}

bool isUnit(const Step* step) {
    return step->stage == compileStage && step->name != swiftRuntimeName;
}

} // namespace

SwiftBuild::SwiftBuild(const std::vector<ModuleSources>& modules, const Inputs& inputs, Steps& steps, const Job& job)
    : m_inputs(inputs), m_steps(steps), m_job(job), m_swift(findSwift(inputs.destination, job)) {
    std::set<Words> flagLists;
    Words imported;
    for (const LocatedModule& module : inputs.modules) {
        checkLinkable(module, m_swift);
        if (flagLists.insert(module.importFlags).second)
            append(m_importFlags, module.importFlags);
        for (const std::string& path : module.importedFiles)
            appendNew(imported, path);
    }
    for (const std::string& path : imported)
        m_importHash += hashOfContents(path);
    for (const ModuleSources& module : modules) {
        for (const SwiftUnit& unit : module.swift)
            m_importedUnits.insert(unit.imports.begin(), unit.imports.end());
    }
    addRuntime();
    addArchives();
    for (const ModuleSources& module : modules)
        addWrapper(module);
}

void SwiftBuild::addRuntime() {
    m_runtime = &m_steps.emplace_back(Step{compileStage, swiftRuntimeName});
    m_runtime->recipe = [this] {
        Words arguments = moduleFlags(swiftRuntimeName);
        // All other Swift waits for this step, so cores are idle beside it.
        append(arguments, {"-num-threads", "4", "-emit-module", "-o", fileNameOf(swiftRuntimeName)});
        append(arguments, sharedLibraryFlags(m_swift, swiftRuntimeName, {}));
        append(arguments, noUndefinedFlags(m_swift));
        append(arguments, pathsOf(swiftRuntimeFiles()));
        return Recipe{Key("runtime").add({m_swift.version, m_swift.target, m_swift.runtimeFolder}).add(arguments),
                      {m_swift.compiler, arguments},
                      &swiftRuntimeFiles()};
    };
}

/// A static library becomes a shared one, so that its modules are in the process once.
void SwiftBuild::addArchives() {
    Words archives;
    for (const LocatedModule& module : m_inputs.modules) {
        const std::string& archive = module.libraryPath;
        if (!isStaticLibrary(archive) || holds(archives, archive))
            continue;
        archives.push_back(archive);
        Step& step = m_steps.emplace_back(Step{linkStage, module.name, m_archives});
        step.recipe = [this, &step, archive] {
            // Named as an input too, the archive tells the driver which libraries it needs.
            Words flags = wholeArchiveFlags(m_swift, archive);
            if (!m_swift.platform)
                flags.push_back(archive);
            Recipe recipe = linkRecipe(step, flags);
            recipe.key.add(hashOfContents(archive));
            return recipe;
        };
        m_archives.push_back(&step);
    }
}

void SwiftBuild::addWrapper(const ModuleSources& module) {
    if (module.wrapperLibrary.empty())
        return;
    // Those that others wait for start first, and then the largest, so that no core is left alone with one at the end.
    std::multimap<std::size_t, const SwiftUnit*, std::greater<>> units;
    for (const SwiftUnit& unit : module.swift)
        units.emplace(m_importedUnits.contains(unit.name) ? SIZE_MAX : weightOf(unit), &unit);

    Step& link = m_steps.emplace_back(Step{linkStage, module.wrapperLibrary, m_archives});
    Wrapper& wrapper = m_wrappers[module.module] = {&link};
    for (const auto& entry : units) {
        const SwiftUnit* unit = entry.second;
        Step& step = m_steps.emplace_back(Step{compileStage, unit->name, {m_runtime}});
        step.recipe = [this, unit, &step] { return unitRecipe(*unit, step, {}); };
        if (!m_units.emplace(unit->name, &step).second)
            throw Failure({}, "two units of generated Swift are named " + unit->name);
        m_linkOf[&step] = &link;
        wrapper.units.emplace_back(unit, &step);
    }

    link.needs.push_back(m_runtime);
    std::set<std::string> referenced(module.references.begin(), module.references.end());
    std::set<const Step*> otherLinks;
    for (const auto& [unit, step] : wrapper.units) {
        link.needs.push_back(step);
        for (const std::string& name : unit->imports) {
            if (!m_units.contains(name))
                throw Failure({}, cat("the unit ", unit->name, " imports ", name, ", which was not generated"));
            step->needs.push_back(m_units.at(name));
            otherLinks.insert(m_linkOf.at(m_units.at(name)));
        }
    }
    for (const auto& [name, other] : m_wrappers) {
        if (other.link != &link && (referenced.contains(name) || otherLinks.contains(other.link)))
            link.needs.push_back(other.link);
    }
    link.recipe = [this, &link] { return linkRecipe(link, noUndefinedFlags(m_swift)); };
}

Recipe SwiftBuild::unitRecipe(const SwiftUnit& unit, const Step& step, const Words& extraFlags) const {
    Words arguments = moduleFlags(unit.name);
    append(arguments, {"-enable-upcoming-feature", "ImplicitOpenExistentials", "-c", "-o", unit.name + ".o"});
    if (m_importedUnits.contains(unit.name))
        append(arguments, {"-emit-module", "-emit-module-path", unit.name + ".swiftmodule"});
    if (unit.seesInternals)
        append(arguments, {"-Xfrontend", "-disable-access-control"});
    append(arguments, targetFlags(m_swift));
    // C# checks the system's version, and the code that a module's APIs share has no one version.
    if (m_swift.platform)
        append(arguments, {"-Xfrontend", "-disable-availability-checking"});
    append(arguments, aliasFlags(unit));
    append(arguments, extraFlags);
    // What is imported counts by its contents, not by where it is.
    Key key = Key("unit").add({m_swift.version, m_swift.target, m_importHash}).add(arguments);
    for (const Step* import : withAllNeeds(step.needs)) {
        key.add(isUnit(import) ? hashOfContents(cat(import->folder, "/", import->name, ".swiftmodule"))
                               : nameOf(import->folder));
        append(arguments, {"-I", import->folder});
    }
    append(arguments, m_importFlags);
    append(arguments, pathsOf(unit.files));
    return {key, {m_swift.compiler, arguments}, &unit.files};
}

Recipe SwiftBuild::linkRecipe(const Step& step, const Words& extraFlags) const {
    Words arguments = {"-O", "-parse-as-library", "-module-name", step.name, "-o", fileNameOf(step.name)};
    Words objects;
    for (const Step* need : step.needs) {
        if (isUnit(need))
            objects.push_back(cat(need->folder, "/", need->name, ".o"));
    }
    // The driver needs an input, and writes beside the first object, so that one must not be in another entry.
    SourceFile first{"Empty.swift"};
    if (!objects.empty()) {
        first = {nameOf(objects.back()), m_inputs.destination.isOnlyPlanned ? "" : readFile(objects.back())};
        objects.pop_back();
    }
    arguments.push_back(first.path);
    append(arguments, objects);
    append(arguments, extraFlags);

    // Naming all that the inputs need makes the loader find it from here, whatever their own run paths say.
    Words libraries;
    for (const Step* need : withAllNeeds(step.needs)) {
        if (!isUnit(need))
            libraries.push_back(libraryOf(*need));
    }
    Key key = Key("library").add({m_swift.version, m_swift.target, m_swift.runtimeFolder});
    for (const std::string& path : m_inputs.runtimeFiles) {
        if (!isFile(path))
            continue;
        libraries.push_back(path);
        key.add(stampOf(path));
        for (const std::string& needed : readLinkage(path).value_or(Linkage()).needed) {
            if (const std::string runtime = cat(m_swift.runtimeFolder, "/", needed);
                isSwiftRuntimeLibrary(needed) && isFile(runtime))
                appendNew(libraries, runtime);
        }
    }
    for (const LocatedModule& module : m_inputs.modules)
        if (extensionOf(module.libraryPath) == ".tbd")
            appendNew(libraries, module.libraryPath);
    append(arguments, sharedLibraryFlags(m_swift, step.name, libraries));
    append(arguments, m_inputs.linkFlags);
    const auto scratchFiles = [first] { return std::vector{first}; };
    return {key.add(arguments).add(hashOf(first.text)), {m_swift.compiler, arguments}, nullptr, scratchFiles};
}

Words SwiftBuild::findHiddenModules() const {
    Words located;
    std::ranges::transform(m_inputs.modules, std::back_inserter(located), &LocatedModule::name);
    Words hidden;
    for (const auto& [module, wrapper] : m_wrappers) {
        const auto failed =
            std::ranges::find_if(wrapper.units, [](const auto& unit) { return unit.second->failure.has_value(); });
        if (failed == wrapper.units.end())
            continue;
        const ModuleProbe probe = probeFor(*failed->first, located);
        if (probe.modules.empty())
            continue;
        Steps steps;
        Step& step = steps.emplace_back(Step{compileStage, probe.unit.name, failed->second->needs});
        step.recipe = [&] { return unitRecipe(probe.unit, step, {}); };
        runSteps(steps, m_job);
        rememberFailure(step);
        append(hidden, hiddenModulesOf(probe, step.failure.value_or(Outcome())));
    }
    return hidden;
}

void SwiftBuild::blameFailures(Blame& blame) {
    if (m_runtime->failure)
        blame.addCompilerFailure("the Swift compiler", m_runtime->name, *m_runtime->failure);
    for (const Step* archive : m_archives) {
        if (archive->failure)
            blame.addCompilerFailure("the linker", "the archive of " + archive->name, *archive->failure);
    }
    for (const auto& [module, wrapper] : m_wrappers) {
        for (const auto& [unit, step] : wrapper.units) {
            if (step->failure && blame.addCompilerFailure("the Swift compiler", unit->name, *step->failure))
                rememberFailure(*step);
        }
        if (wrapper.link->failure)
            blameLink(wrapper, blame);
    }
}

/// A linker can name the lines that use a missing symbol only if the objects have line tables. Those cost time, so
/// the units that it complained of are compiled with them now, and linked again.
void SwiftBuild::blameLink(const Wrapper& wrapper, Blame& blame) {
    const Outcome& failure = *wrapper.link->failure;
    Step& relink = m_steps.emplace_back(Step{linkStage, wrapper.link->name, wrapper.link->needs});
    relink.recipe = [this, &relink] { return linkRecipe(relink, noUndefinedFlags(m_swift)); };
    for (const auto& [unit, step] : wrapper.units) {
        if (failure.err.find(unit->name + ".o") == std::string::npos)
            continue;
        Step& traced = m_steps.emplace_back(Step{compileStage, unit->name, step->needs});
        traced.recipe = [this, source = unit, &traced] { return unitRecipe(*source, traced, {"-gline-tables-only"}); };
        std::replace(relink.needs.begin(), relink.needs.end(), static_cast<const Step*>(step),
                     static_cast<const Step*>(&traced));
    }
    runSteps(m_steps, m_job);

    bool isExplained = false;
    for (const UndefinedUse& use : relink.failure ? undefinedUses(relink.failure->err) : std::vector<UndefinedUse>()) {
        if (const DeclId api = blame.apiAt(use.place.path, use.place.line)) {
            blame.reject(api, cat("no library has the symbol ", use.symbol, ", which its wrapper needs"));
            isExplained = true;
        }
    }
    if (isExplained) {
        rememberFailure(*wrapper.link);
        rememberFailure(relink);
    }
    blame.addUnexplained({Severity::Error, cat("linking ", wrapper.link->name, " failed:\n", lastWordsOf(failure))});
}

std::string SwiftBuild::fileNameOf(const std::string& library) const {
    return libraryFileName(m_swift, library);
}

std::string SwiftBuild::libraryOf(const Step& step) const {
    return cat(step.folder, "/", fileNameOf(step.name));
}

Words SwiftBuild::inputLibraries() const {
    Words libraries;
    for (const LocatedModule& module : m_inputs.modules) {
        if (!module.libraryPath.empty())
            appendNew(libraries, module.libraryPath);
    }
    return libraries;
}

std::vector<OutputFile> SwiftBuild::files() const {
    std::vector<const Step*> made = m_archives;
    made.push_back(m_runtime);
    for (const auto& [module, wrapper] : m_wrappers)
        made.push_back(wrapper.link);
    std::vector<OutputFile> files;
    for (const Step* step : made) {
        if (!step->folder.empty())
            files.push_back({"lib/" + fileNameOf(step->name), {}, libraryOf(*step)});
    }
    for (const std::string& path : m_inputs.runtimeFiles) {
        if (isFile(path))
            files.push_back({"lib/" + readLinkage(path).value_or(Linkage{nameOf(path)}).name, {}, path});
        for (const std::string& file : filesBelow(path))
            files.push_back({cat("lib/", nameOf(path), "/", file), {}, cat(path, "/", file)});
    }
    return files;
}

} // namespace martlet
