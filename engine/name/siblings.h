#pragma once

#include "lower/plan.h"

namespace martlet {

/// One member that needs a name.
struct Sibling {
    DeclId api;
    Form form = Form::Method;
    DeclKind kind = DeclKind::Function;
    std::string stem;       ///< the name that it would have if it were alone and needed one
    bool isUnnamed = false; ///< a constructor, an indexer or an operator, so far
    bool isAsync = false;
    bool takesAnything = false; ///< a parameter is `object`
    bool isVariadic = false;
    std::size_t required = 0; ///< how many arguments cannot be left out
    std::string firstLabel;
    std::string key; ///< empty unless it can be overloaded
    /// That of a requirement's default, which has the same name, or of the static method that an extension method is.
    std::string secondKey;
    std::string extendedName;   ///< that of the C# type which it extends, and which it cannot share
    std::string specialisation; ///< as in Member
    /// What tells it from a namesake, in the order in which they are tried.
    std::string labels;
    std::vector<std::string> parameterTypes;
    std::string resultType;
    std::string constraints;
    std::string manner; ///< "Static", "InPlace" or nothing
};

/// Gives the members of one C# type names that do not collide. `taken` are the names that none may have.
void settleSiblings(const Graph& graph, std::vector<Sibling>& siblings, const std::unordered_set<std::string>& taken,
                    Names& names);

} // namespace martlet
