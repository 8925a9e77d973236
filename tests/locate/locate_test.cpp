#include "locate/skim.h"
#include "located.h"
#include "toolchain/toolchain.h"

using namespace martlet;

class LocateTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    /// As a vendor would ship it.
    void prebuild(const std::string& folder, const std::string& module, const std::string& source, Words flags) {
        m_box.write("sources", {{module + ".swift", source}});
        append(flags,
               {"-emit-library", "-emit-module", "-module-name", module, m_box.path("sources/" + module + ".swift")});
        runIn(m_box.write(folder, {}), "swiftc", flags);
    }

private Q_SLOTS:
    void initTestCase() {
        prebuild("deps", "Low", "public struct Coin { public init() {} }",
                 {"-enable-library-evolution", "-emit-module-interface", "-swift-version", "5",
                  "-no-verify-emitted-module-interface"});
        prebuild("binary", "High", "import Low\npublic func mint(count: Int = 3) -> Coin { Coin() }",
                 {"-I", m_box.path("deps"), "-L", m_box.path("deps"), "-lLow"});
    }

    void skimsImports() {
        QCOMPARE(shown(importsIn("\xEF\xBB\xBFimport A; import struct B.Thing\r\n@_exported public import `C`\n"
                                 "  @_spi(X) import D.Sub // why\n// import No\nlet important = 1\nimport")),
                 "A B C D");
    }

    void compilesFoldersThatImportEachOther() {
        const std::string top = m_box.write(
            "top-level", {{"deep/a b.swift", "\xEF\xBB\xBFimport Base\r\npublic func top() -> Int { base() }\r\n"},
                          {".hidden/x.swift", "?"},
                          {"out/.martlet-files", ""},
                          {"out/swift/x.swift", "?"}});
        const std::string base =
            m_box.write("Base", {{"-b.swift", "public func base() -> Int { .random(in: 1...2) }"}});
        const Files before = contentsOf(top);
        const Inputs inputs = locatePaths({top, base});
        QCOMPARE(summaryOf(inputs), "Base:i:libBase.so top_level:i:libtop_level.so");
        QCOMPARE(namesOf(inputs.runtimeFiles), "libBase.so libtop_level.so");
        VERIFY_HOLDS(readFile(inputs.modules[1].interfacePath), "public func top() -> Swift");
        QCOMPARE(contentsOf(top), before);
        QVERIFY(!runsProjectCode({.inputs = {top}}));

        Recorder again;
        locatePaths({base + "/", top}, again);
        QCOMPARE(shown(again.commands), "");
        m_box.write("top-level", {{"more.swift", "public let more = 1"}});
        VERIFY_HOLDS(readFile(locatePaths({top, base}, again).modules[1].interfacePath), "public let more");
        QCOMPARE(again.commands.size(), 1U);
    }

    void compilesCAmongTheSwift() {
        const Inputs inputs =
            locatePaths({m_box.write("Mixed", {{"m.swift", "public func twice() -> Int32 { once() * 2 }"},
                                               {"c/once.h", "int once(void);"},
                                               {"c/once.c", "#include \"once.h\"\nint once(void) { return 1; }"}})});
        QVERIFY(holds(readExports(inputs.modules.at(0).libraryPath), "once"));
    }

    void givesThePlaceOfAnError() {
        const std::string folder = m_box.write("Broken", {{"sub/b.swift", "\npublic func f( {}\n"}});
        VERIFY_HOLDS(failureToLocate({.inputs = {folder}}), folder + "/sub/b.swift:2:16: error: expected");
        const Setting path("PATH", "");
        VERIFY_HOLDS(failureToLocate({.inputs = {folder}}), "swiftc is not on PATH");
    }

    void needsNoToolchainForAnInterface() {
        const Setting path("PATH", "");
        for (const char* input : {"deps/Low.swiftinterface", "deps/Low.swiftmodule", "deps/libLow.so"})
            QCOMPARE(summaryOf(locatePaths({m_box.path(input)})), "Low:i:libLow.so");
        copyTree(m_box.path("deps/Low.swiftinterface"), m_box.path("apart/renamed.swiftinterface"));
        copyTree(m_box.path("deps/libLow.so"), m_box.path("libs/libproduct.so"));
        const std::string interface = m_box.path("apart/renamed.swiftinterface");
        Recorder job;
        const Inputs alone = locatePaths({interface}, job);
        QCOMPARE(summaryOf(alone), "Low:i");
        QVERIFY(isFile(alone.modules[0].importFlags.at(1) + "/Low.swiftinterface"));
        VERIFY_HOLDS(job.diagnostics.at(0), "has no binary");
        QCOMPARE(summaryOf(locate({.inputs = {interface}, .libraryPaths = {m_box.path("deps")}}, job)),
                 "Low:i:libLow.so");
        QCOMPARE(summaryOf(locatePaths({m_box.path("libs/libproduct.so"), interface})), "Low:i:libproduct.so");
        QCOMPARE(summaryOf(locatePaths({m_box.path("libs/libproduct.so")})), "product:libproduct.so");
    }

    void printsTheInterfaceOfABinaryModule() {
        const Project project{.inputs = {m_box.path("binary/High.swiftmodule")}, .importPaths = {m_box.path("deps")}};
        const Inputs inputs = locate(project, Job());
        QCOMPARE(summaryOf(inputs), "(Low):i:libLow.so High:i:libHigh.so");
        VERIFY_HOLDS(readFile(inputs.modules[1].interfacePath), "Int = 3) -> Low");

        const Setting path("PATH", "");
        VERIFY_HOLDS(failureToLocate(project),
                     "High.swiftmodule: error: this module has no .swiftinterface, and only Swift version");
        Recorder job;
        const Inputs symbols =
            locate({.inputs = {m_box.path("binary/libHigh.so")}, .libraryPaths = {m_box.path("deps")}}, job);
        QCOMPARE(summaryOf(symbols), "High:libHigh.so");
        QCOMPARE(namesOf(symbols.runtimeFiles), "libHigh.so libLow.so");
        VERIFY_HOLDS(job.diagnostics.at(0), "warning: this module has no .swiftinterface");
    }

    void doesWithoutAPrivateImportButNotAPublicOne() {
        const std::string hidden = m_box.write(
            "hidden", {{"module.modulemap", "module Hidden { header \"h.h\" }"}, {"h.h", "enum { four = 4 };"}});
        prebuild("shy", "Shy", "@_implementationOnly import Hidden\npublic func count() -> Int { Int(four) }",
                 {"-I", hidden});
        removeTree(hidden);
        VERIFY_HOLDS(readFile(locatePaths({m_box.path("shy/Shy.swiftmodule")}).modules.at(0).interfacePath),
                     "func count()");
        const Setting cache("MARTLET_CACHE", m_box.path("another cache"));
        VERIFY_HOLDS(failureToLocate({.inputs = {m_box.path("binary/High.swiftmodule")}}),
                     "this module imports Low, which was not found");
    }

    void leavesSwiftsOwnRuntimeOut() {
        const SwiftToolchain swift = findSwift(Job());
        const Inputs parser = locatePaths({swift.resourceFolder + "/host/SwiftParser.swiftmodule"});
        VERIFY_HOLDS(summaryOf(parser).toStdString(), "(SwiftSyntax):i:libSwiftSyntax.so");
        QCOMPARE(parser.modules.back().name, "SwiftParser");
        for (const std::string& file : parser.runtimeFiles)
            QVERIFY2(nameOf(file).starts_with("libSwift"), file.c_str());
        const Inputs builder = locatePaths({swift.runtimeFolder + "/RegexBuilder.swiftmodule"});
        QCOMPARE(summaryOf(builder), "RegexBuilder:i:libswiftRegexBuilder.so");
        QCOMPARE(namesOf(builder.runtimeFiles), "");
    }

    void namesWhatIsWrongWithAnInput() {
        m_box.write("bad", {{"notes.txt", "x"},
                            {"Junk.swiftmodule", "x"},
                            {"Hollow.swiftmodule/readme", ""},
                            {"one.swift", ""},
                            {"empty/readme", ""},
                            {"libCut.so", readFile(m_box.path("deps/libLow.so"), 100)}});
        const Files expected = {{"none", "there is no such file or folder"},
                                {"notes.txt", "this is no input that Martlet knows"},
                                {"Junk.swiftmodule", "it is not a Swift module"},
                                {"Hollow.swiftmodule", "this folder holds no .swiftinterface"},
                                {"one.swift", "give the folder"},
                                {"empty", "this folder holds no .swift files"},
                                {"libCut.so", ""}};
        for (const auto& [name, cause] : expected)
            VERIFY_HOLDS(failureToLocate({.inputs = {m_box.path("bad/" + name)}}), cat(name, ": error: ", cause));
        const std::string low = m_box.path("deps/Low.swiftmodule");
        VERIFY_HOLDS(failureToLocate({.inputs = {low, m_box.write("Low", {{"a.swift", ""}})}}),
                     "the module Low is also in");
        VERIFY_HOLDS(failureToLocate({.inputs = {low}, .modules = {"Lo"}}),
                     "no input has the module Lo; they have Low");
    }
};

QTEST_GUILESS_MAIN(LocateTest)
#include "locate_test.moc"
