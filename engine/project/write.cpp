#include "project/project_file.h"

#include "model/diagnostic.h"
#include "project/keys.h"
#include "support/files.h"
#include "json/json.h"

#include <unordered_map>

namespace martlet {
namespace {

/// A path that shares no folder with the project, such as the toolchain's, would not move along with it.
std::string spellPath(const std::string& path, const std::string& file) {
    const auto topFolder = [](std::string_view absolute) { return absolute.substr(0, absolute.find('/', 1)); };
    const std::string folder = parentOf(file);
    if (path == folder)
        return ".";
    std::string spelling = folder == "/" || topFolder(path) == topFolder(folder) ? relativePath(path, folder) : path;
    if (spelling.find('\\') != std::string::npos)
        throw Failure(path, "a project file cannot hold this path, since a backslash there separates folders");
    return spelling;
}

Json listOf(const Project& project, const ListKey& key, const Json& previous) {
    std::unordered_map<std::string, std::string> spellings;
    if (const Json* old = previous.find(key.name); old != nullptr && key.holdsPaths)
        for (const Json& element : old->children)
            spellings.emplace(pathInProject(element.text, project.file), element.text);
    Json list = Json::array();
    for (const std::string& value : project.*key.values) {
        if (const auto kept = spellings.find(value); kept != spellings.end())
            list.children.push_back(Json::string(kept->second));
        else
            list.children.push_back(Json::string(key.holdsPaths ? spellPath(value, project.file) : value));
    }
    return list;
}

Json rulesOf(const Project& project) {
    Json rules = Json::array();
    for (const Rule& rule : project.rules) {
        Json& object = rules.children.emplace_back(Json::object());
        object.add("match", Json::string(rule.match));
        if (rule.include)
            object.add("include", Json::boolean(*rule.include));
        for (const RuleKey& key : ruleKeys)
            object.addText(std::string(key.name), rule.*key.text);
    }
    return rules;
}

Json groupOf(const HeaderGroup& group, const std::string& file, const Json* previous) {
    Json object = Json::object();
    for (const GroupKey& key : groupKeys) {
        const Json* old = previous == nullptr ? nullptr : previous->find(key.name);
        std::unordered_map<std::string, std::string> spellings;
        for (const Json& element : old == nullptr ? std::vector<Json>() : old->children)
            spellings.emplace(meaningInGroup(key, element.text, file), element.text);
        const bool holdsPaths = key.values == &HeaderGroup::headers || key.values == &HeaderGroup::sources;
        Json list = Json::array();
        for (const std::string& value : group.*key.values)
            list.children.push_back(Json::string(spellings.contains(value)              ? spellings.at(value)
                                                 : holdsPaths && value.starts_with('/') ? spellPath(value, file)
                                                                                        : value));
        if (!list.children.empty() || (old != nullptr && old->children.empty()))
            object.add(std::string(key.name), std::move(list));
    }
    return object;
}

Json headersOf(const Project& project, const Json* previous) {
    Json groups = Json::object();
    for (const HeaderGroup& group : project.headerGroups)
        groups.add(group.tag, groupOf(group, project.file, previous == nullptr ? nullptr : previous->find(group.tag)));
    return groups;
}

Json interopOf(const Project& project) {
    Json modules = Json::object();
    for (const InteropModule& module : project.interopModules) {
        Json entry = Json::object();
        if (!module.settings.empty())
            entry.add("settings", parseJson(module.settings, project.file));
        if (module.timeout != 0)
            entry.add("timeout", Json::number(static_cast<std::uint64_t>(module.timeout)));
        modules.add(module.name, std::move(entry));
    }
    return modules;
}

Json toJson(const Project& project, const Json& previous) {
    Json root = Json::object();
    const auto addUnlessEmpty = [&](std::string_view key, Json value) {
        const Json* old = previous.find(key);
        if (!value.children.empty() || (old != nullptr && old->children.empty()))
            root.add(std::string(key), std::move(value));
    };
    if (const Json* schema = previous.find("$schema"))
        root.addText("$schema", schema->text);
    root.add("version", Json::number(projectFileVersion));
    for (const ListKey& key : listKeys)
        addUnlessEmpty(key.name, listOf(project, key, previous));
    root.addText("target", project.target);
    for (const MapKey& key : mapKeys) {
        Json map = Json::object();
        for (const auto& [name, value] : project.*key.entries)
            map.add(name, Json::string(value));
        addUnlessEmpty(key.name, std::move(map));
    }
    addUnlessEmpty("headers", headersOf(project, previous.find("headers")));
    addUnlessEmpty("interop", interopOf(project));
    Json package = Json::object();
    for (const PackageKey& key : packageKeys)
        package.addText(std::string(key.name), project.package.*key.text);
    addUnlessEmpty("package", std::move(package));
    addUnlessEmpty("rules", rulesOf(project));
    return root;
}

Json parsedOrNull(std::string_view source) {
    try {
        return parseJson(source, {});
    } catch (const Failure&) {
        return {};
    }
}

} // namespace

std::string printProject(const Project& project, std::string_view previous) {
    const Json existing = parsedOrNull(previous);
    const Json wanted = toJson(project, existing);
    if (existing.kind != Json::Kind::Object || existing.children.empty())
        return printJson(wanted);
    return patchJson(previous, existing, wanted, "match");
}

Project writeProject(Project project, const std::string& file) {
    project.file = absolutePath(file);
    const std::string previous = isFile(file) ? readFile(file, maxProjectFileBytes) : "";
    const std::string text = printProject(project, previous);
    // Reading it first means that a file which Martlet would refuse is never saved.
    Project saved = parseProject(text, file);
    if (text != previous)
        writeFile(isLink(file) && isFile(file) ? realPath(file) : file, text);
    return saved;
}

} // namespace martlet
