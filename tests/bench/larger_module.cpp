// An input of any size, to show that time grows no faster than it does.

#include "groups.h"

#include "model/text.h"
#include "support/files.h"
#include "support/words.h"

#include <QRegularExpression>
#include <QSet>

namespace martlet::bench {
namespace {

/// The interface, followed by copies in which each top-level type has another name.
QString multiplied(const QString& interface, int times) {
    const QRegularExpression declaration(R"(^\S[^\n{]*?\b(?:struct|class|enum|protocol|typealias) (\w+))",
                                         QRegularExpression::MultilineOption);
    QSet<QString> types;
    for (const QRegularExpressionMatch& match : declaration.globalMatch(interface))
        types.insert(match.captured(1));

    QStringList pieces;
    qsizetype start = interface.indexOf("\npublic ");
    for (const QRegularExpressionMatch& word : QRegularExpression(R"(\w+)").globalMatch(interface, start)) {
        if (types.contains(word.captured())) {
            pieces.append(interface.sliced(start, word.capturedEnd() - start));
            start = word.capturedEnd();
        }
    }
    pieces.append(interface.sliced(start));

    QString larger = interface;
    for (int copy = 1; copy < times; ++copy)
        larger += pieces.join(QString::number(copy));
    return larger;
}

} // namespace

std::string writeLargerModule(const Setting& setting, int times) {
    const Words files = listFolder(setting.swiftSyntax());
    const auto found = std::ranges::find_if(files, [](const std::string& file) {
        return file.ends_with(".swiftinterface") && extensionOf(stemOf(file)).empty();
    });
    if (found == files.end())
        throw Failure(setting.swiftSyntax(), "it has no .swiftinterface");
    std::string path = cat(setting.scratch, "/times", std::to_string(times), "/SwiftSyntax.swiftinterface");
    writeFile(path, multiplied(QString::fromStdString(readFile(*found)), times).toStdString());
    return path;
}

} // namespace martlet::bench
