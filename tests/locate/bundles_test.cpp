#include "locate/targets.h"
#include "located.h"

#include <QtEndian>
#include <archive.h>
#include <archive_entry.h>

#include <random>

using namespace martlet;

namespace {

const std::string device = "arm64-apple-ios";
const std::string mac = "arm64-apple-macos";

std::string interfaceFor(const std::string& module, const std::string& target, const std::string& body = {}) {
    return cat("// swift-interface-format-version: 1.0\n// swift-module-flags: -target ", target, " -module-name ",
               module, "\nimport Swift\n", body);
}

std::string sliceEntry(const std::string& folder, const std::string& library, const std::string& platform,
                       const std::string& variant, const Words& architectures) {
    const auto field = [](const char* key, const std::string& value) {
        return value.empty() ? "" : cat("<key>", key, "</key><string>", value, "</string>");
    };
    return cat("<dict>", field("LibraryIdentifier", folder), field("LibraryPath", library),
               field("SupportedPlatform", platform), field("SupportedPlatformVariant", variant),
               "<key>SupportedArchitectures</key><array><string>", join(architectures, "</string><string>"),
               "</string></array></dict>");
}

std::string propertyList(const std::string& entries) {
    return cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<plist "
               "version=\"1.0\"><dict><key>AvailableLibraries</key><array>",
               entries, "</array></dict></plist>\r\n");
}

/// A text that starts with "->" makes a link.
std::string zipOf(const Files& files) {
    std::string bytes(1U << 20U, '\0');
    std::size_t used = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open_memory(zip, bytes.data(), bytes.size(), &used);
    for (const auto& [name, text] : files) {
        archive_entry* entry = archive_entry_new();
        const bool isLink = text.starts_with("->");
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, (isLink ? AE_IFLNK : AE_IFREG) | S_IRWXU);
        if (isLink)
            archive_entry_set_symlink(entry, text.c_str() + 2);
        else
            archive_entry_set_size(entry, static_cast<la_int64_t>(text.size()));
        archive_write_header(zip, entry);
        archive_write_data(zip, text.data(), isLink ? 0 : text.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    bytes.resize(used);
    return bytes;
}

/// Changes every entry's size, in its own header and in the table of contents.
std::string claimingSize(std::string zip, std::uint32_t size) {
    for (const auto& [signature, offset] : {std::pair("PK\3\4", 22U), std::pair("PK\1\2", 24U)}) {
        for (std::size_t at = zip.find(signature); at != std::string::npos; at = zip.find(signature, at + 1))
            qToLittleEndian(size, &zip[at + offset]);
    }
    return zip;
}

Files below(const std::string& folder, const Files& files) {
    Files moved;
    for (const auto& [name, text] : files)
        moved[cat(folder, "/", name)] = text;
    return moved;
}

QString slicesOf(const Inputs& inputs) {
    Words slices;
    for (const Slice& slice : inputs.slices)
        slices.push_back(cat(slice.target, slice.hasInterface ? ":i" : "", slice.hasBinary ? ":b" : ""));
    return shown(slices);
}

std::string llvmTool(const std::string& name) {
    return findProgram(name + "-19").empty() ? name : name + "-19";
}

} // namespace

class BundlesTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Files m_binaries;
    Files m_kit;
    std::optional<Setting> m_noTools;

    std::string zipped(const std::string& bytes) { return m_box.write("zips", {{"Kit.zip", bytes}}) + "/Kit.zip"; }

private Q_SLOTS:
    void initTestCase() {
        const std::string work = m_box.write("work", {{"f.c", "int f(void) { return 1; }"}});
        const Files triples = {{"device", "arm64-apple-ios13"},
                               {"mac", "arm64-apple-macos11"},
                               {"arm", "arm64-apple-ios14-simulator"},
                               {"intel", "x86_64-apple-ios14-simulator"}};
        for (const auto& [name, triple] : triples)
            runIn(work, llvmTool("clang"), {"-target", triple, "-c", "f.c", "-o", name});
        runIn(work, llvmTool("ld64.lld"),
              splitAt("-dylib -arch arm64 -platform_version ios 13 13 device -o dylib", " "));
        runIn(work, llvmTool("llvm-lipo"), splitAt("-create arm intel -output fat", " "));
        runIn(work, llvmTool("llvm-ar"), splitAt("rcs archive device", " "));
        m_binaries = contentsOf(work);
        m_kit = {
            {"Info.plist", propertyList(sliceEntry("sim", "Kit.framework", "ios", "simulator", {"arm64", "x86_64"}) +
                                        sliceEntry("ios", "Kit.framework", "ios", "", {"arm64"}) +
                                        sliceEntry("cat", "Kit.framework", "ios", "maccatalyst", {"arm64"}) +
                                        sliceEntry("tv", "Kit.framework", "tvos", "", {"arm64"}))},
            {"ios/Kit.framework/Kit", m_binaries["dylib"]},
            {"ios/Kit.framework/Modules/Kit.swiftmodule/arm64.swiftinterface",
             interfaceFor("Kit", "arm64-apple-ios13.0", "import Dep\n")},
            {"sim/Kit.framework/Kit", m_binaries["fat"]},
            {"sim/Kit.framework/Modules/Kit.swiftmodule/x86_64-apple-ios-simulator.swiftinterface",
             interfaceFor("Kit", "x86_64-apple-ios14.0-simulator")},
            {"cat/Kit.framework/Kit", "version https://git-lfs.example/spec/v1\n"},
            {"cat/Kit.framework/Modules/Kit.swiftmodule/arm64-apple-ios-macabi.swiftinterface",
             interfaceFor("Kit", "arm64-apple-ios14.0-macabi")}};
        m_noTools.emplace("PATH", "");
    }

    void spellsTargetsOneWay() {
        QCOMPARE(shown({normalTarget("arm64-apple-macosx13.0"), normalTarget("aarch64-apple-ios17.2-simulator"),
                        normalTarget("x86_64-apple-ios"), normalTarget("x86_64-pc-linux-gnu"),
                        normalTarget("arm64-linux-gnu")}),
                 "arm64-apple-macos arm64-apple-ios-simulator x86_64-apple-ios-simulator x86_64-unknown-linux-gnu "
                 "aarch64-unknown-linux-gnu");
    }

    void listsEverySliceAndPicksOne() {
        const std::string kit = m_box.write("Kit.xcframework", m_kit);
        const Inputs inputs = locatePaths({kit});
        QCOMPARE(slicesOf(inputs), "arm64-apple-ios-simulator:b x86_64-apple-ios-simulator:i:b arm64-apple-ios:i:b "
                                   "arm64-apple-ios-macabi:i arm64-apple-tvos");
        QCOMPARE(summaryOf(inputs), "Kit:i:Kit");
        QCOMPARE(inputs.modules[0].target, device);

        Recorder job;
        QCOMPARE(summaryOf(locate({.inputs = {kit}, .target = "arm64-apple-ios15.0-macabi"}, job)), "Kit:i");
        VERIFY_HOLDS(job.diagnostics.at(0), "Kit.xcframework: warning: Kit for arm64-apple-ios-macabi has no binary");
        QCOMPARE(summaryOf(locate({.inputs = {kit}, .target = "arm64-apple-ios-simulator"}, job)), "Kit:Kit");
        VERIFY_HOLDS(job.diagnostics.at(1), "has no Swift interface");
        QCOMPARE(summaryOf(locate({.inputs = {kit}, .target = "arm64-apple-tvos"}, job)), "Kit");
        VERIFY_HOLDS(job.diagnostics.at(2), "has neither a binary nor");
        QCOMPARE(summaryOf(locatePaths({m_box.write("Lost.framework", {{"Headers/Lost.h", ""}})})), "Lost");
        VERIFY_HOLDS(failureToLocate({.inputs = {kit}, .target = mac}),
                     "has no slice for arm64-apple-macos; it has arm64-");
    }

    void followsImportsToOtherFrameworks() {
        const std::string kit = m_box.write("Kit.xcframework", m_kit);
        const std::string others =
            m_box.write("others", {{"Dep.framework/Dep", m_binaries["archive"]},
                                   {"Dep.framework/Modules/Dep.swiftmodule/arm64-apple-ios.swiftinterface",
                                    interfaceFor("Dep", device, "import Kit\n")}});
        QCOMPARE(summaryOf(locate({.inputs = {kit}, .frameworkPaths = {others}}, Job())), "(Dep):i:Dep Kit:i:Kit");
    }

    void opensBareArchivesAndStubs() {
        const std::string bare = m_box.write(
            "Bare.xcframework",
            {{"Info.plist", "\xEF\xBB\xBF" + propertyList(sliceEntry("ios", "libStatic.a", "ios", "", {"arm64"}))},
             {"ios/libStatic.a", m_binaries["archive"]},
             {"ios/Static.swiftmodule/arm64-apple-ios.swiftinterface", interfaceFor("Static", device)}});
        QCOMPARE(summaryOf(locatePaths({bare})), "Static:i:libStatic.a");
        QCOMPARE(summaryOf(locatePaths({bare + "/ios/libStatic.a"})), "Static:i:libStatic.a");
        const std::string stub = m_box.write(
            "Stub.framework",
            {{"Stub.tbd", "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-ios, arm64-macos ]\ninstall-name: /Stub\n"
                          "exports:\n  - targets: [ arm64-ios, arm64-macos ]\n    symbols: [ _f ]\n...\n"}});
        for (const std::string& input : {stub, stub + "/Stub.tbd"}) {
            const Inputs inputs = locatePaths({input});
            QCOMPARE(summaryOf(inputs), "Stub:Stub.tbd");
            QCOMPARE(inputs.slices.size(), 2U);
        }
    }

    void opensVersionedFrameworksHoweverTheirLinksFared() {
        const Files contents =
            below("Mac.framework/Versions/A",
                  {{"Mac", m_binaries["mac"]},
                   {"Modules/Mac.swiftmodule/arm64-apple-macos.swiftinterface", interfaceFor("Mac", mac)}});
        Files flattened = contents;
        Files linked = contents;
        for (const auto& [name, target] : Files{
                 {"Versions/Current", "A"}, {"Mac", "Versions/Current/Mac"}, {"Modules", "Versions/Current/Modules"}}) {
            flattened["Mac.framework/" + name] = target;
            linked["Mac.framework/" + name] = "->" + target;
        }
        flattened["Mac.framework/Versions/B/unused"] = "";
        for (const std::string& input : {m_box.write("dropped", contents) + "/Mac.framework",
                                         m_box.write("flattened", flattened) + "/Mac.framework", zipped(zipOf(linked))})
            QCOMPARE(slicesOf(locatePaths({input})), "arm64-apple-macos:i:b");
    }

    void opensAZip() {
        Files files = below("release 1.0/Kit.xcframework", m_kit);
        files["__MACOSX/Kit.xcframework/._Info.plist"] = "x";
        QCOMPARE(summaryOf(locatePaths({zipped(zipOf(files))})), "Kit:i:Kit");
    }

    void keepsAZipInsideItsFolderAndItsLimit() {
        const std::string outside = m_box.write("outside", {});
        const auto failure = [&](const std::string& bytes) { return failureToLocate({.inputs = {zipped(bytes)}}); };
        VERIFY_HOLDS(failure(zipOf({{"a/../../x", ""}})), "Kit.zip: error: the entry 'a/../../x' would lie outside");
        VERIFY_HOLDS(failure(zipOf({{parentOf(parentOf(outside)) + "/x", ""}})), "would lie outside");
        VERIFY_HOLDS(failure(zipOf({{"link", "->" + parentOf(parentOf(outside))}, {"link/x", ""}})),
                     "Kit.zip: error: cannot make the folder");
        QVERIFY(!isFile(parentOf(parentOf(outside)) + "/x"));
        VERIFY_HOLDS(failure(claimingSize(zipOf({{"a", "x"}, {"b", "x"}, {"c", "x"}}), 2'000'000'000)),
                     "more than 4 GiB");
        VERIFY_HOLDS(failure(zipOf({{"readme", "x"}})), "Kit.zip: error: this zip holds no .xcframework");
        VERIFY_HOLDS(failure(zipOf(m_kit).substr(0, 900)),
                     "Kit.zip: error: it is not a zip, or it is damaged or cut off");
        VERIFY_HOLDS(failure(zipOf({{"K.xcframework/x", ""}})),
                     "Kit.zip/K.xcframework/Info.plist: error: there is no such file");
    }

    void namesWhatIsWrongWithABundle() {
        const auto failure = [&](const std::string& name, const Files& files) {
            return failureToLocate({.inputs = {m_box.write(name, files)}});
        };
        VERIFY_HOLDS(failure("Empty.framework", {}), "Empty.framework: error: this bundle holds neither");
        VERIFY_HOLDS(failure("Cut.framework", {{"Cut", m_binaries["dylib"].substr(0, 100)}}),
                     "Cut.framework/Cut: error: ");
        VERIFY_HOLDS(failure("A.xcframework", {{"Info.plist", "<plist><dict><key>"}}),
                     "Info.plist: error: it is not a property list");
        VERIFY_HOLDS(failure("A.xcframework", {{"Info.plist", propertyList("")}}), "it lists no AvailableLibraries");
        VERIFY_HOLDS(
            failure("A.xcframework", {{"Info.plist", propertyList(sliceEntry("..", "x", "ios", "", {"arm64"}))}}),
            "lies outside");
        std::string nested;
        for (int depth = 0; depth < 200'000; ++depth)
            nested += "<array>";
        VERIFY_HOLDS(failure("A.xcframework", {{"Info.plist", propertyList(nested)}}), "the limit for");
        nested.resize(16'000 * 7);
        VERIFY_HOLDS(failure("A.xcframework", {{"Info.plist", propertyList(nested + withReplaced(nested, "<", "</"))}}),
                     "error: ");
    }

    void damagedBytesOpenOrFailByName() {
        std::mt19937 random(4);
        const auto damaged = [&](std::string bytes) {
            for (int count = 0; count < 3; ++count)
                bytes[random() % bytes.size()] = static_cast<char>(random());
            return bytes;
        };
        const std::string kit = m_box.write("Damaged.xcframework", m_kit);
        const std::string zip = zipOf(below("Kit.xcframework", m_kit));
        for (int round = 0; round < 100; ++round) {
            writeScratchFile(kit + "/Info.plist", damaged(m_kit["Info.plist"]));
            for (const std::string& input : {kit, zipped(damaged(zip))}) {
                const std::string failure = failureToLocate({.inputs = {input}});
                QVERIFY2(failure == "nothing failed" || failure.starts_with(input), failure.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(BundlesTest)
#include "bundles_test.moc"
