// Doc comments and availability.

#include "convert/identifiers.h"
#include "emit/csharp/csharp.h"
#include "model/provided.h"

#include <QRegularExpression>
#include <QStringList>

namespace martlet::csharp {
namespace {

/// Markdown as XML: code spans become <c>, and everything else stays text.
std::string xml(const QString& markdown) {
    static const QRegularExpression code(QStringLiteral("`+([^`]+)`+"));
    static const QRegularExpression unprintable(
        QStringLiteral("[\\x00-\\x1f\\x{85}\\x{2028}\\x{2029}\\x{fffe}\\x{ffff}]"));
    return markdown.toHtmlEscaped()
        .replace(unprintable, QStringLiteral(" "))
        .replace(code, QStringLiteral("<c>\\1</c>"))
        .trimmed()
        .toStdString();
}

/// The parts of a doc comment that XML docs have tags for.
struct Comment {
    QStringList paragraphs;
    std::vector<std::pair<QString, QString>> fields; ///< "returns", "throws" or a parameter's name
};

Comment parse(const std::string& text) {
    static const QRegularExpression field(QStringLiteral("^\\s*[-*+]\\s*(parameters?\\s+)?(\\w+)\\s*:\\s*(.*)$"),
                                          QRegularExpression::CaseInsensitiveOption);
    Comment comment;
    QString* current = nullptr;
    bool isInParameters = false;
    for (const QString& line : QString::fromStdString(text).split(u'\n')) {
        const QRegularExpressionMatch match = field.match(line);
        const QString name = match.captured(2).toLower();
        if (name == u"parameters") {
            isInParameters = true;
            current = nullptr;
        } else if (name == u"returns" || name == u"throws") {
            isInParameters = false;
            current = &comment.fields.emplace_back(name, match.captured(3)).second;
        } else if (match.hasMatch() && (isInParameters || !match.captured(1).isEmpty())) {
            current = &comment.fields.emplace_back(match.captured(2), match.captured(3)).second;
        } else if (line.trimmed().isEmpty() || line.trimmed().startsWith(u"```")) {
            current = nullptr;
        } else if (current) {
            *current += u' ' + line.trimmed();
        } else {
            current = &comment.paragraphs.emplace_back(line);
        }
    }
    return comment;
}

std::string_view dotnetPlatform(std::string_view platform) {
    return platform == "macOS" ? "macos" : platform == "iOS" ? "ios" : platform == "tvOS" ? "tvos" : "maccatalyst";
}

} // namespace

void writeDocs(File& file, DeclId api, const std::vector<const Slot*>& parameters, std::string_view remark) {
    Writer& out = file.out;
    const auto text = file.context.comments.find(api.index);
    std::string remarks(remark);
    if (text != file.context.comments.end()) {
        const Comment comment = parse(text->second);
        out.line("/// <summary>", xml(comment.paragraphs.value(0)), "</summary>");
        for (const QString& paragraph : comment.paragraphs.mid(1))
            remarks += cat("<para>", xml(paragraph), "</para>");
        std::unordered_set<const Slot*> documented;
        for (const auto& [name, description] : comment.fields) {
            const std::string word = name.toStdString();
            const auto parameter = std::ranges::find_if(parameters, [&](const Slot* slot) {
                return slot->name == escapeCSharpName(word) || slot->label == word;
            });
            if (word == "returns")
                out.line("/// <returns>", xml(description), "</returns>");
            else if (word == "throws")
                out.line("/// <exception cref=\"global::Martlet.SwiftException\">", xml(description), "</exception>");
            else if (parameter != parameters.end() && documented.insert(*parameter).second)
                out.line("/// <param name=\"", (*parameter)->name.substr((*parameter)->name.starts_with('@') ? 1 : 0),
                         "\">", xml(description), "</param>");
        }
    } else {
        const std::string& id = file.context.graph[api].id;
        const Provided* c = asC(file.context.graph[api]);
        out.line(
            "/// <summary>", c == nullptr ? "Swift" : "C", "'s <c>",
            QString::fromStdString(c == nullptr ? id.substr(0, id.find('#')) : c->name).toHtmlEscaped().toStdString(),
            "</c>.</summary>");
    }
    if (!remarks.empty())
        out.line("/// <remarks>", remarks, "</remarks>");
}

void writeAttributes(File& file, DeclId api) {
    const Graph& graph = file.context.graph;
    if (const Availability* deprecation = deprecationOf(graph, api)) {
        const std::string message = !deprecation->message.empty()  ? deprecation->message
                                    : deprecation->renamed.empty() ? ""
                                                                   : cat("Renamed to ", deprecation->renamed, ".");
        file.out.line("[global::System.Obsolete", message.empty() ? "" : cat("(", csharpLiteral(message), ")"), "]");
    }
    for (const Availability& availability : platformAvailability(graph, api))
        file.out.line("[global::System.Runtime.Versioning.SupportedOSPlatform(",
                      csharpLiteral(cat(dotnetPlatform(availability.platform), availability.introduced)), ")]");
}

} // namespace martlet::csharp
