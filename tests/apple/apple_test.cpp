// Builds for Apple's platforms, with a script in place of Xcode's swiftc. All that follows the compiler is real.

#include "apple/merge.h"
#include "bundle.h"
#include "inventory/inventory.h"
#include "locate/linkage.h"

#include <QRegularExpression>

using namespace martlet;

namespace {

const Words allPlatforms{"macos", "ios", "ios-simulator", "maccatalyst", "tvos", "tvos-simulator"};

const std::string tuner = "public func tune(_ pitch: Swift.Int) -> Swift.Int\n"
                          "public struct Fork { public func ring() }\n"
                          "#if os(tvOS)\n"
                          "extension Tuner.Fork { public func remote() }\n"
                          "#endif\n";

} // namespace

class AppleTest : public QObject {
    Q_OBJECT

    const std::string program = QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet";
    const Sandbox sandbox;
    const Setting tools{"PATH", absolutePath("tests/apple") + ":" + qgetenv("PATH").toStdString()};
    std::string folder;

    /// What it printed on both streams, after "FAILED " if it did.
    std::string martlet(const std::string& words, const Words& more = {}) const {
        Words arguments = splitAt(words, " ");
        append(arguments, more);
        const Outcome outcome = runCommand({program, arguments, folder}, Job());
        return cat(outcome.succeeded ? "" : "FAILED ", outcome.out, outcome.err);
    }
    Words sdks() const {
        Words flags;
        for (const char* kind : {"macosx", "iphoneos", "iphonesimulator", "appletvos", "appletvsimulator"})
            append(flags, {"--sdk", makeSdk(sandbox.path("sdks"), kind)});
        return flags;
    }
    std::string read(const std::string& path) const { return readFile(cat(folder, "/", path)); }
    QString namesIn(const std::string& path) const { return namesOf(listFolder(cat(folder, "/", path))); }

    /// The values of an MSBuild item, as the SDK evaluates the project for one target framework.
    QString itemsOf(const std::string& project, const std::string& framework, const std::string& item) const {
        const QString json = QString::fromStdString(
            runIn(folder, findDotnet().host,
                  {"msbuild", project, "-nodeReuse:false", "-p:TargetFramework=" + framework, "-getItem:" + item}));
        QStringList values;
        for (const auto& match : QRegularExpression("\"Identity\": \"([^\"]*)\"").globalMatch(json))
            values << match.captured(1);
        values.sort();
        return values.join(' ');
    }

private Q_SLOTS:
    void init() {
        folder = sandbox.write(cat(QTest::currentTestFunction(), "/", QTest::currentDataTag() ? "row" : "all"), {});
        removeTree(folder);
        makeFolders(folder);
    }

    void thePlanIsTheGoldenOne_data() {
        QTest::addColumn<bool>("isStatic");
        for (const char* target : {"macos", "ios", "ios-simulator", "maccatalyst", "arm64-apple-tvos17.0-simulator"})
            QTest::newRow(target) << (target == std::string("ios"));
    }
    /// With MARTLET_UPDATE_GOLDEN set, it writes the plans instead.
    void thePlanIsTheGoldenOne() {
        QFETCH(bool, isStatic);
        makeBundle(folder, {"Tuner", allPlatforms, tuner, isStatic});
        const Setting noServer("MARTLET_CSHARP_IDLE_SECONDS", "0");
        std::string plan = martlet("build Tuner.xcframework -o out -q --dry-run --target", {QTest::currentDataTag()});
        plan.erase(plan.find("note: "));
        plan = withReplaced(withReplaced(plan, folder + "/", ""), absolutePath("tests/apple") + "/", "");
        plan = withReplaced(withReplaced(plan, findDotnet().compiler, "csc.dll"), findDotnet().host, "dotnet");
        static const QRegularExpression runtime("( swift/MartletRuntime/\\w+\\.swift)+");
        plan = QString::fromStdString(plan).replace(runtime, " swift/MartletRuntime/*.swift").toStdString();
        const std::string golden = cat("tests/apple/plans/", QTest::currentDataTag(), ".txt");
        if (qEnvironmentVariableIsSet("MARTLET_UPDATE_GOLDEN"))
            writeFile(golden, plan);
        QCOMPARE(QString::fromStdString(plan).split('\n'), QString::fromStdString(readFile(golden)).split('\n'));
        QVERIFY(!isFolder(folder + "/out"));
    }

    void mergingGivesWhatLipoGives() {
        for (const char* architecture : {"arm64", "x86_64"})
            makeBinary(cat(folder, "/", architecture), cat(architecture, "-apple-macos"), "@rpath/libA.dylib");
        runIn(folder, "llvm-lipo-19", {"-create", "arm64", "x86_64", "-output", "fat"});
        QVERIFY(mergeBinaries({{"arm64", folder + "/arm64"}, {"x86_64", folder + "/x86_64"}}) == read("fat"));
        QVERIFY(mergeBinaries({{"x86_64", folder + "/fat"}, {"arm64", folder + "/arm64"}}) == read("fat"));
        VERIFY_HOLDS(failureOf([&] { mergeBinaries({{"x86_64", folder + "/arm64"}}); }),
                     "arm64: error: it holds code for arm64, not for x86_64");
        writeFile(folder + "/cut", read("arm64").substr(0, 100));
        VERIFY_HOLDS(failureOf([&] { mergeBinaries({{"arm64", folder + "/cut"}}); }),
                     "cut: error: it cannot be merged");
    }

    void everyLibraryBecomesOneXcframework() {
        const std::string strings = makeBundle(folder, {"Strings", allPlatforms});
        makeBundle(folder, {"Tuner", allPlatforms, tuner, false, strings});
        const std::string command = "build Tuner.xcframework -o out --target " + join(allPlatforms, ",");
        VERIFY_HOLDS(martlet(command, sdks()), "3 APIs: 3 bound");
        QCOMPARE(namesIn("out/lib"),
                 "MartletRuntime.xcframework Strings.xcframework Tuner.xcframework "
                 "TunerMartlet.xcframework net10.0-ios net10.0-maccatalyst net10.0-macos net10.0-tvos");
        QCOMPARE(namesIn("out/lib/net10.0-tvos"), "Martlet.Runtime.dll Martlet.Runtime.xml Tuner.dll Tuner.xml");
        const std::string wrappers = "out/lib/TunerMartlet.xcframework/";
        QCOMPARE(namesIn(wrappers), "Info.plist ios-arm64 ios-arm64_x86_64-maccatalyst ios-arm64_x86_64-simulator "
                                    "macos-arm64_x86_64 tvos-arm64 tvos-arm64_x86_64-simulator");
        const std::string simulator = cat(folder, "/", wrappers, "ios-arm64_x86_64-simulator/TunerMartlet.framework/");
        QCOMPARE(shown(readTargets(simulator + "TunerMartlet")),
                 "x86_64-apple-ios-simulator arm64-apple-ios-simulator");
        const Linkage linkage = readLinkage(simulator + "TunerMartlet").value();
        QCOMPARE(linkage.installName.c_str(), "@rpath/TunerMartlet.framework/TunerMartlet");
        QCOMPARE(shown(linkage.frameworks), "MartletRuntime Strings Tuner");
        VERIFY_HOLDS(readFile(simulator + "Info.plist"), "<key>MinimumOSVersion</key>\n\t<string>16.0</string>");

        // A Mac's frameworks have versions, and the input's links are made where it had none.
        for (const std::string name : {"TunerMartlet", "Tuner"}) {
            const std::string mac =
                cat(folder, "/out/lib/", name, ".xcframework/macos-arm64_x86_64/", name, ".framework/");
            QVERIFY(isLink(mac + name) && isLink(mac + "Resources") && isLink(mac + "Versions/Current"));
            QCOMPARE(realPath(mac + name), cat(mac, "Versions/A/", name));
            VERIFY_HOLDS(readFile(mac + "Resources/Info.plist"), "LSMinimumSystemVersion");
        }
        QCOMPARE(read("out/lib/Strings.xcframework/tvos-arm64/Strings.framework/tune.txt"), "la");
        // Martlet's own reader finds every slice again.
        VERIFY_HOLDS(martlet("inspect --symbols " + wrappers + " --target x86_64-apple-ios-macabi"), "martlet_tune");

        const std::string project = "out/csharp/Tuner/Tuner.csproj";
        VERIFY_HOLDS(read(project), "<TargetFrameworks>net10.0-macos;net10.0-ios;net10.0-maccatalyst;net10.0-tvos<");
        QCOMPARE(itemsOf(project, "net10.0-tvos", "Compile"), "Globals.cs Martlet.Shared.cs Platforms/tvos/Fork.cs");
        QCOMPARE(itemsOf(project, "net10.0-ios", "NativeReference"),
                 "../../lib/Strings.xcframework ../../lib/Tuner.xcframework ../../lib/TunerMartlet.xcframework");
        VERIFY_HOLDS(read("out/csharp/Tuner/Globals.cs"), "[__Import(\"__Internal\")]");
        VERIFY_HOLDS(read("out/report.tvos.json"), "Tuner.Fork.remote()");

        // The links are Martlet's to keep and to remove.
        VERIFY_HOLDS(martlet(command, sdks()), "Built out");
        VERIFY_HOLDS(martlet("build Tuner.xcframework -o out --target ios", sdks()), "Built out");
        QCOMPARE(namesIn(wrappers), "Info.plist ios-arm64");
    }

    void aStaticFrameworkBecomesADynamicOne() {
        const std::string strings = makeBundle(folder, {"Strings", {"ios-simulator"}, "", true});
        makeBundle(folder, {"Tuner", {"ios-simulator"}, tuner, true, strings});
        VERIFY_HOLDS(martlet("build Tuner.xcframework -o out --target ios-simulator", sdks()), "Built out");
        const std::string framework = "out/lib/Tuner.xcframework/ios-arm64_x86_64-simulator/Tuner.framework";
        QCOMPARE(namesIn(framework), "Info.plist Tuner tune.txt");
        QCOMPARE(shown(readExports(cat(folder, "/", framework, "/Tuner"), "x86_64-apple-ios-simulator")), "answer");
        QCOMPARE(shown(readLinkage(cat(folder, "/", framework, "/Tuner")).value().frameworks), "Strings");
        VERIFY_HOLDS(read("out/csharp/Tuner/Tuner.csproj"), "lib/Tuner.xcframework");
    }

    void sourcesAreCompiledForEachSlice() {
        writeFile(folder + "/Bell/Bell.swift", "public func ring() {}\n");
        VERIFY_HOLDS(martlet("generate Bell -o out --target ios"), "building for ios needs the iPhoneOS SDK");
        VERIFY_HOLDS(martlet("build Bell -o out --target maccatalyst", sdks()), "1 bound");
        const std::string binary =
            folder + "/out/lib/Bell.xcframework/ios-arm64_x86_64-maccatalyst/Bell.framework/Bell";
        QCOMPARE(shown(readTargets(binary)), "x86_64-apple-ios-macabi arm64-apple-ios-macabi");
        QCOMPARE(readLinkage(binary).value().installName.c_str(), "@rpath/Bell.framework/Versions/A/Bell");
    }

    void aDeviceAndItsSimulatorShareWhatBothHave() {
        makeBundle(folder, {"Tuner",
                            {"ios", "ios-simulator"},
                            tuner + "public func poison()\n"
                                    "#if targetEnvironment(simulator)\n"
                                    "public func pretend()\n"
                                    "#else\n"
                                    "public func vibrate()\n"
                                    "#endif\n"});
        const std::string said = martlet("build Tuner.xcframework -o out --target ios --target ios-simulator", sdks());
        VERIFY_HOLDS(said, "5 APIs: 3 bound, 0 excluded, 2 skipped");
        VERIFY_HOLDS(said, "Tuner.pretend() is not bound: arm64-apple-ios-simulator has it, but arm64-apple-ios,");
        VERIFY_HOLDS(read("out/report.json"), "arm64-apple-ios-simulator, which shares its assembly, lacks it");
        VERIFY_HOLDS(read("out/report.json"), "no poison here");
        const std::string device = folder + "/out/lib/TunerMartlet.xcframework/ios-arm64/TunerMartlet.framework/";
        QVERIFY(!shown(readExports(device + "TunerMartlet")).contains("poison"));
    }

    void aRuleIsDeadOnlyIfItIsDeadOnAll() {
        makeBundle(folder, {"Tuner", {"ios", "tvos"}, tuner});
        const std::string command =
            "generate Tuner.xcframework -o out --strict --exclude Tuner.Fork.remote() --target ";
        VERIFY_HOLDS(martlet(command + "ios"), "error: the rule 'Tuner.Fork.remote()' matches nothing");
        VERIFY_HOLDS(martlet(command + "ios,tvos"), "Generated out");
        VERIFY_HOLDS(read("out/report.tvos.json"), "\"excluded\": 1");
        VERIFY_HOLDS(martlet(command + "tvos,ios --exclude Tuner.gone"),
                     "error: the rule 'Tuner.gone' matches nothing");
    }

    void aProjectFileHoldsTheTargets() {
        makeBundle(folder, {"Tuner", {"ios", "tvos"}, tuner});
        martlet("init Tuner.xcframework --target ios17.0 --target tvos -o two.martlet.json");
        VERIFY_HOLDS(read("two.martlet.json"), "\"targets\": [\"ios17.0\", \"tvos\"]");
        VERIFY_HOLDS(martlet("generate two.martlet.json -o out"), "Generated out");
        VERIFY_HOLDS(read("out/csharp/Tuner/Tuner.csproj"), "'net10.0-ios'\">\n    <SupportedOSPlatformVersion>17.0<");
        writeFile(folder + "/one.martlet.json",
                  "{\"version\": 1, \"inputs\": [\"Tuner.xcframework\"], \"target\": \"arm64-apple-tvos\"}");
        VERIFY_HOLDS(martlet("generate one.martlet.json -o out"), "4 APIs");
        VERIFY_HOLDS(read("out/csharp/Tuner/Tuner.csproj"), "<TargetFrameworks>net10.0-tvos<");
    }

    void whatIsMissingIsNamed() {
        makeBundle(folder, {"Tuner", {"ios", "tvos"}, tuner});
        const std::string build = "build Tuner.xcframework -o out --target ";
        VERIFY_HOLDS(martlet(build + "ios,tvos --sdk", {makeSdk(folder, "iphoneos")}),
                     "error: building for tvos needs the AppleTVOS SDK, and there is no xcrun to find it");
        VERIFY_HOLDS(martlet(build + "ios --sdk ."), "this is not one of Apple's SDKs");
        VERIFY_HOLDS(martlet(build + "macos"),
                     "Tuner has no slice for macos; it has arm64-apple-ios, arm64-apple-tvos");
        VERIFY_HOLDS(martlet(build + "iphone"), "A target is a triple or one of macos, ios, ios-simulator");
        VERIFY_HOLDS(martlet(build + "ios,x86_64-unknown-linux-gnu"), "cannot be built along with other targets");
        VERIFY_HOLDS(martlet("pack Tuner.xcframework -o feed"), "cannot be packed");
        QVERIFY(!isFolder(folder + "/out"));
    }

    void xcrunFindsTheSdk() {
        makeBundle(folder, {"Tuner", {"ios"}, tuner});
        makeSdk(folder, "iphoneos");
        const std::string xcrun =
            sandbox.script("tools/xcrun", "[ \"$1 $3\" = \"--sdk --show-sdk-path\" ] && echo \"$PWD/$2.sdk\"");
        const Setting path("PATH", parentOf(xcrun) + ":" + qgetenv("PATH").toStdString());
        VERIFY_HOLDS(martlet("build Tuner.xcframework -o out --dry-run"), cat("-sdk '", folder, "/iphoneos.sdk'"));
    }
};

QTEST_GUILESS_MAIN(AppleTest)
#include "apple_test.moc"
