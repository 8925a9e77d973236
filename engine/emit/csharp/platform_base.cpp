// The class between a Swift class and the .NET binding of its Objective-C ancestor.

#include "emit/csharp/csharp.h"
#include "model/embedded_file.h"
#include "support/words.h"

namespace martlet {

std::span<const EmbeddedFile> csharpTemplates();

namespace csharp {

std::string platformBaseOf(const TypePlan& type) {
    return type.platformAncestor.empty() || type.superclass ? "" : type.holder + "_Base";
}

void writePlatformBase(Writer& out, const TypePlan& type) {
    const std::string name = platformBaseOf(type);
    if (name.empty())
        return;
    const std::string text = withReplaced(embeddedText(csharpTemplates(), "PlatformBase.cs.in"), "@NAME@", name);
    out.gap();
    for (const std::string& line : linesIn(withReplaced(text, "@ANCESTOR@", type.platformAncestor)))
        out.line(line);
}

} // namespace csharp
} // namespace martlet
