#include "locate/package_plan.h"

#include "model/text.h"
#include "support/cache.h"
#include "support/qt_text.h"
#include "toolchain/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace martlet {
namespace {

QJsonDocument parseJson(std::string_view text) {
    return QJsonDocument::fromJson(QByteArray(text.data(), static_cast<qsizetype>(text.size())));
}

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

std::vector<QJsonValue> itemsOf(const QJsonValue& value) {
    const QJsonArray array = value.toArray();
    return {array.begin(), array.end()};
}

Words wordsOf(const QJsonValue& value) {
    Words words;
    for (const QJsonValue& item : itemsOf(value))
        words.push_back(textOf(item));
    return words;
}

/// The manifests, and the folders in which SwiftPM would look for a target that names no path.
std::string manifestHashOf(const std::string& folder) {
    Key key("manifest");
    for (const std::string& path : listFolder(folder)) {
        const std::string name = nameOf(path);
        if (name.starts_with("Package") && isFile(path))
            key.add(name).add(hashOfContents(path));
        else if (holds({"Sources", "Source", "src", "srcs"}, name))
            key.add(listFolder(path));
    }
    return key.name();
}

/// The commands in the build's llbuild manifest, where each is a line of JSON.
std::vector<Words> commandsOf(const std::string& scratch) {
    constexpr std::string_view label = "    args: ";
    std::vector<Words> commands;
    for (const std::string& line : linesIn(readFile(scratch + "/release.yaml"))) {
        if (line.starts_with(label))
            commands.push_back(wordsOf(parseJson(std::string_view(line).substr(label.size())).array()));
    }
    return commands;
}

Words clangFlagsIn(const Words& arguments) {
    Words flags;
    for (std::size_t index = 0; index + 1 < arguments.size(); ++index) {
        const std::string& word = arguments[index];
        const std::string& next = arguments[index + 1];
        if (word == "-Xcc" || word == "-I") {
            if (!holds({"-fPIC", "-g", "-g0", "-fno-omit-frame-pointer"}, next))
                append(flags, {word, next});
            ++index;
        } else if (word.starts_with("-I")) {
            flags.push_back(word);
        }
    }
    return flags;
}

/// Leaves out the package's own dynamic products, which would hold its modules a second time.
Words linkFlagsIn(const std::vector<Words>& commands) {
    Words products;
    Words flags;
    for (const Words& command : commands) {
        for (std::size_t index = 1; holds(command, "-emit-library") && index < command.size(); ++index) {
            const std::string& word = command[index];
            const std::string& previous = command[index - 1];
            if (previous == "-o")
                products.push_back("-l" + stemOf(word).substr(std::string_view("lib").size()));
            else if (previous == "-framework" || previous == "-L")
                append(flags, {previous, word});
            else if (previous != "-Xlinker" && word.size() > 2 && (word.starts_with("-l") || word.starts_with("-L")))
                appendNew(flags, word);
        }
    }
    std::erase_if(flags, [&](const std::string& flag) { return holds(products, flag); });
    return flags;
}

} // namespace

std::string packageManagerOf(const SwiftToolchain& swift) {
    return parentOf(swift.compiler) + "/swift";
}

PackageDescription describePackage(const std::string& folder, const SwiftToolchain& swift, const Job& job) {
    PackageDescription package{.manifestHash = manifestHashOf(folder)};
    const Key key = Key("description").add({swift.version, folder, package.manifestHash});
    const std::string entry = cachedEntry(key, [&](const std::string& draft) {
        job.progress({"read package", nameOf(folder)});
        const Words arguments = {"package",          "--package-path", folder,   "--scratch-path",
                                 draft + "/scratch", "describe",       "--type", "json"};
        const std::string printed =
            runTool({packageManagerOf(swift), arguments, draft}, folder + "/Package.swift", "reading it", job).out;
        removeTree(draft + "/scratch");
        // What the manifest itself prints comes first.
        writeScratchFile(draft + "/description.json", printed.substr(("\n" + printed).rfind("\n{\n")));
    });

    const QJsonDocument description = parseJson(readFile(entry + "/description.json"));
    for (const QJsonValue& target : itemsOf(description["targets"])) {
        const bool isSwiftLibrary = target["type"] == "library" && target["module_type"] == "SwiftTarget";
        if (target["type"] != "test")
            package.targets.push_back({textOf(target["name"]), isSwiftLibrary ? textOf(target["c99name"]) : "",
                                       absolutePath(textOf(target["path"]), folder),
                                       wordsOf(target["product_memberships"])});
    }
    for (const QJsonValue& product : itemsOf(description["products"])) {
        if (product["type"]["library"].isArray())
            package.products.push_back({textOf(product["name"]), wordsOf(product["targets"])});
    }
    for (const QJsonValue& dependency : itemsOf(description["dependencies"])) {
        if (dependency["type"] == "fileSystem")
            package.localDependencies.push_back(absolutePath(textOf(dependency["path"]), folder));
    }
    for (const QJsonValue& platform : itemsOf(description["platforms"])) {
        if (platform["name"] == "macos")
            package.oldestMacos = textOf(platform["version"]);
    }
    return package;
}

PackageBuild readPackageBuild(const std::string& scratch, const std::string& root) {
    const QJsonDocument plan = parseJson(readFile(scratch + "/release/description.json"));
    // Macros and plug-ins are built too, for the compiler's own use, in folders that end in "-tool".
    std::map<std::string, QJsonValue> swiftCommands;
    for (const auto& item : plan["swiftCommands"].toObject()) {
        const QJsonValue command = item;
        if (!textOf(command["tempsPath"]).ends_with("-tool.build"))
            swiftCommands.emplace(textOf(command["moduleName"]), command);
    }
    if (!swiftCommands.contains(root))
        throw Failure(scratch + "/release/description.json", "Martlet cannot read this SwiftPM's build description");

    const std::vector<Words> commands = commandsOf(scratch);
    const std::string products = parentOf(textOf(swiftCommands[root]["tempsPath"])) + "/";
    std::map<std::string, Words> clangObjects;
    for (const Words& command : commands) {
        const auto output = std::find(command.begin(), command.end(), "-o");
        if (holds(command, "-c") && command.end() - output > 1 && output[1].starts_with(products))
            clangObjects[splitAt(output[1].substr(products.size()), "/").front()].push_back(output[1]);
    }

    PackageBuild build{{}, clangFlagsIn(wordsOf(swiftCommands[root]["otherArguments"])), linkFlagsIn(commands)};
    const QJsonValue dependencies = plan["targetDependencyMap"];
    for (const std::string& module : wordsOf(dependencies[toQt(root)])) {
        BuiltTarget target{module, {}, clangObjects[module + ".build"], wordsOf(dependencies[toQt(module)])};
        if (const auto command = swiftCommands.find(module); command != swiftCommands.end()) {
            target.swiftModulePath = textOf(command->second["moduleOutputPath"]);
            target.objects = wordsOf(command->second["objects"]);
        }
        if (!target.objects.empty() && isFile(target.objects.front()))
            build.targets.push_back(std::move(target));
    }
    std::sort(build.targets.begin(), build.targets.end(), [](const BuiltTarget& one, const BuiltTarget& other) {
        return std::pair(one.dependencies.size(), one.module) < std::pair(other.dependencies.size(), other.module);
    });
    return build;
}

} // namespace martlet
