#include "project/project_file.h"

#include "model/diagnostic.h"
#include "model/text.h"
#include "project/edit_distance.h"
#include "project/keys.h"
#include "support/files.h"
#include "json/message.h"

#include <algorithm>

namespace martlet {
namespace {

constexpr std::size_t maxErrors = 20;

std::string_view describe(Json::Kind kind) {
    constexpr std::array<std::string_view, 6> names{"null",     "true or false", "a number",
                                                    "a string", "an array",      "an object"};
    return names.at(static_cast<std::size_t>(kind));
}

template <typename Keys>
const typename Keys::value_type* findKey(const Keys& keys, std::string_view name) {
    const auto found = std::ranges::find(keys, name, &Keys::value_type::name);
    return found == keys.end() ? nullptr : &*found;
}

template <typename... Keys>
std::vector<std::string_view> keyNames(std::vector<std::string_view> names, const Keys&... keys) {
    (std::ranges::transform(keys, std::back_inserter(names), &Keys::value_type::name), ...);
    return names;
}

class Reader {
public:
    Reader(std::string_view source, const std::string& file) : places(source), file(file) {}

    Project read(const Json& root) {
        if (expect(root, Json::Kind::Object, "a project")) {
            readVersion(root);
            for (const Json& member : root.children)
                readMember(member);
            const Json* inputs = root.find("inputs");
            if (errors.empty() && project.inputs.empty() && project.headerGroups.empty() &&
                project.interopModules.empty())
                complain((inputs != nullptr ? *inputs : root).start, R"("inputs" must list at least one library)");
        }
        if (!errors.empty())
            throw Failure(std::move(errors));
        return std::move(project);
    }

private:
    PlaceFinder places;
    const std::string& file;
    Project project{.file = absolutePath(file)};
    std::vector<Diagnostic> errors;

    void complain(std::size_t offset, std::string message) {
        const auto place = places.at(offset);
        errors.push_back({Severity::Error, std::move(message), file, place.line, place.column});
        if (errors.size() == maxErrors)
            throw Failure(std::move(errors));
    }

    bool expect(const Json& value, Json::Kind kind, std::string_view what) {
        if (value.kind != kind)
            complain(value.valueStart, cat(what, " must be ", describe(kind), ", not ", describe(value.kind)));
        return value.kind == kind;
    }
    bool expect(const Json& member, Json::Kind kind) { return expect(member, kind, quoteJson(member.key)); }

    std::string text(const Json& value, std::string_view what) {
        if (!expect(value, Json::Kind::String, what))
            return {};
        if (value.text.empty())
            complain(value.valueStart, cat(what, " must not be empty"));
        if (std::ranges::any_of(value.text, [](unsigned char code) { return code < 0x20; }))
            complain(value.valueStart, cat(what, R"( holds a control character; write a backslash as \\)"));
        return value.text;
    }
    std::string text(const Json& member) { return text(member, quoteJson(member.key)); }

    std::string freeText(const Json& member) { return expect(member, Json::Kind::String) ? member.text : ""; }

    void unknownKey(const Json& member, const std::vector<std::string_view>& known) {
        const auto distance = [&](std::string_view name) { return editDistance(member.key, name); };
        const std::string_view nearest = std::ranges::min(known, {}, distance);
        const bool isClose = distance(nearest) <= nearest.size();
        complain(member.start,
                 cat("unknown key ", quoteJson(member.key),
                     isClose ? cat("; did you mean ", quoteJson(nearest), "?")
                             : cat("; the keys are ", join(std::vector<std::string>(known.begin(), known.end())))));
    }

    /// Comes first and alone: the other keys of a newer file would only bury it.
    void readVersion(const Json& root) {
        const std::string supported = std::to_string(projectFileVersion);
        const Json* version = root.find("version");
        if (version == nullptr)
            return complain(root.start, cat(R"(a project needs "version": )", supported));
        if (!expect(*version, Json::Kind::Number) || version->text == supported || version->text == supported + ".0")
            return;
        const bool isNewer = std::strtol(version->text.c_str(), nullptr, 10) > projectFileVersion;
        complain(version->valueStart, isNewer ? cat("version ", version->text, " is newer than this Martlet reads (",
                                                    supported, "); update Martlet")
                                              : cat(R"("version" must be )", supported));
        throw Failure(std::move(errors));
    }

    void readList(const Json& member, const ListKey& key) {
        if (!expect(member, Json::Kind::Array))
            return;
        for (const Json& element : member.children) {
            const std::string value = text(element, cat("an element of ", quoteJson(key.name)));
            (project.*key.values).push_back(key.holdsPaths ? pathInProject(value, project.file) : value);
        }
    }

    void readMap(const Json& member, const MapKey& key) {
        if (expect(member, Json::Kind::Object))
            for (const Json& entry : member.children)
                (project.*key.entries).emplace_back(entry.key, text(entry));
    }

    void readRule(const Json& value) {
        if (!expect(value, Json::Kind::Object, "a rule"))
            return;
        const auto place = places.at(value.start);
        Rule rule{.line = place.line, .column = place.column};
        if (value.find("match") == nullptr)
            complain(value.start, R"(a rule needs "match")");
        for (const Json& member : value.children) {
            if (member.key == "match")
                rule.match = text(member);
            else if (member.key == "include")
                rule.include = expect(member, Json::Kind::Boolean) && member.text == "true";
            else if (const RuleKey* key = findKey(ruleKeys, member.key))
                rule.*key->text = key->text == &Rule::note ? freeText(member) : text(member);
            else
                unknownKey(member, keyNames({"match", "include"}, ruleKeys));
        }
        project.rules.push_back(std::move(rule));
    }

    void readRules(const Json& member) {
        if (expect(member, Json::Kind::Array))
            for (const Json& rule : member.children)
                readRule(rule);
    }

    void readPackage(const Json& package) {
        if (!expect(package, Json::Kind::Object))
            return;
        for (const Json& member : package.children) {
            const PackageKey* key = findKey(packageKeys, member.key);
            if (key == nullptr) {
                unknownKey(member, keyNames({}, packageKeys));
                continue;
            }
            const std::string& value = project.package.*key->text = text(member);
            if (!value.empty() && key->problemWith != nullptr && !key->problemWith(value).empty())
                complain(member.valueStart, key->problemWith(value));
        }
    }

    /// Whether the entry is an object, under a key that can go into the names of files and programs.
    bool expectEntry(const Json& entry, std::string_view otherLetters, std::string_view rule) {
        const auto isAllowed = [&](unsigned char letter) {
            return (letter < 128 && std::isalnum(letter) != 0) ||
                   otherLetters.find(static_cast<char>(letter)) != std::string_view::npos;
        };
        if (entry.key.empty() || std::isalpha(static_cast<unsigned char>(entry.key[0])) == 0 ||
            !std::ranges::all_of(entry.key, isAllowed))
            complain(entry.start, cat(quoteJson(entry.key), " cannot be ", rule));
        return expect(entry, Json::Kind::Object);
    }

    void readHeaderGroup(const Json& entry) {
        if (!expectEntry(entry, "_", "a tag, which is an ASCII letter and then letters, digits and '_'"))
            return;
        HeaderGroup& group = project.headerGroups.emplace_back(HeaderGroup{entry.key});
        const std::size_t earlierErrors = errors.size();
        for (const Json& member : entry.children) {
            const GroupKey* key = findKey(groupKeys, member.key);
            if (key == nullptr)
                unknownKey(member, keyNames({}, groupKeys));
            else if (expect(member, Json::Kind::Array))
                for (const Json& element : member.children)
                    (group.*key->values)
                        .push_back(meaningInGroup(*key, text(element, cat("an element of ", quoteJson(key->name))),
                                                  project.file));
        }
        if (errors.size() != earlierErrors)
            return;
        if (group.headers.empty())
            complain(entry.start, cat("the tag ", entry.key, R"( needs "headers", with at least one)"));
        for (const std::string_view mark : {"__SOURCES__", "__OUTPUT__"})
            if (!group.command.empty() && join(group.command).find(mark) == std::string::npos)
                complain(entry.find("command")->valueStart, cat(R"("command" must hold )", mark));
    }

    void readInteropModule(const Json& entry) {
        constexpr long longestTimeout = 86'400;
        if (!expectEntry(entry, "_-",
                         "an interop module's name, which is an ASCII letter and then letters, digits, '_' and '-'"))
            return;
        InteropModule& module = project.interopModules.emplace_back(InteropModule{entry.key});
        for (const Json& member : entry.children) {
            if (member.key == "settings") {
                module.settings = expect(member, Json::Kind::Object) ? jsonLine(member) : "";
            } else if (member.key != "timeout") {
                unknownKey(member, {"settings", "timeout"});
            } else if (expect(member, Json::Kind::Number)) {
                module.timeout =
                    static_cast<int>(std::clamp(std::strtol(member.text.c_str(), nullptr, 10), 1L, longestTimeout));
                if (member.text != std::to_string(module.timeout))
                    complain(member.valueStart,
                             cat(R"("timeout" must be whole seconds, from 1 to )", std::to_string(longestTimeout)));
            }
        }
    }

    void readEntries(const Json& member, void (Reader::*readEntry)(const Json&)) {
        if (expect(member, Json::Kind::Object))
            for (const Json& entry : member.children)
                (this->*readEntry)(entry);
    }

    void readMember(const Json& member) {
        if (const ListKey* list = findKey(listKeys, member.key))
            readList(member, *list);
        else if (const MapKey* map = findKey(mapKeys, member.key))
            readMap(member, *map);
        else if (member.key == "target")
            project.target = text(member);
        else if (member.key == "rules")
            readRules(member);
        else if (member.key == "package")
            readPackage(member);
        else if (member.key == "headers")
            readEntries(member, &Reader::readHeaderGroup);
        else if (member.key == "interop")
            readEntries(member, &Reader::readInteropModule);
        else if (member.key == "$schema")
            expect(member, Json::Kind::String);
        else if (member.key != "version")
            unknownKey(member, keyNames({"$schema", "version", "target", "rules", "package", "headers", "interop"},
                                        listKeys, mapKeys));
    }
};

} // namespace

std::string pathInProject(std::string spelling, const std::string& file) {
    std::ranges::replace(spelling, '\\', '/');
    return absolutePath(spelling, parentOf(file));
}

std::string meaningInGroup(const GroupKey& key, const std::string& spelling, const std::string& file) {
    const std::string path = pathInProject(spelling, file);
    return key.values == &HeaderGroup::sources || (key.values == &HeaderGroup::headers && isFile(path)) ? path
                                                                                                        : spelling;
}

bool isProjectFile(std::string_view path) {
    const auto lower = [](unsigned char symbol) { return std::tolower(symbol); };
    return std::ranges::equal(extensionOf(path), std::string_view(".json"), {}, lower);
}

Project parseProject(std::string_view source, const std::string& file) {
    if (source.size() > maxProjectFileBytes)
        throw Failure(file, cat("a project file may hold at most ", std::to_string(maxProjectFileBytes >> 20U), " MB"));
    return Reader(source, file).read(parseJson(source, file));
}

Project readProject(const std::string& file) {
    return parseProject(readFile(file, maxProjectFileBytes + 1), file);
}

} // namespace martlet
