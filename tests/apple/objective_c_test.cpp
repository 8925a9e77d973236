// Objective-C's types in C#, with a small assembly in place of Microsoft.iOS.

#include "../e2e/binding.h"
#include "bundle.h"

#include <QRegularExpression>

using namespace martlet;

class ObjectiveCTest : public QObject {
    Q_OBJECT

    const std::string program = QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet";
    const TemporaryFolder folder;
    const std::string platform = folder.path() + "/Microsoft.iOS.dll";

    void compileLibrary(const std::string& output, Words words) const {
        const DotnetToolchain dotnet = findDotnet();
        words.insert(words.begin(), {dotnet.compiler, "-nologo", "-noconfig", "-target:library", "-out:" + output});
        for (const std::string& path : listFolder(dotnet.referenceFolder))
            if (extensionOf(path) == ".dll")
                words.push_back("-r:" + path);
        succeed({dotnet.host, words});
    }

    void compileCSharp(const std::string& out, const std::string& module) const {
        const std::string runtime = folder.path() + "/Martlet.Runtime.dll";
        Words sources{"-unsafe", "-nullable:enable", "-warnaserror", "-define:MARTLET_FRAMEWORKS"};
        if (!isFile(runtime))
            compileLibrary(runtime, with(sources, "-recurse:" + out + "/csharp/Martlet.Runtime/*.cs"));
        append(sources, {"-r:" + platform, "-r:" + runtime});
        compileLibrary(cat(out, "/", module, ".dll"),
                       with(sources, cat("-recurse:", out, "/csharp/", module, "/*.cs")));
    }

    /// What swiftc prints for the wrappers. It understands Objective-C on Linux too, though it cannot run it.
    static std::string compileSwift(const std::string& out, const std::string& framework, const std::string& action) {
        const std::string swiftc = findSwift(Job()).compiler;
        const std::string module = stemOf(framework);
        const std::string interface =
            readFile(cat(framework, "/Modules/", module, ".swiftmodule/arm64-apple-ios.swiftinterface"));
        writeFile(cat(out, "/", module, ".swiftinterface"),
                  withReplaced(interface, "-target arm64-apple-ios14.0", "-enable-objc-interop -swift-version 5"));
        Words runtime = splitAt("-emit-module -wmo -swift-version 5 -module-name MartletRuntime", " ");
        append(runtime, listFolder(out + "/swift/MartletRuntime"));
        succeed({swiftc, runtime, out});
        Words wrappers = splitAt("-frontend -swift-version 5 -enable-objc-interop -parse-as-library -I . "
                                 "-enable-upcoming-feature ImplicitOpenExistentials -module-name Wrappers",
                                 " ");
        append(wrappers, {action, "-I", absolutePath("tests/apple/sdk"), "-F", parentOf(framework)});
        append(wrappers, listFolder(cat(out, "/swift/", module)));
        return succeed({swiftc, wrappers, out}).out;
    }

    static Words with(Words words, const std::string& last) {
        words.push_back(last);
        return words;
    }

private Q_SLOTS:
    void initTestCase() { compileLibrary(platform, {"tests/apple/platform/Microsoft.iOS.cs"}); }

    void aSwiftClassDerivesFromItsAncestorsBinding() {
        const std::string out = folder.path() + "/jobs";
        succeed({program, {"build", "tests/apple/ancestors/Jobs", "--type-database", platform, "--strict", "-o", out}});
        copyTree(platform, out + "/lib/Microsoft.iOS.dll");
        const Command run = compileProgram(out + "/lib", {"tests/apple/ancestors/Program.cs", "tests/e2e/Check.cs"});
        VERIFY_HOLDS(succeed(run).out, "checks passed");
    }

    void signaturesHaveThePlatformsTypes() {
        const std::string bundle =
            makeBundle(folder.path(), {"Dial", {"ios"}, readFile("tests/apple/platform/Dial.swiftinterface")});
        const std::string out = folder.path() + "/dial";
        succeed({program, {"generate", bundle, "--type-database", platform, "--target", "ios", "-o", out}});
        const std::string report = readFile(out + "/report.json");
        for (const std::string& line : linesIn(readFile("tests/apple/platform/Dial.txt")))
            VERIFY_HOLDS(report, line);
        // The workload brings that assembly.
        QVERIFY(!isFolder(out + "/ref"));

        Words swift{"-frontend", "-parse"};
        append(swift, listFolder(out + "/swift/Dial"));
        succeed({findSwift(Job()).compiler, swift});
        compileCSharp(out, "Dial");
    }

    void wrappersForObjectiveCCompile() {
        const std::string bundle =
            makeBundle(folder.path(), {"Knob", {"ios"}, readFile("tests/apple/platform/Knob.swiftinterface")});
        const std::string out = folder.path() + "/knob";
        VERIFY_HOLDS(succeed({program, {"generate", bundle, "--type-database", platform, "-o", out}}).out,
                     "14 bound, 0 excluded, 1 skipped");
        VERIFY_HOLDS(readFile(out + "/csharp/Knob/IKnobDelegate.cs"), "void KnobStuck(global::Knob.Dial knob) { }");
        compileCSharp(out, "Knob");
        const std::string code = compileSwift(out, bundle + "/ios-arm64/Knob.framework", "-emit-sil");
        for (const char* member : {"knob(_:turnedTo:)", "knobStuck(_:)", "limit.setter", "layoutSubviews()"})
            QVERIFY2(QString::fromStdString(code).contains(
                         QRegularExpression("// @objc (Adapter|Managed)_\\w+\\." + QRegularExpression::escape(member))),
                     member);
    }

    void aFrameworksOwnObjectiveCClassesAreBound() {
        const std::string framework = absolutePath("tests/apple/platform/Stall.framework");
        const std::string out = folder.path() + "/stall";
        succeed({program, {"generate", framework, "--type-database", platform, "--strict", "-o", out}});
        VERIFY_HOLDS(readFile(out + "/report.json"), "Stall.STLCounter.SellItem(string, System.Action<nint>)");
        writeFile(out + "/csharp/Stall/Use.cs", readFile("tests/apple/platform/UseStall.cs"));
        compileCSharp(out, "Stall");
        // Swift's importer reads the header by itself, so this proves the names that Martlet expects of it.
        compileSwift(out, framework, "-typecheck");
    }
};

QTEST_GUILESS_MAIN(ObjectiveCTest)
#include "objective_c_test.moc"
