#include "project/package_rules.h"

#include "model/text.h"
#include "support/qt_text.h"

#include <QRegularExpression>
#include <QUrl>

namespace martlet {
namespace {

constexpr std::size_t longestId = 100;
constexpr std::size_t longestVersion = 64;

bool matches(const std::string& text, const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(toQt(text)).hasMatch();
}

} // namespace

std::string packageIdProblem(const std::string& id) {
    if (id.size() > longestId || !matches(id, R"(\w+([.-]\w+)*)"))
        return cat("'", id, "' cannot be a package's id, which has at most ", std::to_string(longestId),
                   " ASCII letters, digits and '_', with single '.' or '-' between them");
    if (matches(id, R"((?i)Martlet\.(Runtime|Swift|MSBuild)(\..*)?)"))
        return cat("'", id, "' is the id of a package of Martlet's own");
    return {};
}

std::string packageVersionProblem(const std::string& version) {
    const QString number = R"((0|[1-9]\d{0,8}))";
    const QString label = "(" + number + R"(|\d*[A-Za-z-][A-Za-z\d-]*))";
    if (version.size() <= longestVersion && matches(version, QString(R"(%1\.%1\.%1(-%2(\.%2)*)?)").arg(number, label)))
        return {};
    return cat("'", version, "' is not a version such as 1.2.0 or 1.2.0-beta.1");
}

std::string packageUrlProblem(const std::string& url) {
    const QUrl parsed(toQt(url), QUrl::StrictMode);
    return parsed.isValid() && !parsed.host().isEmpty() && parsed.scheme().startsWith("http")
               ? ""
               : cat("'", url, "' is not a web address");
}

} // namespace martlet
