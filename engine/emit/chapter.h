#pragma once

#include "emit/csharp/csharp.h"
#include "emit/emit.h"
#include "emit/swift/swift.h"

namespace martlet {

/// The APIs that share one C# file and one Swift file: a top-level type, an extended foreign type, or the globals.
struct Chapter {
    DeclId module;
    std::string swiftName; ///< what it is about, by its Swift id
    std::string csharpName;
    std::vector<DeclId> apis; ///< the bound ones
};

/// A module's chapters, in the order of its text.
std::vector<Chapter> chaptersOf(const Context& context, DeclId module);

/// A helper, and the first API that needs it.
struct UsedHelper {
    Helper helper;
    DeclId api;
};

struct PrintedChapter {
    explicit PrintedChapter(const Context& context) : csharp(context) {}

    csharp::File csharp;
    Writer swift{Writer::Braces::SameLine};
    Writer proxies{Writer::Braces::SameLine};
    Writer internals{Writer::Braces::SameLine};
    std::vector<TypePlan> types; ///< without their members
    std::vector<UsedHelper> helpers;
    std::vector<DeclId> needs;
    std::set<std::string> demandedAssemblies;
};

/// Lowers and prints a chapter, and describes each of its APIs.
PrintedChapter printChapter(Lowerer& lowerer, const swift::Spelling& spelling, const Chapter& chapter,
                            std::vector<Description>& descriptions);

/// Lowers and prints the helpers that the chapters need, and the adapters, as one more chapter.
PrintedChapter printShared(Lowerer& lowerer, const swift::Spelling& spelling, DeclId module,
                           std::vector<UsedHelper> helpers, const std::vector<TypePlan>& types);

Description describeMember(Lowerer& lowerer, DeclId api, const Lowered& lowered);
Description describeType(Lowerer& lowerer, DeclId type);

/// The modules whose names a top-level declaration hides.
std::unordered_set<std::string> hiddenModules(const Graph& graph);

} // namespace martlet
