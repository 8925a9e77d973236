#include "graph_invariants.h"
#include "model/dump.h"
#include "model/queries.h"
#include "model/text.h"
#include "resolve/resolve.h"
#include "resolve_cases.h"

#include <QTest>

#include <algorithm>
#include <random>

using namespace martlet;

namespace {

InterfaceText interface(const std::string& name, const std::string& body, ModuleRole role = ModuleRole::Bound) {
    return {name + ".swiftinterface",
            cat("// swift-module-flags: -target x86_64-unknown-linux-gnu -module-name ", name, "\n", body, "\n"), role};
}

Graph load(std::vector<InterfaceText> inputs) {
    Job job;
    job.onDiagnostic = [](const Diagnostic& warning) { QFAIL(format(warning).c_str()); };
    return loadGraphFromText(std::move(inputs), job);
}

Graph loadShop(const std::string& body) {
    return load({interface("Shop", body), interface("Base", baseModule, ModuleRole::Dependency)});
}

QStringList apisOf(const Graph& graph) {
    QStringList ids;
    for (const Decl& decl : graph.decls)
        if (decl.isApi)
            ids << QString::fromStdString(decl.id);
    return ids;
}

QString conformanceNames(const Graph& graph, const std::string& id) {
    QStringList names;
    for (const Conformance& conformance : conformancesOf(graph, graph.find(id)))
        names << QString::fromStdString(describe(conformance.protocol)) + (conformance.isConditional ? "?" : "");
    names.sort();
    return names.join(' ');
}

/// `count` lines in which %1 is the line's number and %2 the next one's.
std::string chain(const QString& line, int count) {
    QString text;
    for (int index = 0; index < count; ++index)
        text += line.arg(index).arg(index + 1) + '\n';
    return text.toStdString();
}

} // namespace

class ResolveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resolvesNames_data();
    void resolvesNames();
    void linksDeclarations();
    void marksApis();
    void givesIds();
    void idsDoNotDependOnOrder();
    void findsConformances();
    void tellsUnknownSuperclassesFromProtocols();
    void substitutesAndLooksUp();
    void buildsGenericSignatures();
    void replacesAnOutline();
    void refusesWhatNeverEnds_data();
    void refusesWhatNeverEnds();
    void canBeCancelled();
    void scrambledInterfacesLoadSoundlyOrFail();
};

void ResolveTest::resolvesNames_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, source, expected] : resolveCases)
        QTest::newRow(name) << source << expected;
}

void ResolveTest::resolvesNames() {
    QFETCH(QString, source);
    const Graph graph = loadShop(source.toStdString());
    const auto probe = std::ranges::find(graph.decls, "probe", &Decl::name);
    QVERIFY(probe != graph.decls.end());
    Decl decl = *probe;
    decl.access = Access::Public;
    QTEST(QString::fromStdString(dumpLine(decl)), "expected");
}

void ResolveTest::linksDeclarations() {
    const Graph graph =
        loadShop("extension Base.Box.Tag { public func late<T>(t: T, v: Value, k: UIKit.UIView) }\n"
                 "extension Base.Box { public struct Tag {} }\n"
                 "extension [Swift.Int] { public func sum() }\n"
                 "extension Combine.Just where Output : Swift.Sequence { public func f(e: Output.Element) }");
    const DeclId tag = graph.find("Shop.Base.Box.Tag");
    const DeclId late = graph.find("Shop.Base.Box.Tag.late(t:v:k:)");
    QCOMPARE(graph[tag].path, "Base.Box.Tag");
    QCOMPARE(graph[tag].owner, graph.find("Base.Box"));
    QCOMPARE(graph[late].owner, tag);
    QCOMPARE(graph.moduleOf(late).name, "Shop");
    QCOMPARE(membersOf(graph, tag), std::vector{late});
    QCOMPARE(spell(declaredType(graph, tag)), "Base.Box<Value>.Tag");
    QCOMPARE(graph[graph[late].parent].type, declaredType(graph, tag));
    QCOMPARE(graph[late].parameters[1].type, parameterType("Value"));
    QCOMPARE(graph[late].parameters[2].type, namedType("UIKit.UIView"));

    const Decl& sum = graph[graph.find("Shop.Swift.Array.sum()")];
    QCOMPARE(dumpLine(graph[sum.parent]), "extension Swift.Array<Element> where Element == Swift.Int");

    const Decl& foreign = graph[graph.find("Shop.Combine.Just.f(e:)")];
    QVERIFY(foreign.isApi && !foreign.owner);
    QCOMPARE(foreign.parameters[0].type, wrappedType(TypeKind::Member, parameterType("Output"), "Element"));
}

void ResolveTest::marksApis() {
    const Graph graph = loadShop(visibilityModule);
    QCOMPARE(apisOf(graph),
             (QStringList{"Shop.Cart", "Shop.Cart._underscored()", "Shop.Cart.Size", "Shop.Cart.Size.small", "Shop.P",
                          "Shop.P.required()", "Shop.Swift.String.shouted(times:)"}));
    const Decl& dependency = graph[graph.find("Base.Box")];
    QVERIFY(dependency.isVisible && !dependency.isApi);
}

void ResolveTest::givesIds() {
    std::string source = "public struct S<T> {}\npublic protocol P { func r() }\n";
    QStringList expected{"Shop.S", "Shop.P", "Shop.P.r()#()"};
    for (const auto& [line, id] : idCases) {
        source += cat(line, "\n");
        if (*id)
            expected << id;
    }
    const Graph graph = loadShop(source);
    QCOMPARE(apisOf(graph), expected);
    for (DeclId id{0}; id.index < graph.decls.size(); ++id.index)
        QVERIFY(graph[id].kind == DeclKind::Extension || graph.find(graph[id].id) == id);
}

void ResolveTest::idsDoNotDependOnOrder() {
    std::vector<std::string> lines{"public struct S<T> {}", "public protocol P { func r() }"};
    for (const auto& [line, id] : idCases)
        lines.emplace_back(line);
    const auto idsByText = [&] {
        std::vector<std::string> pairs;
        const Graph graph = loadShop(join(lines, "\n"));
        for (const Decl& decl : graph.decls)
            pairs.push_back(cat(decl.id, " ", decl.text));
        std::ranges::sort(pairs);
        return pairs;
    };
    const std::vector<std::string> first = idsByText();
    std::mt19937 random(3);
    for (int round = 0; round < 20; ++round) {
        std::ranges::shuffle(lines, random);
        QCOMPARE(idsByText(), first);
    }
}

void ResolveTest::findsConformances() {
    const Graph graph = loadShop(conformanceModule);
    QCOMPARE(conformanceNames(graph, "Shop.Child"), "Decodable Encodable Equatable Hashable? P");
    QCOMPARE(conformanceNames(graph, "Shop.Raw"), "Equatable Hashable RawRepresentable");
    QCOMPARE(conformanceNames(graph, "Shop.Payload"), "");
    QCOMPARE(conformanceNames(graph, "Shop.Q"), "Equatable P");
    QCOMPARE(spell(*superclassOf(graph, graph.find("Shop.Child"))), "Shop.Parent<Swift.Array<U>>");
    const Type q = declaredType(graph, graph.find("Shop.Q"));
    QVERIFY(refines(graph, q, "Shop.Q") && refines(graph, q, "Swift.Equatable") &&
            refines(graph, q, "Swift.AnyObject"));
    QVERIFY(!refines(graph, q, "Swift.Hashable"));
}

void ResolveTest::tellsUnknownSuperclassesFromProtocols() {
    const Graph graph = loadShop("@objc public class A : UIKit.UIView {}\n"
                                 "public class B : Kit.Base { override public init() }\n"
                                 "public class C : Combine.ObservableObject {}");
    QCOMPARE(superclassOf(graph, graph.find("Shop.A")), namedType("UIKit.UIView"));
    QCOMPARE(superclassOf(graph, graph.find("Shop.B")), namedType("Kit.Base"));
    QVERIFY(!superclassOf(graph, graph.find("Shop.C")));
    QCOMPARE(conformanceNames(graph, "Shop.A"), "");
    QCOMPARE(conformanceNames(graph, "Shop.C"), "ObservableObject");
}

void ResolveTest::substitutesAndLooksUp() {
    const Graph graph =
        loadShop("public func f<C>(x: (inout C, (a: C.SubSequence.Element, b: C.Iterator), C.Nope) -> C.Type)\n"
                 "public var bytes: [Swift.UInt8]\npublic var error: any Swift.Error");
    const Type& function = graph[graph.find("Shop.f(x:)")].parameters[0].type;
    const auto with = [&](const char* variable) {
        return substitute(graph, function, [&](const Type& type) {
            return type.name == "C" ? std::optional(graph[graph.find(variable)].type) : std::nullopt;
        });
    };
    QCOMPARE(describe(with("Shop.bytes")),
             "(inout [UInt8], (a: UInt8, b: IndexingIterator<[UInt8]>), [UInt8].Nope) -> [UInt8].Type");
    QCOMPARE(spell(with("Shop.error").children.back()), "(any Swift.Error).Type");
    QVERIFY(!memberType(graph, graph[graph.find("Shop.bytes")].type, "Nope"));
}

void ResolveTest::buildsGenericSignatures() {
    const Graph graph =
        loadShop("extension Swift.Set where Element : Swift.Error { public func f<U: Swift.Codable>() }\n"
                 "extension Swift.Sequence<Swift.Int> { public func g<U>() }");
    const auto signatureOf = [&](const char* id) {
        const GenericSignature signature = genericSignature(graph, graph.find(id));
        std::vector<std::string> parts;
        for (const GenericParameter& parameter : signature.parameters)
            parts.push_back(parameter.name);
        for (const Requirement& requirement : signature.requirements)
            parts.push_back(spell(requirement));
        return QString::fromStdString(join(parts));
    };
    QCOMPARE(signatureOf("Shop.Swift.Set.f()"),
             "Element, U, Element: Swift.Hashable, Element: Swift.Error, U: Swift.Decodable, U: Swift.Encodable");
    QCOMPARE(signatureOf("Shop.Swift.Sequence.g()"), "Self, U, Self: Swift.Sequence, Self.Element == Swift.Int");
}

void ResolveTest::replacesAnOutline() {
    const Graph graph =
        load({interface("Shop", "public var data: Foundation.Data"),
              interface("Foundation", "@_exported import FoundationEssentials", ModuleRole::Dependency)});
    QCOMPARE(std::ranges::count(graph.modules, "Foundation", &Module::name), 1);
    QCOMPARE(graph[graph.find("Shop.data")].type.decl, graph.find("FoundationEssentials.Data"));
    QVERIFY_THROWS_EXCEPTION(Failure, load({interface("Shop", ""), interface("Shop", "")}));
}

void ResolveTest::refusesWhatNeverEnds_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("error");
    const auto row = [](const char* name, const std::string& source, const char* error) {
        QTest::newRow(name) << QString::fromStdString(source) << error;
    };
    row("class cycle", "class A : Shop.B {}\nclass B : Shop.A {}", "inherits from itself");
    row("superclasses", chain("class A%2 : A%1 {}", 5000), "inheritance is deeper than the limit");
    row("refinements", chain("protocol P%1 : P%2 {}", 5000), "inheritance is deeper than the limit");
    row("stored structs", chain("struct S%1 { var next: S%2 }", 5000), "storage is deeper than the limit");
    row("alias chain", chain("typealias A%1 = A%2", 5000), "deeper than the limit");
    row("deepening aliases", chain("typealias A%2 = [A%1]", 5000), "nested more than 100 deep");
    row("doubling aliases", chain("typealias A%2 = (A%1, A%1)", 60), "expand to more than the limit");
    row("doubling arguments",
        "typealias A<T> = (T, T)\nvar x: " +
            (QString("A<").repeated(40) + "Int" + QString(">").repeated(40)).toStdString(),
        "expand to more than the limit");
    row("long name", "struct " + std::string(3000, 'A') + " {}", "longer than the limit");
}

void ResolveTest::refusesWhatNeverEnds() {
    QFETCH(QString, source);
    QFETCH(QString, error);
    try {
        loadShop(source.toStdString());
        QFAIL("it loaded");
    } catch (const Failure& failure) {
        QCOMPARE(failure.diagnostics.at(0).file, "Shop.swiftinterface");
        QVERIFY(failure.diagnostics[0].line > 1);
        QVERIFY2(QString(failure.what()).contains(error), failure.what());
    }
}

void ResolveTest::canBeCancelled() {
    Job job;
    job.onProgress = [&](const Progress& progress) { job.isCancelled = progress.stage == "resolve"; };
    QVERIFY_THROWS_EXCEPTION(Cancelled, loadGraphFromText({interface("Shop", "")}, job));
}

void ResolveTest::scrambledInterfacesLoadSoundlyOrFail() {
    std::mt19937 random(4);
    int loaded = 0;
    for (int round = 0; round < 200; ++round) {
        std::string source = conformanceModule;
        for (int part = 0; part < 4; ++part)
            source += cat(resolveCases[random() % std::size(resolveCases)].source, "\n");
        QStringList words = QString::fromStdString(source).split(' ');
        for (int swap = 0; swap < 3; ++swap)
            words.swapItemsAt(random() % words.size(), random() % words.size());
        try {
            const Graph graph = loadGraphFromText(
                {interface("Shop", words.join(' ').toStdString()), interface("Base", baseModule)}, {});
            QCOMPARE(firstMalformed(graph).c_str(), "");
            ++loaded;
        } catch (const Failure& failure) {
            QVERIFY(failure.diagnostics.at(0).line > 0);
        }
    }
    QVERIFY(loaded > 150);
}

QTEST_APPLESS_MAIN(ResolveTest)
#include "resolve_test.moc"
