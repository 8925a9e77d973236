#include "toolchain/toolchain.h"

#include "model/text.h"
#include "support/cache.h"
#include "support/process.h"
#include "support/qt_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVersionNumber>

namespace martlet {
namespace {

constexpr int oldestSwift = 6;
constexpr int dotnetVersion = 10;
constexpr std::string_view howToGetSwift = "Install Swift 6.0 or later (https://www.swift.org/install, or the package "
                                           "swiftlang of Debian 13) and put swiftc on PATH.";
constexpr std::string_view howToGetDotnet = "Install the .NET 10 SDK (https://dotnet.microsoft.com/download, or "
                                            "./dev setup) and put dotnet on PATH or at ~/.dotnet/dotnet.";

/// What `swiftc -print-target-info` printed. All is empty if that was something else.
SwiftToolchain parseTargetInfo(const std::string& compiler, const std::string& printed) {
    const QJsonObject info = QJsonDocument::fromJson(QByteArray::fromStdString(printed)).object();
    const auto text = [](const QJsonValue& value) { return value.toString().toStdString(); };
    return {compiler, text(info["compilerVersion"]), text(info["target"]["moduleTriple"]),
            text(info["paths"]["runtimeResourcePath"]), text(info["paths"]["runtimeLibraryPaths"][0])};
}

/// A version manager's swiftc stays the same file while the compiler behind it changes.
bool isTheCompilerItself(const std::string& compiler) {
    return isFile(parentOf(realPath(compiler)) + "/swift-frontend");
}

std::string askTargetInfo(const std::string& compiler, const Job& job) {
    const Outcome outcome = runCommand({compiler, {"-print-target-info"}}, job);
    if (!outcome.succeeded || parseTargetInfo(compiler, outcome.out).version.empty())
        throw Failure(compiler, cat("it does not answer as a Swift compiler does. ", howToGetSwift, "\n", outcome.err));
    return outcome.out;
}

std::string targetInfo(const std::string& compiler, const Job& job) {
    if (!isTheCompilerItself(compiler))
        return askTargetInfo(compiler, job);
    const std::string real = realPath(compiler);
    const Key key = Key("swiftc").add({real, stampOf(real), stampOf(parentOf(real) + "/swift-frontend")});
    const auto remember = [&](const std::string& folder) {
        writeScratchFile(folder + "/info.json", askTargetInfo(compiler, job));
    };
    return readFile(cachedEntry(key, remember) + "/info.json");
}

/// Of the folders named by versions from `lowest` to `highest`, the newest that holds `inside`.
std::string newestVersion(const std::string& folder, const std::string& inside, int lowest, int highest) {
    std::string newest;
    const auto versionOf = [](const std::string& path) { return QVersionNumber::fromString(toQt(nameOf(path))); };
    for (const std::string& path : listFolder(folder)) {
        const QVersionNumber version = versionOf(path);
        const bool fits = version.majorVersion() >= lowest && version.majorVersion() <= highest;
        if (fits && version > versionOf(newest) && !stampOf(path + inside).empty())
            newest = path;
    }
    return newest;
}

std::optional<DotnetToolchain> dotnetAt(const std::string& host, const std::string& root) {
    const std::string compiler = "/Roslyn/bincore/csc.dll";
    const std::string references = cat("/ref/net", std::to_string(dotnetVersion), ".0");
    const std::string sdk = newestVersion(root + "/sdk", compiler, dotnetVersion, INT_MAX);
    const std::string pack =
        newestVersion(root + "/packs/Microsoft.NETCore.App.Ref", references, dotnetVersion, dotnetVersion);
    if (sdk.empty() || pack.empty())
        return std::nullopt;
    return DotnetToolchain{host, root, nameOf(sdk), sdk + compiler, pack + references};
}

} // namespace

SwiftToolchain findSwift(const Job& job) {
    const std::string compiler = findProgram("swiftc");
    if (compiler.empty())
        throw Failure({}, cat("swiftc is not on PATH. ", howToGetSwift));
    SwiftToolchain swift = parseTargetInfo(compiler, targetInfo(compiler, job));
    const QRegularExpressionMatch major = QRegularExpression("Swift version (\\d+)").match(toQt(swift.version));
    if (major.hasMatch() && major.captured(1).toInt() < oldestSwift)
        throw Failure(compiler, cat(swift.version, " is too old. ", howToGetSwift));
    return swift;
}

DotnetToolchain findDotnet() {
    std::string unfit;
    for (const std::string& host : {findProgram("dotnet"), QDir::homePath().toStdString() + "/.dotnet/dotnet"}) {
        if (!isFile(host))
            continue;
        // Where dotnet is a launcher script, only DOTNET_ROOT tells where the SDK is.
        for (const std::string& root : {parentOf(realPath(host)), qEnvironmentVariable("DOTNET_ROOT").toStdString()}) {
            if (const auto found = root.empty() ? std::nullopt : dotnetAt(host, root))
                return *found;
        }
        unfit = host;
    }
    throw Failure(unfit, cat(unfit.empty() ? "dotnet was not found. " : "it has no .NET 10 SDK. ", howToGetDotnet));
}

} // namespace martlet
