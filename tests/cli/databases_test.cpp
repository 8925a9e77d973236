// Builds and runs bindings whose signatures use the types of other modules.

#include "../support/sandbox.h"
#include "toolchain/toolchain.h"

using namespace martlet;

class DatabasesTest : public QObject {
    Q_OBJECT

    const std::string program = QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet";
    const Setting invariant{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"};
    const TemporaryFolder folder;

    std::string run(const std::string& tool, const Words& arguments) const {
        const Outcome outcome = runCommand({tool, arguments, folder.path()}, Job());
        return cat(outcome.succeeded ? "" : "FAILED ", outcome.out, outcome.succeeded ? "" : outcome.err);
    }
    std::string run(const std::string& tool, const char* words) const { return run(tool, splitAt(words, " ")); }

private Q_SLOTS:
    void signaturesHaveTheTypesOfOtherAssemblies() {
        copyTree("tests/cli/databases", folder.path());
        const DotnetToolchain dotnet = findDotnet();
        Words platform{dotnet.compiler,       "-nologo", "-noconfig", "-target:library", "-out:platform/Platform.dll",
                       "platform/Platform.cs"};
        for (const char* name : {"Runtime", "Collections", "Runtime.InteropServices"})
            platform.push_back(cat("-r:", dotnet.referenceFolder, "/System.", name, ".dll"));
        QCOMPARE(run(dotnet.host, platform), "");
        QCOMPARE(run(findProgram("swiftc"),
                     "Keys.swift -module-name Keys -swift-version 5 -emit-library -emit-module "
                     "-enable-library-evolution -emit-module-interface-path Keys.swiftinterface"),
                 "");
        VERIFY_HOLDS(run(program, "build Keys.swiftinterface --namespace Keys=Acme --exclude Keys.Fob "
                                  "--exclude Keys.Ring -o keys-out"),
                     "0 skipped");
        VERIFY_HOLDS(run(program, "build Gate -I . -L . --type-database keys-out --type-database Fobs.xml "
                                  "--type-database platform/Platform.dll --strict -o gate-out"),
                     "0 skipped");
        VERIFY_HOLDS(run(dotnet.host, "build app -o bin -warnaserror --disable-build-servers"), "Build succeeded");
        QCOMPARE(run(dotnet.host, "bin/App.dll").c_str(),
                 "names: first SECOND\n"
                 "same objects: True\n"
                 "held by C#: True\n"
                 "after Dispose: False ObjectDisposedException ArgumentNullException\n"
                 "closure: given first\n"
                 "optional: True True a latch\n"
                 "by its runtime name: True\n"
                 "another binding's: 5, another tool's: 7\n");
    }

    void twoBindingsShareWhatIsBoundOnDemand() {
        copyTree("tests/cli/sharing", folder.path() + "/sharing");
        QCOMPARE(run(findProgram("swiftc"),
                     "sharing/Units.swift -module-name Units -swift-version 5 -emit-library -emit-module "
                     "-enable-library-evolution -emit-module-interface-path Units.swiftinterface"),
                 "");
        // A member that the library lacks must cost nothing but itself.
        const std::string interface = folder.path() + "/Units.swiftinterface";
        writeFile(interface, readFile(interface) + "extension Units.Tick { public func ghost() }\n");
        removeTree(folder.path() + "/Units.swiftmodule");
        VERIFY_HOLDS(run(program, "build sharing/Clock -I . -L . --strict -o sharing/clock-out"), "0 skipped");
        VERIFY_HOLDS(run(program, "build sharing/Alarm -I . -L . --exclude Alarm.unused(_:) -o sharing/alarm-out"),
                     "0 skipped");
        const std::string clock = folder.path() + "/sharing/clock-out/lib/";
        const std::string alarm = folder.path() + "/sharing/alarm-out/lib/";
        for (const char* name : {"Martlet.Dispatch.DispatchTimeInterval.dll", "Martlet.Units.Tick.dll",
                                 "libMartlet_Dispatch_DispatchTimeInterval.so", "libMartlet_Units_Tick.so"})
            QVERIFY2(readFile(clock + name) == readFile(alarm + name), name);
        QVERIFY(!isFile(alarm + "Martlet.Dispatch.DispatchGroup.dll"));
        QCOMPARE(run(findDotnet().host, "run --project sharing/app --disable-build-servers").c_str(),
                 "seconds(5) mark 8\n");
    }
};

QTEST_GUILESS_MAIN(DatabasesTest)
#include "databases_test.moc"
