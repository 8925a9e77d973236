#include "../support/sandbox.h"
#include "toolchain/messages.h"
#include "toolchain/toolchain.h"

using namespace martlet;

namespace {

std::string fakeSwift(const Sandbox& box, const std::string& version) {
    return box.script("bin/swiftc", cat(R"(echo '{"compilerVersion": "Swift version )", version, R"("}')"));
}

std::string fakeDotnet(const Sandbox& box, const std::string& folder, const Words& sdks) {
    for (const std::string& sdk : sdks)
        box.write(folder, {{cat("sdk/", sdk, "/Roslyn/bincore/csc.dll"), ""},
                           {"packs/Microsoft.NETCore.App.Ref/10.0.1/ref/net10.0/System.dll", ""}});
    return box.script(folder + "/dotnet", "");
}

} // namespace

class ToolchainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheRealOnes() {
        const Sandbox box;
        const Job job;
        QVERIFY(isFolder(findSwift(job).runtimeFolder + "/Swift.swiftmodule"));
        QVERIFY(isFile(findDotnet().referenceFolder + "/System.Runtime.dll"));
        const Checkup checkup = examineToolchains(job);
        QVERIFY(checkup.canBuild);
        VERIFY_HOLDS(checkup.text, findSwift(job).version);
    }

    void saysHowToGetWhatIsMissing() {
        const Sandbox box;
        const Setting path("PATH", "");
        const Setting home("HOME", box.write("home", {}));
        const Checkup checkup = examineToolchains(Job());
        QVERIFY(!checkup.canBuild);
        VERIFY_HOLDS(checkup.text, "swiftc is not on PATH. Install Swift 6.0");
        VERIFY_HOLDS(checkup.text, "dotnet was not found. Install the .NET 10 SDK");
    }

    void asksACompilerOnceButALauncherEachTime() {
        const Sandbox box;
        const Setting path("PATH", parentOf(fakeSwift(box, "6.1")));
        Recorder job;
        findSwift(job);
        findSwift(job);
        QCOMPARE(job.commands.size(), 2U);
        box.script("bin/swift-frontend", "");
        findSwift(job);
        findSwift(job);
        QCOMPARE(job.commands.size(), 3U);
        fakeSwift(box, "6.2.1");
        QCOMPARE(findSwift(job).version, "Swift version 6.2.1");
    }

    void refusesAnUnfitSwift() {
        const Sandbox box;
        const Setting path("PATH", parentOf(fakeSwift(box, "5.10")));
        VERIFY_HOLDS(failureOf([] { findSwift(Job()); }), "swiftc: error: Swift version 5.10 is too old");
        box.script("bin/swiftc", "echo hello");
        VERIFY_HOLDS(failureOf([] { findSwift(Job()); }), "does not answer as a Swift compiler does");
    }

    void passesOverAnOldDotnet() {
        const Sandbox box;
        const Setting root("DOTNET_ROOT", "");
        const Setting path("PATH", parentOf(fakeDotnet(box, "bin", {"8.0.100"})));
        const Setting home("HOME", box.write("home", {}));
        VERIFY_HOLDS(failureOf([] { findDotnet(); }), "bin/dotnet: error: it has no .NET 10 SDK");
        const std::string host = fakeDotnet(box, "home/.dotnet", {"9.0.300", "10.0.99", "10.0.100"});
        QCOMPARE(shown({findDotnet().host, findDotnet().version}), shown({host, "10.0.100"}));
    }

    void readsWhatCompilersPrint() {
        const Outcome outcome{.out = "csharp/A (1)/B.cs(3,14): error CS1002: ; expected\r\nwarning CS2008: no files\n",
                              .err = "/a b/c.swift:1:2: error: cannot find 'x: error: y'\n"
                                     " 1 | let s = \"d.swift:9:9: error: quoted\"\n"
                                     "   |     `- error: cannot find\n"
                                     "<unknown>:0: note: elsewhere\n"
                                     "c.c:4:10: fatal error: 'x.h' file not found\n"};
        Words lines;
        for (const Diagnostic& message : compilerMessages(outcome))
            lines.push_back(format(message) + "\n");
        QCOMPARE(shown(lines), "csharp/A (1)/B.cs:3:14: error: CS1002: ; expected\n warning: CS2008: no files\n"
                               " /a b/c.swift:1:2: error: cannot find 'x: error: y'\n note: elsewhere\n"
                               " c.c:4:10: error: 'x.h' file not found\n");
    }

    void blamesTheMachineForAFullDiskOrAKill() {
        const auto run = [](const char* script) {
            runTool({"/bin/sh", {"-c", script}}, "Shop", "compiling it", Job());
        };
        QVERIFY_THROWS_EXCEPTION(Mishap, run("LC_ALL=C cat /bin/sh >/dev/full"));
        QVERIFY_THROWS_EXCEPTION(Mishap, run("kill -KILL $$"));
        QVERIFY_THROWS_EXCEPTION(Mishap, run("echo error: compile command failed due to signal 9; exit 1"));
        QVERIFY_THROWS_EXCEPTION(Failure, run("echo error: compile command failed due to signal 11; exit 1"));
    }
};

QTEST_GUILESS_MAIN(ToolchainTest)
#include "toolchain_test.moc"
