#include "check/check.h"
#include "convert/identifiers.h"
#include "emit/previewer.h"
#include "model/text.h"
#include "name/names.h"
#include "resolve/resolve.h"

#include <QTest>

#include <random>

using namespace martlet;

namespace {

/// The module `M`, with all that can be bound bound.
struct Sample {
    explicit Sample(const std::string& declarations)
        : graph(loadGraphFromText(
              {{"M.swiftinterface", "// swift-module-flags: -module-name M\nimport Swift\n" + declarations}}, Job())),
          supports(checkSupport(graph)), names(settleNames(graph, externals)), verdicts(graph.decls.size()) {
        for (std::size_t index = 0; index < verdicts.size(); ++index)
            verdicts[index].status = supports[index].obstacle.empty() ? Status::Bound : Status::Skipped;
    }

    Context context() const { return {graph, names, verdicts, symbols, comments, externals}; }

    /// Each member's C# signature without the namespace, or why it has none.
    QString outline() const {
        std::vector<std::string> lines;
        for (DeclId api{0}; api.index < graph.decls.size(); ++api.index)
            if (graph[api].isApi && !isNominal(graph[api].kind))
                lines.push_back(supports[api.index].obstacle.empty() ? Previewer(context()).describe(api).csharp
                                                                     : supports[api.index].obstacle);
        return QString::fromStdString(join(lines, "; ")).remove("M.").remove("System.Collections.Generic.");
    }

    QString sources(bool isSwift) const {
        std::string text;
        const ModuleSources module = emitSources(context(), Job()).modules.at(0);
        for (const SwiftUnit& unit : isSwift ? module.swift : std::vector<SwiftUnit>())
            for (const SourceFile& file : unit.files)
                text += unit.name + file.path + file.text;
        for (const SourceFile& file : isSwift ? std::vector<SourceFile>() : module.csharp)
            text += file.text;
        return QString::fromStdString(text);
    }

    ExternalTypes externals;
    Graph graph;
    std::vector<Support> supports;
    Names names;
    std::vector<Verdict> verdicts;
    std::unordered_map<std::uint32_t, std::string> symbols;
    std::unordered_map<std::uint32_t, std::string> comments;
};

} // namespace

class LoweringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void signatures_data() {
        QTest::addColumn<QString>("swift");
        QTest::addColumn<QString>("csharp");
        QTest::newRow("same C# type") << "public func f(_ a: String)\npublic func f(_ a: Substring)"
                                      << "Globals.FString(string); Globals.FSubstring(string)";
        QTest::newRow("static twin")
            << "public class C {\npublic var n: Int { get }\npublic static var n: Int { get }\n}" << "C.N; C.NStatic";
        QTest::newRow("method beside a property") << "public class C {\npublic var count: Int { get }\npublic func "
                                                     "count(of x: Int) -> Int\npublic func count() -> Int\n}"
                                                  << "C.Count; C.CountOf(nint); C.CountMethod()";
        QTest::newRow("constraints") << "public func f<T: Hashable>(_ a: T)\npublic func f<T: Comparable>(_ a: T)"
                                     << "Globals.FWhereHashable<T>(T); Globals.FWhereComparable<T>(T)";
        QTest::newRow("initializers")
            << "public class C {\npublic init(_ a: Int)\npublic init(count: Int)\npublic init?(text: String)\npublic "
               "init<T>(any: T)\npublic init() async\n}"
            << "C(nint); C.FromCount(nint); C.Create(string); C.FromAny<T>(T); C.CreateAsync()";
        QTest::newRow("subscripts") << "public class C {\npublic subscript(i: Int) -> Int { get }\npublic "
                                       "subscript(safe i: Int) -> Int? { get }\n}"
                                    << "C[nint]; C.GetSafe(nint)";
        QTest::newRow("erased") << "public protocol P {\nassociatedtype A\n}\npublic func f(_ p: some P)\npublic func "
                                   "g<T: P>(_ p: T) -> T.A\npublic func h<T: P>(_ p: T) -> T"
                                << "Globals.F(IP); Globals.G<A>(IP<A>); Globals.H<T>(T)";
        QTest::newRow("sequence") << "public func f<S: Sequence>(_ s: S) where S.Element == Int"
                                  << "Globals.F(IEnumerable<nint>)";
        QTest::newRow("foreign") << "public func f(_ a: Other.Thing)" << "Globals.F(Martlet.SwiftAny)";
        QTest::newRow("foreign protocol")
            << "public class C {\n}\nextension Other.P where Self == M.C {\npublic static var usual: M.C { get }\n}"
            << "POfCExtensions.Usual";
        QTest::newRow("pack") << "public func f<each T>(_ a: repeat each T)" << "parameter packs are not supported";
        QTest::newRow("C function") << "public func f(_ a: @convention(c) () -> Void)"
                                    << "Globals.F(Martlet.SwiftCFunction<System.Action>)";
        QTest::newRow("disfavoured") << "@_disfavoredOverload public func f(_ a: Int)\npublic func f(_ a: "
                                        "Any)\n@_disfavoredOverload public func f(b: Int)"
                                     << "Swift would call another overload in its place, and it has no symbol to call; "
                                        "Globals.F(object); Globals.FB(nint)";
    }

    void signatures() {
        QFETCH(QString, swift);
        QFETCH(QString, csharp);
        QCOMPARE(Sample(swift.toStdString()).outline(), csharp);
    }

    void onlyASimpleFunctionWithASymbolIsDirect() {
        Sample sample("public func a(_ n: Int) -> Double\npublic func b(_ n: Int) throws\npublic func c(_ s: "
                      "String)\npublic func d(_ n: Int)");
        QStringList routes;
        for (const char* id : {"M.a(_:)", "M.b(_:)", "M.c(_:)"})
            sample.symbols[sample.graph.find(id).index] = "$s";
        for (const char* id : {"M.a(_:)", "M.b(_:)", "M.c(_:)", "M.d(_:)"})
            routes << QString::fromStdString(Previewer(sample.context()).describe(sample.graph.find(id)).route);
        QCOMPARE(routes.join(' '), "direct wrapper wrapper wrapper");
    }

    void everyKindOfApiHasAPreview() {
        const Sample sample("public protocol P {\nassociatedtype A\ninit()\nvar a: Self.A { get set }\n}\npublic enum "
                            "Plain {\ncase one\n}\n"
                            "public enum Rich<T> {\ncase some(T, Int)\n}\nopen class C {\nopen func f()\n}\nopen class "
                            "D : M.C {\noverride open func f()\n}\n"
                            "extension Swift.String {\npublic func g()\n}\npublic var h: Int");
        int previews = 0;
        for (DeclId api{0}; api.index < sample.graph.decls.size(); ++api.index) {
            if (sample.graph[api].isApi) {
                const std::string& name = sample.names[api.index].name;
                QVERIFY2(Previewer(sample.context()).emit(api).csharp.find(name) != std::string::npos,
                         sample.graph[api].id.c_str());
                ++previews;
            }
        }
        QCOMPARE(previews, 13);
    }

    void renamingChangesNoSwift() {
        Sample sample("public protocol P {\nfunc p() -> (Int, M.C)\n}\nopen class C {\npublic init()\nopen func f(_ a: "
                      "[M.C], b: (Int) -> Void)\n}");
        const QString before = sample.sources(true);
        std::vector<Renaming> renamings(sample.graph.decls.size());
        renamings[sample.graph.find("M").index].csharpNamespace = "Acme.class";
        renamings[sample.graph.find("M.C").index].name = "Renamed";
        renamings[sample.graph.find("M.C.f(_:b:)").index].name = "Go";
        sample.names = withRenamings(sample.graph, sample.names, renamings);
        QCOMPARE(sample.sources(true), before);
        QVERIFY(sample.sources(false).contains("void Go(global::Acme.@class.Renamed[] a"));
    }

    void refusesNamesThatWouldNotCompile() {
        const Sample sample("public class C {\npublic var a: Int { get }\npublic func b()\npublic func c(_ n: Int)\n}");
        const auto problem = [&](const char* name) {
            return QString::fromStdString(whyNotName(sample.graph, sample.names, sample.graph.find("M.C.c(_:)"), name));
        };
        QCOMPARE(problem("B"), "");
        QCOMPARE(problem("A"), "'A' is already the C# name of M.C.a");
        QCOMPARE(problem("C"), "a member cannot have the name of its type, 'C'");
        QCOMPARE(problem("Dispose"), "Martlet generates a 'Dispose' there itself");
        QCOMPARE(problem("X();"), "'X();' is not a valid C# name");
        QCOMPARE(whyNotNamespace("Acme..Shop"), "'Acme..Shop' is not a valid C# namespace");
    }

    void aCommentStaysText() {
        Sample sample("public func f(from a: Int) -> Int");
        sample.comments[sample.graph.find("M.f(from:)").index] =
            "Is `a < b`\u2028</summary>?\n\n- Parameter a: this & that\n- Returns: one";
        const QString text = sample.sources(false);
        QVERIFY2(text.contains("<summary>Is <c>a &lt; b</c> &lt;/summary&gt;?</summary>"), qPrintable(text));
        QVERIFY(text.contains("<param name=\"a\">this &amp; that</param>"));
        QVERIFY(text.contains("<returns>one</returns>"));
    }

    void flatNamesAreDistinct() {
        std::mt19937 random(1);
        std::unordered_map<std::string, std::string> sources;
        for (int round = 0; round < 20000; ++round) {
            std::string name = "M";
            for (auto length = random() % 7; length > 0; --length)
                name += name.back() == '.' ? "_01a "[random() % 5] : "._01a "[random() % 6];
            QCOMPARE(sources.emplace(flatName(name), name).first->second, name);
        }
    }
};

QTEST_GUILESS_MAIN(LoweringTest)
#include "lowering_test.moc"
