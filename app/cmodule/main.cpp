// martlet-c: the interop module for C and Objective-C. docs/interop.md describes the protocol.

#include "declarations.h"
#include "model/text.h"
#include "module_map.h"
#include "objects.h"
#include "support/files.h"
#include "support/mishap.h"

#include <QCoreApplication>

#include <iostream>

namespace martlet::c {
namespace {

void send(const Json& message) {
    // A comment may be in any encoding.
    std::cout << QString::fromStdString(jsonLine(message)).toStdString() << std::endl;
}

Json listOf(const std::vector<Diagnostic>& diagnostics) {
    Json list = Json::array();
    for (const Diagnostic& one : diagnostics)
        list.children.push_back(
            objectOf({{"severity", Json::string(one.severity == Severity::Error ? "error" : "warning")},
                      {"message", Json::string(one.message)},
                      {"file", Json::string(one.file)},
                      {"line", Json::number(one.line)},
                      {"column", Json::number(one.column)}}));
    return list;
}

bool hasSymbol(const Json& declaration) {
    return holds({"function", "variable"}, textIn(declaration, "kind"));
}

Json readTag(const Json& wanted, Words& inputs, std::vector<Diagnostic>& warnings) {
    Request request{
        textIn(wanted, "name"), textsIn(wanted, "headers"), {}, textsIn(wanted, "flags"), textIn(wanted, "target")};
    ClangModule module;
    if (const std::string& map = textIn(wanted, "moduleMap"); !map.empty()) {
        module = readModuleMap(map, request.name);
        append(request.headers, module.headers);
        request.umbrellaFolder = module.umbrellaFolder;
        inputs.push_back(map);
        if (module.headers.size() > 1 && !module.umbrellaFolder.empty())
            inputs.push_back(module.umbrellaFolder);
    }
    const Unit unit(request);
    append(inputs, unit.inputs());
    std::ranges::copy(unit.warnings, std::back_inserter(warnings));

    const SwiftTypes swift(unit, request.name);
    const bool onlyTypes = flagIn(wanted, "onlyTypes");
    std::vector<Json> declarations = cDeclarations(unit, swift, textsIn(wanted, "types"), onlyTypes);
    std::vector<Json> objectiveC = onlyTypes ? std::vector<Json>() : objectiveCDeclarations(unit, swift);
    if (unit.isObjectiveC() && !objectiveC.empty() && request.target.find("-apple-") == std::string::npos)
        for (Json& declaration : declarations)
            if (hasSymbol(declaration) && declaration.find("obstacle") == nullptr)
                declaration.addText("obstacle", "its header is Objective-C, which compiles only for Apple's targets");
    std::ranges::move(objectiveC, std::back_inserter(declarations));
    Json tag = objectOf(
        {{"name", Json::string(request.name)}, {"headers", arrayOf(request.headers)}, {"link", arrayOf(module.link)}});
    tag.add("declarations", arrayOf(std::move(declarations)));
    return tag;
}

Json provide(const Json& request) {
    Words inputs;
    std::vector<Diagnostic> warnings;
    Json tags = Json::array();
    for (const Json& wanted : objectsIn(request, "tags"))
        tags.children.push_back(readTag(wanted, inputs, warnings));
    Json answer = objectOf({{"inputs", arrayOf(inputs)}, {"diagnostics", listOf(warnings)}});
    answer.add("tags", std::move(tags));
    return answer;
}

Json findSymbol(const Json& request) {
    const Json provided = provide(request);
    Words tags;
    for (const Json& tag : objectsIn(provided, "tags"))
        for (const Json& declaration : objectsIn(tag, "declarations"))
            if (textIn(declaration, "name") == textIn(request, "symbol") && hasSymbol(declaration))
                appendNew(tags, textIn(tag, "name"));
    return objectOf({{"tags", arrayOf(tags)}});
}

Json answerTo(const Json& request) {
    const std::string& kind = textIn(request, "request");
    if (kind == "hello")
        return objectOf({{"protocol", Json::number(interopProtocolVersion)},
                         {"abilities", arrayOf(Words{"provide", "compile"})},
                         {"inputs", Json::array()}});
    if (kind == "provide")
        return provide(request);
    if (kind == "symbol")
        return findSymbol(request);
    if (kind == "compile")
        return compileObjects(request, {.onLog = [](std::string_view line) {
                                  send(objectOf({{"log", Json::string(std::string(line))}}));
                              }});
    throw Failure({}, cat("there is no request '", kind, "'"));
}

} // namespace
} // namespace martlet::c

int main(int count, char** arguments) {
    using namespace martlet;
    const QCoreApplication application(count, arguments);
    if (count > 1) {
        std::cerr << "martlet-c takes no arguments. Martlet starts it to read C and Objective-C headers.\n";
        return 2;
    }
    for (std::string line; std::getline(std::cin, line);) {
        try {
            const Json request = parseJson(line, {});
            if (textIn(request, "request") == "shutdown")
                break;
            c::send(c::answerTo(request));
        } catch (const Failure& failure) {
            c::send(objectOf({{"diagnostics", c::listOf(failure.diagnostics)}}));
        } catch (const Mishap& mishap) {
            c::send(objectOf({{"diagnostics", c::listOf({mishap.diagnostic})}}));
        }
    }
    return 0;
}
