#pragma once

// Takes a project through the facade, in a sandbox, with the programs of this build on PATH.

#include "../support/sandbox.h"
#include "facade/martlet.h"

#include <QCoreApplication>

namespace martlet {

/// Throws the errors.
template <typename T>
T valueOf(Result<T> result) {
    if (!result.value)
        throw Failure(std::move(result.errors));
    return std::move(*result.value);
}

struct Bench {
    Sandbox box;
    Setting path{"PATH", cat(box.path("bin"), ":", QCoreApplication::applicationDirPath().toStdString(),
                             "/../bin:", qgetenv("PATH").toStdString())};
    Recorder job;
    LibraryPtr library;
    BindingPtr binding;

    /// `keys` are those of a project file in the sandbox's folder `project`.
    void open(const std::string& keys) {
        job.commands.clear();
        job.diagnostics.clear();
        box.write("project", {{"p.martlet.json", cat(R"({"version": 1, )", keys, "}")}});
        const Project project = valueOf(projectFor({box.path("project/p.martlet.json")}));
        library = valueOf(openLibrary(project, job));
        binding = valueOf(curate(library, project));
    }

    void build(const std::string& keys, bool compiles = true) {
        open(keys);
        binding = valueOf(martlet::build(binding, {box.path("out"), compiles}, job)).binding;
    }

    const Decl& decl(const std::string& id) const {
        const DeclId found = graphOf(*library).find(id);
        if (!found)
            throw Failure({}, "there is no " + id);
        return graphOf(*library)[found];
    }

    /// Its C# if it is bound, and else why it is not.
    QString fateOf(const std::string& id) const {
        const DeclId api = graphOf(*library).find(decl(id).id);
        return QString::fromStdString(verdictOf(*binding, api).reason + csharpOf(*binding, api));
    }

    /// The commands that hold this text.
    Words ran(std::string_view part) const {
        Words found = job.commands;
        std::erase_if(found, [&](const std::string& command) { return command.find(part) == std::string::npos; });
        return found;
    }
};

} // namespace martlet
