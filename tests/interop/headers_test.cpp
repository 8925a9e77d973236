#include "bound.h"
#include "support/hash.h"

#include <random>

using namespace martlet;

class HeadersTest : public QObject {
    Q_OBJECT

    Bench m_bench; ///< shared, so that the runtime is compiled once

    void write(const Files& files) const { m_bench.box.write("project", files); }

    std::string failureToBuild(const std::string& keys) {
        return failureOf([&] { m_bench.build(keys); });
    }

    /// What Swift makes of an Objective-C declaration.
    QString importOf(const std::string& id) const {
        return QString::fromStdString(linesIn(m_bench.decl(id).text).back()).remove("@objc ").remove("Swift.");
    }

    QString parentOf(const std::string& id) const {
        const Graph& graph = graphOf(*m_bench.library);
        const Api& api = *std::ranges::find(apisOf(*m_bench.library), graph.find(m_bench.decl(id).id), &Api::decl);
        return QString::fromStdString(cat(api.kind, " in ", graph[api.parent].id));
    }

private Q_SLOTS:
    void showsObjectiveCWithoutTheSdk() {
        copyTree("tests/interop/fixtures", m_bench.box.path("project"));
        // A framework without a binary says nothing of its target, but a module beside it does.
        write({{"Phone.swiftinterface", "// swift-module-flags: -target arm64-apple-ios15.0 -module-name Phone\n"}});
        m_bench.open(R"("inputs": ["Phone.swiftinterface", "Kiosk.framework"])");
        for (const std::string& warning : m_bench.job.diagnostics)
            VERIFY_HOLDS(warning, "binary");
        QCOMPARE(parentOf("Kiosk.KSKStand"), "class in Kiosk");
        QCOMPARE(parentOf("Kiosk.KSKStandDelegate"), "protocol in Kiosk");
        QCOMPARE(parentOf("Kiosk.KSKStand.(Cleaning)"), "category in Kiosk.KSKStand");
        QCOMPARE(parentOf("Kiosk.KSKStand.sweep()"), "method in Kiosk.KSKStand.(Cleaning)");
        QCOMPARE(parentOf("Kiosk.Foundation.NSString.ksk_headline()"), "method in Kiosk.Foundation.NSString.(Kiosk)");
        QCOMPARE(m_bench.fateOf("Kiosk.Mood.KSKMoodBusy"), "Kiosk.KSKMood.KSKMoodBusy");
        QCOMPARE(m_bench.fateOf("Kiosk.KSKStand.log(_:)"), "it takes a variable number of arguments");
        QVERIFY(!graphOf(*m_bench.library).find("Kiosk.KSKSecret"));
        for (const char* hidden : {"new()", "hidden()", "onTheMac()"})
            QVERIFY(!m_bench.decl(cat("Kiosk.KSKStand.", hidden)).isApi);

        const std::map<std::string, const char*> imports{
            {"", "@objc(KSKStand) open class KSKStand : UIKit.UIView, UIKit.UIScrollViewDelegate"},
            {".shared", "open class var shared: Kiosk.KSKStand { get }"},
            {".delegate", "open var delegate: (any Kiosk.KSKStandDelegate)? { get set }"},
            {".isOpen", "open var isOpen: Bool { get }"},
            {".mood", "open var mood: Kiosk.Mood { get set }"},
            {".insets", "open var insets: UIKit.UIEdgeInsets { get set }"},
            {".urlTable", "open var urlTable: [String: [Foundation.URL]] { get set }"},
            {".init(name:color:)", "public init(name: String, color: UIKit.UIColor?)"},
            {".init(url:)", "public convenience init(url: Foundation.URL)"},
            {".add(_:)", "open func add(_ image: UIKit.UIImage)"},
            {".dismiss(animated:)", "open func dismiss(animated: Bool)"},
            {".load(from:)", "open func load(from url: Foundation.URL)"},
            {".failWithError(_:)", "open func failWithError(_ error: (any Error))"},
            {".addDelegate(_:)", "open func addDelegate(_ delegate: (any Kiosk.KSKStandDelegate))"},
            {".move(to:)", "open func move(to point: CoreFoundation.CGPoint)"},
            {".sellItem(_:completion:)", "@available(iOS 15.0, *) @available(macOS 12.0, *) open func sellItem(_ item: "
                                         "String, completion: @escaping (Bool, (any Error)?) -> Void)"},
            {".receipt(for:)", "open func receipt(`for` date: Foundation.Date) throws -> Foundation.Data"},
            {".close()", "open func close() throws"},
            {".stock(with:)", "open func stock(with thing: Any)"},
            {"Delegate.stand(_:didSellItemAt:)", "func stand(_ stand: Kiosk.KSKStand, didSellItemAt index: Int)"},
            {"Delegate.standShouldClose(_:)", "optional func standShouldClose(_ stand: Kiosk.KSKStand) -> Bool"}};
        for (const auto& [member, swift] : imports)
            QCOMPARE(importOf("Kiosk.KSKStand" + member), swift);
        QCOMPARE(importOf("Kiosk.KSKShelf.subscript(_:)"), "open subscript(_ index: UInt) -> Item { get }");
        QCOMPARE(importOf("Kiosk.KSKErrorDomain"), "public var KSKErrorDomain: String { get }");
    }

    void rulesReachCategoriesAndTags() {
        copyTree("tests/interop/fixtures", m_bench.box.path("project"));
        m_bench.open(
            R"j("headers": {"Stall": {"headers": ["Kiosk.framework/Modules/module.modulemap"], "flags": ["-F."]}},
                        "rules": [{"match": "Stall.KSKStand.(Cleaning)", "include": false}])j");
        QCOMPARE(m_bench.fateOf("Stall.KSKStand.sweep()"), "excluded by the rule 'Stall.KSKStand.(Cleaning)'");
        QVERIFY(m_bench.fateOf("Stall.KSKStand.close()").contains("built for an Apple target"));
        QCOMPARE(m_bench.fateOf("Stall.KSKGoods"), "Stall.KSKGoods");
    }

    void startsNothingForSwiftAlone() {
        write(
            {{"Pure.framework/Modules/Pure.swiftmodule/arm64-apple-ios.swiftinterface",
              "// swift-module-flags: -target arm64-apple-ios15.0 -module-name Pure\npublic func f(_ a: Pure.Gone)\n"},
             {"Pure.framework/Modules/module.modulemap", "framework module Pure { umbrella header \"Pure.h\" }"},
             {"Pure.framework/Headers/Pure-Swift.h", "@interface A\n@end"},
             {"Pure.framework/Headers/Pure.h", "// int a;\n#import <UIKit/UIKit.h>\n#define FOUNDATION_EXPORT extern\n"
                                               "FOUNDATION_EXPORT double PureVersionNumber;\n"}});
        m_bench.open(R"("inputs": ["Pure.framework"])");
        QCOMPARE(shown(m_bench.job.commands), "");
    }

    void skipsWhatCannotCrossAndBindsTheRest() {
        write({{"odd.h",
                "\xEF\xBB\xBF/** caf\xE9 */\r\nint odd_print(const char *, ...);\r\nlong double odd_wide(void);\r\n"
                "void odd_each(void (^block)(void));\r\nstruct odd { int size; char rest[]; };\r\nint "
                "odd_absent(void);\r\n"
                "static inline int odd_through(void) { return odd_absent(); }\r\n"
                "static inline int odd_fine(struct odd *o) { return o->size; }\r\n"}});
        for (const bool isCached : {false, true}) {
            m_bench.build(R"("headers": {"Odd": {"headers": ["odd.h"]}})");
            QCOMPARE(m_bench.job.commands.empty(), isCached);
        }
        QCOMPARE(m_bench.fateOf("Odd.odd_print(_:)"), "it takes a variable number of arguments");
        QCOMPARE(m_bench.fateOf("Odd.odd_wide()"), "C# has nothing like the C type long double");
        QCOMPARE(m_bench.fateOf("Odd.odd.rest"), "an array of unknown length cannot be part of a C# struct");
        QCOMPARE(m_bench.fateOf("Odd.odd_absent()"), "no library has the symbol odd_absent");
        QCOMPARE(m_bench.fateOf("Odd.odd_through()"), "no library has the symbol odd_absent");
        QCOMPARE(m_bench.fateOf("Odd.odd_fine(_:)"), "Odd.Globals.odd_fine(Martlet.CPointer<Odd.odd>)");
    }

    void compilesAgainOnlyWhatChanged_data() {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("gcc") << "cc";
        QTest::newRow("clang") << "clang-19";
        m_bench.box.script("bin/mute-cc", R"(exec env -i PATH="$PATH" cc "$@")");
        QTest::newRow("one that lists no headers") << "mute-cc";
    }

    void compilesAgainOnlyWhatChanged() {
        QFETCH(QString, compiler);
        write({{"api.h", "int one(void), two(void);"},
               {"one.c", "#include \"in ner/outer.h\"\nint one(void) { return VALUE; }"},
               {"two.c", "int two(void) { return 2; }"},
               {"in ner/outer.h", "#include \"value.h\""},
               {"in ner/value.h", "#define VALUE 1"}});
        const auto compiled = [&](const std::string& flag) {
            m_bench.build(cat(
                R"("headers": {"Api": {"headers": ["api.h"], "sources": ["one.c", "two.c"], "command": [")",
                compiler.toStdString(), R"(", ")", flag, R"(", "-fPIC", "-c", "__SOURCES__", "-o", "__OUTPUT__"]}})"));
            return QString(m_bench.ran("one.c").empty() ? "" : "one ") + (m_bench.ran("two.c").empty() ? "" : "two");
        };
        QCOMPARE(compiled("-O1"), "one two");
        const std::string first = hashOfContents(m_bench.box.path("out/lib"));
        compiled("-O1");
        QCOMPARE(shown(m_bench.job.commands), "");
        write({{"in ner/value.h", "#define VALUE 9"}});
        QCOMPARE(compiled("-O1"), "one ");
        QVERIFY(hashOfContents(m_bench.box.path("out/lib")) != first);
        write({{"in ner/value.h", "#define VALUE 1"}});
        QCOMPARE(compiled("-O1"), "");
        QCOMPARE(hashOfContents(m_bench.box.path("out/lib")), first);
        write({{"two.c", "int two(void) { return 3; }"}});
        QCOMPARE(compiled("-O1"), "two");
        QCOMPARE(compiled("-O2"), "one two");
    }

    void saysWhatIsWrongWithATag() {
        write({{"bad.h", "\nint f(unknown_t x);"},
               {"a.h", "int a(void);"},
               {"b.h", "int b(void);"},
               {"a.c", "int b(void);\nint a(void) { return b(); }"},
               {"b.c", "int b(void) { return 1; }"},
               {"broken.c", "\n\nint a(void) { return missing; }"}});
        const auto withA = [&](const std::string& keys) {
            return failureToBuild(cat(R"("headers": {"A": {)", keys, "}}"));
        };
        VERIFY_HOLDS(withA(R"("headers": ["bad.h"])"), "bad.h:2:7: error: unknown type name 'unknown_t'");
        VERIFY_HOLDS(withA(R"("headers": ["nowhere.h"])"),
                     "p.martlet.json: error: the headers of A: 'nowhere.h' file not found");
        VERIFY_HOLDS(withA(R"("headers": ["a.h"], "sources": ["gone.c"])"), "gone.c: error: there is no such file");
        VERIFY_HOLDS(withA(R"("headers": ["a.h"], "sources": ["broken.c"])"), "broken.c:3:22: error:");
        VERIFY_HOLDS(withA(R"("headers": ["a.h"], "link": ["nonesuch"])"), "-lnonesuch");
        VERIFY_HOLDS(
            withA(R"("headers": ["a.h"], "sources": ["a.c"], "command": ["nocc", "__SOURCES__", "__OUTPUT__"])"),
            "there is no program called 'nocc'");
        VERIFY_HOLDS(withA(R"("headers": ["a.h"], "sources": ["a.c"]}, "B": {"headers": ["b.h"], "sources": ["b.c"])"),
                     R"(the tag A uses the symbol b, which it does not link; B has it, so add "B" to the "link" of A)");
        VERIFY_HOLDS(withA(R"("headers": ["a.h"], "link": ["B"]}, "B": {"headers": ["b.h"], "link": ["A"])"),
                     "the tags A and B link each other");
        VERIFY_HOLDS(failureToBuild(R"("headers": {"Swift": {"headers": ["a.h"]}})"),
                     "the tag Swift needs another name");
    }

    void plansTheShimsForEachOfApplesArchitectures() {
        write({{"twice.h", "static inline int twice(int x) { return 2 * x; }"}});
        m_bench.open(R"("headers": {"Twice": {"headers": ["twice.h"]}}, "targets": ["macos"])");
        BuildOptions options{m_bench.box.path("out")};
        options.isDryRun = true;
        const std::string plan = valueOf(build(m_bench.binding, options, m_bench.job)).plan;
        for (const char* part :
             {"clang -target arm64-apple-macos", "clang -target x86_64-apple-macos",
              "@rpath/TwiceMartletC.framework/Versions/A/TwiceMartletC", "# merge: lib/TwiceMartletC.xcframework"})
            VERIFY_HOLDS(plan, part);
        m_bench.build(R"("headers": {"Twice": {"headers": ["twice.h"]}}, "targets": ["macos"])", false);
        VERIFY_HOLDS(readFile(m_bench.box.path("out/csharp/Twice/Twice.csproj")), "lib/TwiceMartletC.xcframework");
    }

    void damagedHeadersAndMapsAreReadOrRefused() {
        const std::string header = readFile("tests/interop/fixtures/Kiosk.framework/Headers/KSKStand.h") +
                                   readFile("tests/e2e/cases/headers/c/kit.h");
        const std::string map = "module Bits [system] { /* a */ header \"bits.h\" // b\n link \"m\" export * }";
        std::mt19937 random(1 + qEnvironmentVariableIntValue("MARTLET_SEED"));
        for (int round = 0; round < 12; ++round) {
            Files files{{"bits/bits.h", header}, {"bits/module.modulemap", map}};
            std::string& text = files[round % 3 == 0 ? "bits/module.modulemap" : "bits/bits.h"];
            for (int cut = 0; cut < 3; ++cut)
                text.erase(random() % text.size(), random() % 12);
            write(files);
            const std::string errors = failureOf(
                [&] { m_bench.build(R"("headers": {"Bits": {"headers": ["bits/module.modulemap"]}})", false); });
            QVERIFY2(errors.find("interop module") == std::string::npos && errors.find("internal") == std::string::npos,
                     errors.c_str());
        }
    }

    void buildsAMixedFolderInOrderAndKeepsThePlan() {
        write({{"Mix/mix.h", "int mix(void);"},
               {"Mix/mix.c", "#include \"Mix-Swift.h\"\nint mix(void) { return stir(); }"},
               {"Mix/Mix.swift",
                "@_cdecl(\"stir\") public func stir() -> Int32 { 1 }\npublic func both() -> Int32 { mix() }"}});
        for (const bool isCached : {false, true}) {
            m_bench.build(R"("inputs": ["Mix"])");
            QCOMPARE(m_bench.job.commands.empty(), isCached);
            Words actions;
            for (const PlanStep& step : buildPlanOf(*m_bench.binding))
                actions.push_back(step.action);
            QCOMPARE(join(actions), "module map, Swift and its header, C, link, public module map, shims, link shims");
            VERIFY_HOLDS(buildPlanOf(*m_bench.binding)[2].command, "-c mix.c");
            VERIFY_HOLDS(readFile(buildPlanOf(*m_bench.binding)[4].command), "header \"Mix/Mix-Swift.h\"");
        }
        const std::vector<Symbol>& symbols = inventoriesOf(*m_bench.library).at(0).symbols;
        QCOMPARE(graphOf(*m_bench.library)[std::ranges::find(symbols, "mix", &Symbol::mangled)->decl].id, "Mix.mix()");

        for (const char* outside : {"#define VALUE 2", "#define VALUE 3"}) {
            write(
                {{"Mix/mix.c", "#include \"../outside.h\"\nint mix(void) { return VALUE; }"}, {"outside.h", outside}});
            m_bench.open(R"("inputs": ["Mix"])");
            QVERIFY(m_bench.ran("Mix.swift").empty() && !m_bench.ran("mix.c").empty());
        }
    }

    void refusesABridgingHeaderBesideAnUnderlyingModule() {
        write({{"Both/a.swift", ""}, {"Both/bridge.h", ""}, {"Both/include/module.modulemap", ""}});
        VERIFY_HOLDS(
            failureToBuild(R"("inputs": ["Both"], "bridgingHeaders": {"Both": "bridge.h"})"),
            "Both asks for both a bridging header (bridge.h) and an underlying module (include/module.modulemap)");
        VERIFY_HOLDS(failureToBuild(R"("inputs": ["Both"], "bridgingHeaders": {"Both": "other.h"})"),
                     "the bridging header other.h is no header in the folder");
    }

    void bindsThePackagesCTypesThatSwiftMentions() {
        write({{"Pack/Package.swift", R"(// swift-tools-version:5.9
import PackageDescription
let package = Package(name: "Pack", products: [.library(name: "Pack", targets: ["Pack"])], targets: [
    .target(name: "CBox"), .target(name: "CUnseen"), .systemLibrary(name: "CZip"),
    .target(name: "Pack", dependencies: ["CBox", "CUnseen", "CZip"])]))"},
               {"Pack/Sources/CBox/include/box.h", "typedef struct box_s { int side; } box;\nint box_volume(box b);"},
               {"Pack/Sources/CBox/box.c",
                "#include \"box.h\"\nint box_volume(box b) { return b.side * b.side * b.side; }"},
               {"Pack/Sources/CUnseen/include/unseen.h", "struct unseen { int a; };"},
               {"Pack/Sources/CUnseen/unseen.c", ""},
               {"Pack/Sources/CZip/module.modulemap", R"(module CZip [system] { header "shim.h" link "z" export * })"},
               {"Pack/Sources/CZip/shim.h", "#include <zlib.h>\nstatic inline int zip_ok(void) { return Z_OK; }"},
               {"Pack/Sources/Pack/Pack.swift", R"(import CBox
import CUnseen
import CZip
public func volume(_ b: box_s) -> Int32 { box_volume(b) }
public func left(_ stream: z_streamp, _ limit: uInt) -> uInt { min(stream.pointee.avail_in, limit) }
public final class Holder { private var value = unseen() })"}});
        m_bench.build(R"("inputs": ["Pack"])");
        QCOMPARE(m_bench.fateOf("Pack.volume(_:)"), "Pack.Globals.Volume(CBox.box)");
        QCOMPARE(m_bench.fateOf("Pack.left(_:_:)"), "Pack.Globals.Left(Martlet.SwiftPointer<CZip.z_stream>, uint)");
        QVERIFY(!graphOf(*m_bench.library).find("CUnseen") && !graphOf(*m_bench.library).find("CBox.box_volume(_:)"));
        QCOMPARE(shown(m_bench.job.diagnostics), "");
    }
};

QTEST_GUILESS_MAIN(HeadersTest)
#include "headers_test.moc"
