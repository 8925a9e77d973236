// Objective-C's types in C#, with a small assembly in place of Microsoft.iOS.

#include "../e2e/binding.h"
#include "bundle.h"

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
        // The workload brings that assembly, and Objective-C would not see a proxy's conformance.
        QVERIFY(!isFolder(out + "/ref"));
        QVERIFY(!isFile(out + "/swift/Dial/Dial_DialDelegate.Proxy.swift"));

        Words csharp{"-r:" + platform, "-unsafe", "-nullable:enable", "-warnaserror", "-define:MARTLET_FRAMEWORKS"};
        Words swift{"-frontend", "-parse"};
        for (const std::string& file : filesBelow(out)) {
            if (file.starts_with("swift/"))
                swift.push_back(cat(out, "/", file));
            else if (file.starts_with("csharp/Martlet.Runtime/") && extensionOf(file) == ".cs")
                csharp.push_back(cat(out, "/", file));
        }
        succeed({findSwift(Job()).compiler, swift});
        compileLibrary(out + "/Martlet.Runtime.dll", csharp);
        Words module{"-r:" + platform, cat("-r:", out, "/Martlet.Runtime.dll"), "-unsafe", "-warnaserror"};
        append(module, programsIn(out + "/csharp/Dial"));
        compileLibrary(out + "/Dial.dll", module);
    }
};

QTEST_GUILESS_MAIN(ObjectiveCTest)
#include "objective_c_test.moc"
