#include "grammar_cases.h"
#include "model/dump.h"
#include "model/limits.h"
#include "parse/parse.h"

#include <QTest>

#include <random>

using namespace martlet;

namespace {

struct Parsed {
    Graph graph;
    std::vector<Diagnostic> warnings;
    std::string failure;

    /// The declarations, without the module's own line.
    QString dump() const {
        std::string text;
        for (const DeclId child : graph.decls.at(0).children)
            text += dumpDecl(graph, child);
        return QString::fromStdString(text).trimmed();
    }
};

Parsed parseFile(std::string text) {
    Parsed parsed;
    Job job;
    job.onDiagnostic = [&](const Diagnostic& warning) { parsed.warnings.push_back(warning); };
    try {
        parseInterface(parsed.graph, "Shop.swiftinterface", std::move(text), ModuleRole::Bound, job);
    } catch (const Failure& failure) {
        parsed.failure = format(failure.diagnostics.at(0));
    }
    return parsed;
}

std::string header(const std::string& flags = "-target arm64-apple-ios15.0") {
    return "// swift-module-flags: -module-name Shop " + flags + '\n';
}

Parsed parse(const QString& body) {
    return parseFile(header() + body.toStdString() + '\n');
}

/// A random type in the form that the parser gives it.
Type randomType(std::mt19937& random, int depth) {
    const auto several = [&](unsigned least) {
        std::vector<Type> types(least + random() % 3);
        for (Type& type : types)
            type = randomType(random, depth - 1);
        return types;
    };
    switch (depth == 0 ? 0 : random() % 7) {
    case 0:
        return namedType(std::array{"Swift.Int", "T", "Shop.default", "Shop.Type", "Shop.two words"}[random() % 5]);
    case 1: {
        Type type = namedType("Shop.Box", several(1));
        appendComponent(type, "Lid", several(0));
        return type;
    }
    case 2: {
        Type type{.children = several(2)};
        type.children[0].label = random() % 2 ? "in" : "first";
        return type;
    }
    case 3: {
        Type type{.kind = TypeKind::Function, .children = several(2)};
        type.children[0].ownership = static_cast<Ownership>(random() % 4);
        type.children[0].isVariadic = random() % 2;
        type.isAsync = random() % 2;
        type.throws = random() % 2;
        type.thrown.resize(type.throws ? random() % 2 : 0, namedType("Shop.Fault"));
        type.attributes.resize(random() % 2, "@Sendable");
        return type;
    }
    case 4: {
        Type type{.kind = TypeKind::Existential};
        type.children.resize(random() % 3, namedType("Shop.P"));
        return random() % 2 ? type : wrappedType(TypeKind::Metatype, type, random() % 2 ? "Protocol" : "");
    }
    case 5:
        return wrappedType(TypeKind::Metatype, Type{.kind = TypeKind::Function, .children = several(1)});
    default:
        return namedType("Swift.Optional", {randomType(random, depth - 1)});
    }
}

} // namespace

class ParseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsDeclarations_data();
    void readsDeclarations();
    void readsTypes_data();
    void readsTypes();
    void skipsBodies_data();
    void skipsBodies();
    void evaluatesConditions_data();
    void evaluatesConditions();
    void judgesAvailability_data();
    void judgesAvailability();
    void losesOneDeclaration_data();
    void losesOneDeclaration();
    void refusesFiles_data();
    void refusesFiles();
    void readsTheHeader();
    void keepsTextAndPlace();
    void readsBomAndCrlfAsPlain();
    void capsWarnings();
    void spelledTypesReadBack();
    void everyCutIsRefusedOrAPrefix();
};

void ParseTest::readsDeclarations_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, source, expected] : declarationCases)
        QTest::newRow(name) << source << expected;
}

void ParseTest::readsDeclarations() {
    QFETCH(QString, source);
    const Parsed parsed = parse(source);
    QCOMPARE(parsed.failure.c_str(), "");
    QCOMPARE(parsed.warnings.empty() ? "" : parsed.warnings[0].message.c_str(), "");
    QTEST(parsed.dump(), "expected");
}

void ParseTest::readsTypes_data() {
    QTest::addColumn<QString>("expected");
    for (const auto& [written, expected] : typeCases)
        QTest::newRow(written) << expected;
}

void ParseTest::readsTypes() {
    const Parsed parsed = parse(QString("public func f(_ x: %1)").arg(QTest::currentDataTag()));
    QCOMPARE(parsed.graph.decls.size(), 2U);
    QTEST(QString::fromStdString(spellInPosition(parsed.graph.decls[1].parameters.at(0).type)), "expected");
}

void ParseTest::skipsBodies_data() {
    QTest::addColumn<bool>("unused");
    for (const char* body : bodyCases)
        QTest::newRow(body);
}

void ParseTest::skipsBodies() {
    const Parsed parsed = parse(QString("public func f() {\n%1\n}\npublic func g()").arg(QTest::currentDataTag()));
    QCOMPARE(parsed.failure.c_str(), "");
    QVERIFY(parsed.warnings.empty());
    QCOMPARE(parsed.dump(), "func f()\nfunc g()");
}

void ParseTest::evaluatesConditions_data() {
    QTest::addColumn<bool>("holds");
    for (const char* condition :
         {"compiler(>=99.0) && $Future", "hasFeature(X)", "os(iOS)", "arch(arm64) && !os(macOS)", "canImport(UIKit)",
          "!$Embedded", "false || (true && _pointerBitWidth(_64))", "_runtime(_ObjC)", "canImport(Mine, _version: 2)",
          "os(Linux) ||\n os(iOS)"})
        QTest::newRow(condition) << true;
    for (const char* condition : {"compiler(<6.0)", "DEBUG", "os(Linux)", "canImport(Glibc)", "canImport(AppKit)",
                                  "targetEnvironment(simulator)", "os(iOS) && arch(x86_64)", "!(true || false)"})
        QTest::newRow(condition) << false;
}

void ParseTest::evaluatesConditions() {
    QFETCH(bool, holds);
    const QString source = "#if %1\npublic func yes()\n#elseif false\n#if true\npublic func never()\n#endif\n"
                           "#else\npublic func no()\n#endif";
    QCOMPARE(parse(source.arg(QTest::currentDataTag())).dump(), holds ? "func yes()" : "func no()");
}

void ParseTest::judgesAvailability_data() {
    QTest::addColumn<bool>("isUnavailable");
    const auto row = [](const char* target, const char* attributes) -> QTestData& {
        return QTest::addRow("%s %s", target, attributes);
    };
    row("x86_64-unknown-linux-gnu", "@available(*, unavailable)") << true;
    row("x86_64-unknown-linux-gnu", "@available(iOS, unavailable)") << false;
    row("x86_64-unknown-linux-gnu", "@available(*, noasync)") << false;
    row("x86_64-unknown-linux-gnu", "@available(swift, obsoleted: 5.9)") << true;
    row("x86_64-unknown-linux-gnu", "@available(swift, obsoleted: 6)") << false;
    row("arm64-apple-macosx13.0", "@available(OSX, unavailable)") << true;
    row("arm64-apple-ios15.0-simulator", "@available(iOS, obsoleted: 15)") << true;
    row("arm64-apple-ios15.0", "@available(iOS, obsoleted: 15.1)") << false;
    row("arm64-apple-ios15.0", "@available(iOSApplicationExtension, unavailable)") << false;
    row("arm64-apple-ios15.0-macabi", "@available(iOS, unavailable)") << true;
    row("arm64-apple-ios15.0-macabi", "@available(iOS, unavailable) @available(macCatalyst 14, *)") << false;
    row("arm64-apple-xros1.0", "@available(iOS, unavailable)") << true;
}

void ParseTest::judgesAvailability() {
    const std::string tag = QTest::currentDataTag();
    const std::size_t space = tag.find(' ');
    const Parsed parsed = parseFile(header("-target " + tag.substr(0, space)) + tag.substr(space) + " func f()\n");
    QTEST(parsed.graph.decls.at(1).isUnavailable, "isUnavailable");
}

void ParseTest::losesOneDeclaration_data() {
    QTest::addColumn<QString>("warning");
    QTest::newRow("public func bad(x Int)") << "4:22: warning: expected ':', found ')'";
    QTest::newRow("public func bad(x: Int") << "5:1: warning: expected ')', found 'public'";
    QTest::newRow("public var bad:") << "5:1: warning: expected a type, found 'public'";
    QTest::newRow("public gadget Bad {\n public func inner()\n}") << "4:8: warning: expected a declaration";
    QTest::newRow("public struct Bad<> {\n public func inner()\n}") << "4:19: warning: expected a generic parameter";
    QTest::newRow("public var a: Int, b: %") << "4:23: warning: expected a type";
    QTest::newRow("public var (a, b): (Int, Int, Int)") << "4:17: warning: expected ',', found ')'";
    QTest::newRow("public var (a, (b, c)): (Int, Int)") << "4:16: warning: expected a name, since the type is no tuple";
    QTest::newRow("@inlinable\npublic func bad() -> Int Int {\n let x = 1\n}") << "5:26: warning: expected the end";
    QTest::newRow("case stray") << "4:1: warning: a case must be in an enum";
}

void ParseTest::losesOneDeclaration() {
    QFETCH(QString, warning);
    const Parsed parsed =
        parse(QString("public struct S {\npublic func a()\n%1\npublic func b()\n}").arg(QTest::currentDataTag()));
    QCOMPARE(parsed.dump(), "struct S [incomplete]\n  func a()\n  func b()");
    QCOMPARE(parsed.warnings.size(), 1U);
    QCOMPARE(QString::fromStdString(format(parsed.warnings[0])).section(':', 1).left(warning.size()), warning);
}

void ParseTest::refusesFiles_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("error");
    const QString top = QString::fromStdString(header());
    const auto deep = [](const char* text) { return QString(text).repeated(200'000); };
    QTest::newRow("empty") << "" << ":1:1: error: this is not a Swift interface";
    QTest::newRow("source") << "public func f() {}\n" << ":1:1: error: this is not a Swift interface";
    QTest::newRow("newer") << "// swift-interface-format-version: 2.0\n" + top << ":1:1: error: this version";
    QTest::newRow("path as name") << "// swift-module-flags: -module-name ../x\n" << "cannot be the name of a module";
    QTest::newRow("brace") << top + "struct S {\n func f()\n" << ":2:10: error: the file is cut off";
    QTest::newRow("comment") << top + "/* /* */\n" << ":2:1: error: the file is cut off";
    QTest::newRow("string") << top + "func f(a: S = \"x" << ":2:15: error: this string is not closed";
    QTest::newRow("signature") << top + "func f(a: Int" << ":2:14: error: the file is cut off";
    QTest::newRow("keyword") << top + "public fun" << ":2:8: error: the file is cut off";
    QTest::newRow("condition") << top + "#if true\nfunc f()\n" << ":2:1: error: the file is cut off";
    QTest::newRow("stray #endif") << top + "#endif\n" << ":2:1: error: this #endif has no #if";
    const char* tooDeep = "nested deeper than the limit of 100";
    QTest::newRow("arrays") << top + "var x: " + deep("[") + "Int" + deep("]") << tooDeep;
    QTest::newRow("arguments") << top + "var x: " + deep("A<") + "Int" + deep(">") << tooDeep;
    QTest::newRow("optionals") << top + "var x: Int" + deep("?") << tooDeep;
    QTest::newRow("results") << top + "var x: " + deep("() -> ") + "Int" << tooDeep;
    QTest::newRow("path") << top + "var x: A" + deep(".A") << tooDeep;
    QTest::newRow("structs") << top + deep("struct S {") + deep("}") << tooDeep;
    QTest::newRow("conditions") << top + "#if " + deep("(") << tooDeep;
    QTest::newRow("interpolations") << top + "var x: S = " + deep("\"\\(") << tooDeep;
    QTest::newRow("attributes") << top + deep("@a ") + "func f()" << "more attributes than the limit of 255";
    QTest::newRow("repeated attributes") << top + "enum E { @a(" + deep("xxxxx") + ") case a" + deep(",a") + "}"
                                         << "larger than the limit";
}

void ParseTest::refusesFiles() {
    QFETCH(QString, text);
    QFETCH(QString, error);
    const QString failure = QString::fromStdString(parseFile(text.toStdString()).failure);
    QVERIFY2(failure.startsWith("Shop.swiftinterface:") && failure.contains(error), qPrintable(failure));
}

void ParseTest::readsTheHeader() {
    const Parsed parsed =
        parseFile(header("-target arm64-apple-ios15.0 -enable-library-evolution -module-abi-name Store "
                         "-define-availability \"Shop 2:macOS 13, iOS 16.1\"") +
                  "import Swift\n@_exported import Shop\n@_exported import Base\nimport struct Foundation.Data\n"
                  "import Foundation.NSArray\n@_implementationOnly import A\ninternal import B\nimport Module___Kit\n"
                  "@available(Shop 2, *) public func f()\n");
    const Module& module = parsed.graph.modules.at(0);
    QCOMPARE(module.name, "Shop");
    QCOMPARE(module.abiName, "Store");
    QCOMPARE(module.target, "arm64-apple-ios15.0");
    QVERIFY(module.hasLibraryEvolution);
    QCOMPARE(module.imports, (std::vector<std::string>{"Swift", "Base", "Foundation", "Kit"}));
    QCOMPARE(module.reexports, std::vector<std::string>{"Base"});
    QCOMPARE(parsed.dump(), "func f() [@available(macOS, introduced: 13) @available(iOS, introduced: 16.1)]");
}

void ParseTest::keepsTextAndPlace() {
    const Graph graph = parse("public struct S : P {\n  @inlinable\n  public func f() -> Int { 1 }\n"
                              "  public var a: Int { get set }\n  public var b: Int { get { 1 } }\n}")
                            .graph;
    QCOMPARE(graph.decls.at(1).text, "public struct S : P");
    QCOMPARE(graph.decls.at(2).text, "@inlinable\n  public func f() -> Int");
    QCOMPARE(std::pair(graph.decls[2].line, graph.decls[2].column), std::pair(4U, 10U));
    QCOMPARE(graph.decls.at(3).text, "public var a: Int { get set }");
    QCOMPARE(graph.decls.at(4).text, "public var b: Int");
}

void ParseTest::readsBomAndCrlfAsPlain() {
    for (const auto& [name, source, expected] : declarationCases) {
        const QByteArray saved = "\xEF\xBB\xBF" + QByteArray::fromStdString(header() + source).replace("\n", "\r\n");
        QCOMPARE(parseFile(saved.toStdString()).dump(), expected);
    }
}

void ParseTest::capsWarnings() {
    const Parsed parsed = parse(QString("func ()\n").repeated(limits::warnings + 7) + "public func f()");
    QCOMPARE(parsed.warnings.size(), limits::warnings + 1);
    QCOMPARE(parsed.warnings.back().message, "7 more declarations cannot be read");
    QCOMPARE(parsed.dump(), "func f()");
}

void ParseTest::spelledTypesReadBack() {
    std::mt19937 random(1);
    for (int round = 0; round < 1000; ++round) {
        const Type type = randomType(random, 3);
        const std::string text = spell(type);
        const Parsed parsed = parse(QString::fromStdString("var x: " + text));
        QVERIFY2(parsed.graph.decls.size() == 2 && parsed.graph.decls[1].type == type, text.c_str());
    }
}

void ParseTest::everyCutIsRefusedOrAPrefix() {
    std::string text = header();
    for (const auto& [name, source, expected] : declarationCases)
        text += source + std::string("\n");
    const Graph whole = parseFile(text).graph;
    std::mt19937 random(2);
    for (int round = 0; round < 500; ++round) {
        const Parsed cut = parseFile(text.substr(0, random() % text.size()));
        if (!cut.failure.empty())
            continue;
        QVERIFY(cut.warnings.empty());
        for (std::size_t index = 0; index + 1 < cut.graph.decls.size(); ++index)
            QCOMPARE(dumpLine(cut.graph.decls[index]), dumpLine(whole.decls.at(index)));
    }
}

QTEST_APPLESS_MAIN(ParseTest)
#include "parse_test.moc"
