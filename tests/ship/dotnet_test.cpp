// Two bindings of one Swift package in one app, by each of the three ways. The package has a
// product of two modules, a system library, resources, and exported, implementation-only and internal imports.

#include "../support/sandbox.h"
#include "toolchain/toolchain.h"

#include <QFile>

using namespace martlet;

namespace {

const std::string expected = "good morning at 34, after seconds(5)\n"
                             "True cbf43926\n"
                             "resources: Kit_Base.resources\n"
                             "Swift is the app's own: True\n";

} // namespace

class DotnetTest : public QObject {
    Q_OBJECT

    const std::string m_martlet =
        absolutePath(QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet");
    const TemporaryFolder m_scratch;
    const std::string m_folder = realPath(m_scratch.path()) + "/a café";
    const std::string m_awkward = m_folder + "/-it's $HOME; 100%/alarm.martlet.json";

    std::string run(const std::string& program, const Words& arguments) const {
        const Words environment{"NUGET_PACKAGES=" + m_folder + "/packages", "MartletPath=" + m_martlet,
                                "MSBUILDDISABLENODEREUSE=1", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1"};
        const Outcome outcome = runCommand({program, arguments, m_folder, environment}, Job());
        return cat(outcome.succeeded ? "" : "FAILED ", outcome.out, outcome.succeeded ? "" : outcome.err);
    }
    std::string martlet(const char* words) const { return run(m_martlet, splitAt(words, " ")); }
    std::string dotnet(const char* words) const { return run(findDotnet().host, splitAt(words, " ")); }

    void edit(const std::string& file, std::string_view from, std::string_view to) const {
        writeFile(cat(m_folder, "/", file), withReplaced(readFile(cat(m_folder, "/", file)), from, to));
    }

    Files stampsBelow(const std::string& folder) const {
        Files stamps;
        for (const std::string& file : filesBelow(cat(m_folder, "/", folder)))
            stamps[file] = stampOf(cat(m_folder, "/", folder, "/", file));
        return stamps;
    }

private Q_SLOTS:
    void initTestCase() {
        copyTree("tests/ship/fixtures", m_folder);
        writeFile(m_awkward, withReplaced(readFile(m_folder + "/alarm.martlet.json"), "Kit", "../Kit"));
        VERIFY_HOLDS(martlet("pack --msbuild -o feed"), "Martlet.MSBuild." MARTLET_VERSION ".nupkg");
    }

    void aSecondPackLeavesTheSharedPackagesAsTheyAre() {
        VERIFY_HOLDS(martlet("pack clock.martlet.json --strict -o feed"),
                     "0 skipped.\n  Acme.Clock.2.1.0-beta.1.nupkg\n");
        Files before = stampsBelow("feed");
        VERIFY_HOLDS(martlet("pack alarm.martlet.json --strict -o feed"), "\n  Martlet.Swift.Foundation.linux-");
        Files after = stampsBelow("feed");
        QCOMPARE(after.erase("Alarm.1.0.0.nupkg"), 1U);
        QCOMPARE(after.erase(".martlet-packages"), before.erase(".martlet-packages"));
        QCOMPARE(after, before);
    }

    void packagesBuildAndPublishTogether() {
        VERIFY_HOLDS(dotnet("build packaged -warnaserror -o bin"), "Build succeeded");
        QCOMPARE(dotnet("bin/App.dll").c_str(), expected.c_str());
        QCOMPARE(dotnet("publish packaged --ucr -warnaserror -v:q -o published").c_str(), "");
        QCOMPARE(dotnet("published/App.dll").c_str(), expected.c_str());
        VERIFY_HOLDS(readFile(m_folder + "/published/Martlet.Runtime.NOTICES.txt"), "Runtime Library Exception");

        const std::string restored = m_folder + "/packages/acme.clock/2.1.0-beta.1/";
        VERIFY_HOLDS(readFile(restored + "lib/net10.0/Clock.xml"), "Counts the strokes.");
        VERIFY_HOLDS(readFile(restored + "acme.clock.nuspec"), "<description>Ticks &amp; &lt;tocks&gt;, à ");
        Words cores = filesBelow(m_folder + "/packages");
        std::erase_if(cores, [](const std::string& file) { return nameOf(file) != "libswiftCore.so"; });
        QCOMPARE(cores.size(), 1U);
    }

    void martletProjectsBuildAndPublishTogether() {
        QCOMPARE(dotnet("publish built -c Debug -warnaserror -v:q -o site").c_str(), "");
        QCOMPARE(dotnet("site/App.dll").c_str(), expected.c_str());
    }

    void selfContainedBindingsPublishTogether() {
        VERIFY_HOLDS(martlet("build clock.martlet.json --self-contained -o clock"), "0 skipped");
        VERIFY_HOLDS(martlet("build alarm.martlet.json --self-contained -o alarm"), "0 skipped");
        QCOMPARE(dotnet("publish referred -warnaserror -v:q -o shipped").c_str(), "");
        QCOMPARE(dotnet("shipped/App.dll").c_str(), expected.c_str());
    }

    /// Both bindings store what they share at the same time. With this many files they often meet.
    void bindingsShareManyFilesAtOnce() {
        Files shared;
        for (int index = 0; index < 1000; ++index)
            shared[cat("it's ", std::to_string(index), ";%41.txt")] = std::string(static_cast<size_t>(index) * 50, '.');
        for (const auto& [name, text] : shared)
            for (const char* binding : {"clock", "alarm"})
                writeScratchFile(cat(m_folder, "/", binding, "/lib/many/", name), text);
        QCOMPARE(dotnet("publish referred -m:4 -warnaserror -v:q -o shipped").c_str(), "");
        QVERIFY(contentsOf(m_folder + "/shipped/many") == shared);
        Words stored = filesBelow(m_folder + "/packages/.martlet");
        std::erase_if(stored, [](const std::string& file) { return !file.ends_with(";%41.txt"); });
        QCOMPARE(stored.size(), shared.size());
    }

    void aBuildWithNoChangeTouchesNothing() {
        const Files before = stampsBelow("built/bin");
        QCOMPARE(dotnet("run --project built --no-restore").c_str(), expected.c_str());
        QCOMPARE(stampsBelow("built/bin"), before);
    }

    /// The changed library has the same size as before, so only its time tells MSBuild to copy it.
    void aNewVersionReplacesTheOld() {
        edit("Kit/Sources/Alarm/Alarm.swift", ", after ", ", AFTER ");
        const std::string changed = withReplaced(expected, "after", "AFTER");
        VERIFY_HOLDS(martlet("pack alarm.martlet.json --package-version 1.0.1 -o feed"), "Alarm.1.0.1.nupkg");
        edit("packaged/App.csproj", "1.0.0", "1.0.1");
        QCOMPARE(dotnet("publish packaged --ucr -v:q -o published").c_str(), "");
        QCOMPARE(dotnet("published/App.dll").c_str(), changed.c_str());
    }

    void twoVersionsOfOneModuleAreRefused() {
        edit("Kit/Sources/Base/Base.swift", "public let count: Int", "var first = 0\n    public let count: Int");
        VERIFY_HOLDS(martlet("pack alarm.martlet.json --package-version 2.0.0 -o feed"), "Alarm.2.0.0.nupkg");
        edit("packaged/App.csproj", "1.0.1", "2.0.0");
        const std::string printed = dotnet("build packaged");
        VERIFY_HOLDS(printed, "FAILED ");
        VERIFY_HOLDS(printed, "error MARTLET: Bindings bring different copies of libBase.so");
    }

    void aBuildWithoutServersStartsNone() {
        const std::string spy = m_folder + "/spy";
        writeFile(spy, "#!/bin/sh\necho \"error MARTLET: idle for [$MARTLET_CSHARP_IDLE_SECONDS]\"; exit 1\n");
        QFile::setPermissions(QString::fromStdString(spy), QFile::ReadOwner | QFile::ExeOwner);
        const auto buildWith = [&](const char* option) {
            return run(findDotnet().host, {"build", "built-library", "--no-restore", "-p:MartletPath=" + spy, option});
        };
        VERIFY_HOLDS(buildWith("--disable-build-servers"), "idle for [0]");
        VERIFY_HOLDS(buildWith("-p:UseSharedCompilation=true"), "idle for []");
    }

    void errorsAreMsbuildsOwn() {
        writeFile(m_awkward, R"({ "version": 1, "inputs": ["../Kit"], "rule": [] })");
        const std::string printed = dotnet("build built --no-restore --no-dependencies -clp:ErrorsOnly");
        VERIFY_HOLDS(printed, "FAILED " + m_awkward + R"((1,39): error MARTLET: unknown key "rule")");
        VERIFY_HOLDS(printed, " 2 Error(s)");
        VERIFY_HOLDS(dotnet("build built-library --no-restore -p:MartletPath=nowhere"),
                     "error MARTLET: 'nowhere' cannot be run.");
    }
};

QTEST_GUILESS_MAIN(DotnetTest)
#include "dotnet_test.moc"
