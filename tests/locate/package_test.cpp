#include "locate/linkage.h"
#include "located.h"

using namespace martlet;

namespace {

std::string manifest(const std::string& arguments) {
    return cat("// swift-tools-version:6.0\nimport PackageDescription\nlet package = Package(", arguments, ")\n");
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::string m_package;

private Q_SLOTS:
    void initTestCase() {
        const std::string remote = m_box.write(
            "remote",
            {{"Package.swift",
              manifest(
                  R"(name: "remote", products: [.library(name: "CFar", targets: ["CFar"])], targets: [.target(name: "CFar")])")},
             {"Sources/CFar/include/far.h", "int far(void);"},
             {"Sources/CFar/far.c", "int far(void) { return 1; }"}});
        runIn(remote, "sh",
              {"-c", "git init -q && git add . && git -c user.name=a -c user.email=a@example.com -c "
                     "commit.gpgsign=false commit -qm a && git tag 1.0.0"});
        m_package = m_box.write(
            "shop",
            {{"Package.swift",
              manifest(cat(R"(name: "shop", products: [.library(name: "Store", type: .dynamic, targets: ["Top"])],
                dependencies: [.package(url: ")",
                           remote, R"(", from: "1.0.0")],
                targets: [.target(name: "Top", dependencies: ["Base", "CBits", .product(name: "CFar", package: "remote")], resources: [.copy("a.txt")]),
                          .target(name: "Base"), .target(name: "CBits", linkerSettings: [.linkedLibrary("z")]),
                          .executableTarget(name: "Tool")])"))},
             {"Sources/Top/top.swift",
              "import Base\nimport CBits\nimport CFar\npublic func top() -> Int32 { base() + bits() + far() }"},
             {"Sources/Top/bundle.swift",
              "import Foundation\npublic func place() -> String { Bundle.module.bundlePath }"},
             {"Sources/Top/a.txt", "resource"},
             {"Sources/Base/base.swift", "@inline(never) public func base() -> Int32 { .random(in: 10...10) }"},
             {"Sources/CBits/include/bits.h", "int bits(void);"},
             {"Sources/CBits/bits.c", "#include <zlib.h>\nint bits(void) { return (int)adler32(0, 0, 0) * 100; }"},
             {"Sources/Tool/main.swift", "this is never built"}});
    }

    void putsEachTargetInALibraryOfItsOwn() {
        const Files before = contentsOf(m_package);
        const Inputs inputs = locatePaths({m_package});
        QCOMPARE(summaryOf(inputs), "(Base):i:libBase.so Top:i:libTop.so");
        QCOMPARE(namesOf(inputs.runtimeFiles), "libBase.so libCBits.so libCFar.so libTop.so shop_Top.resources");
        const Words exports = readExports(inputs.modules[1].libraryPath);
        QVERIFY(holds(exports, "$s3Top3tops5Int32VyF") && !holds(exports, "$s4Base4bases5Int32VyF") &&
                !holds(exports, "bits"));
        QVERIFY(holds(readLinkage(parentOf(inputs.modules[1].libraryPath) + "/libCBits.so")->needed, "libz.so.1"));
        QCOMPARE(contentsOf(m_package), before);
        QVERIFY(runsProjectCode({.inputs = {m_package}}));
    }

    void canBeImportedWithoutItsScratchFolder() {
        for (const std::string& entry : listFolder(m_box.path("the cache/martlet-entries"))) {
            if (nameOf(entry).starts_with("scratch"))
                removeTree(entry);
        }
        const std::string client = m_box.write(
            "Client", {{"c.swift", "import Top\nimport CFar\npublic func all() -> Int32 { top() + far() }"}});
        Recorder job;
        QCOMPARE(locatePaths({client, m_package + "/Package.swift"}, job).modules.back().name, "Client");
        QCOMPARE(job.commands.size(), 1U);
    }

    void bindsTheModulesThatAreNamed() {
        QCOMPARE(summaryOf(locate({.inputs = {m_package}, .modules = {"Base"}}, Job())), "Base:i:libBase.so");
        QCOMPARE(locate({.inputs = {m_package}, .modules = {"Store"}}, Job()).modules.back().name, "Top");
        VERIFY_HOLDS(failureToLocate({.inputs = {m_package}, .modules = {"Tool"}}),
                     "this package has no module Tool; it has ");
    }

    void anotherFolderAndCacheGiveTheSameBytes() {
        const auto libraryOf = [](const std::string& package) {
            return readFile(locatePaths({package}).modules.at(1).libraryPath);
        };
        const std::string first = libraryOf(m_package);
        copyTree(m_package, m_box.path("elsewhere/shop"));
        const Setting cache("MARTLET_CACHE", m_box.path("new cache"));
        QVERIFY(libraryOf(m_box.path("elsewhere/shop")) == first);
    }

    void givesThePlaceOfAnError() {
        m_box.write("shop", {{"Sources/Base/base.swift", "\npublic func base() -> Int32 { nothing }"}});
        VERIFY_HOLDS(failureToLocate({.inputs = {m_package}}),
                     m_package + "/Sources/Base/base.swift:2:31: error: cannot find");
        const std::string broken = m_box.write("broken", {{"Package.swift", manifest("name: nothing")}});
        VERIFY_HOLDS(failureToLocate({.inputs = {broken}}), broken + "/Package.swift:3:29: error: cannot find");
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "package_test.moc"
