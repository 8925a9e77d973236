// Builds that end while the real compiler or SwiftPM is at work.

#include "desk.h"
#include "support/process_tree.h"

#include <QProcess>

#include <fstream>
#include <unistd.h>

using namespace martlet;

namespace {

const std::string manifest = R"(// swift-tools-version:5.9
import PackageDescription
let package = Package(name: "Slow", products: [.library(name: "Slow", targets: ["Slow"])], targets: [.target(name: "Slow")])
)";

/// The type checker spends seconds on each line before it gives up.
std::string endlessSource() {
    std::string source;
    for (int line = 0; line < 500; ++line)
        source += cat("public func f", std::to_string(line),
                      "() -> String { -(1 + 2) * -(3 + 4.0) + -(5 * 6) + [7] + -(8 + 9) * -(1 + 2) + \"\" }\n");
    return source;
}

/// Empty once the process has ended.
std::string commandLineOf(pid_t id) {
    std::string line;
    std::getline(std::ifstream(cat("/proc/", std::to_string(id), "/cmdline")), line);
    return line;
}

bool isCompilingSlow(const ProcessUse& process) {
    const std::string line = commandLineOf(process.id);
    return line.find("-frontend") != std::string::npos && line.find("Slow.swift") != std::string::npos;
}

} // namespace

class RunningToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingOutlivesABuild_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<int>("signal");
        QTest::newRow("sources, killed") << "Slow/Sources/Slow" << SIGKILL;
        QTest::newRow("sources, Ctrl-C") << "Slow/Sources/Slow" << SIGINT;
        QTest::newRow("package, killed") << "Slow" << SIGKILL;
        QTest::newRow("package, Ctrl-C") << "Slow" << SIGINT;
    }
    void nothingOutlivesABuild() {
        QFETCH(QString, input);
        QFETCH(int, signal);
        const Desk desk;
        desk.box().write("desk/Slow", {{"Package.swift", manifest}, {"Sources/Slow/Slow.swift", endlessSource()}});
        const Files before = contentsOf(desk.folder());
        const TemporaryFolder temporary;
        QProcess build;
        build.setWorkingDirectory(QString::fromStdString(desk.folder()));
        const Words words{"TMPDIR=" + temporary.path(), martletProgram(), "generate", input.toStdString(), "-o", "out"};
        QStringList arguments;
        std::ranges::transform(words, std::back_inserter(arguments), QString::fromStdString);
        build.start("/usr/bin/env", arguments);
        QVERIFY(build.waitForStarted());

        std::vector<ProcessUse> tree;
        while (std::ranges::none_of(tree = processTree({static_cast<pid_t>(build.processId())}), isCompilingSlow))
            QVERIFY2(!build.waitForFinished(50), build.readAllStandardError());
        ::kill(tree[0].id, signal);
        QVERIFY(build.waitForFinished());
        QCOMPARE(build.exitCode(), signal);
        for (const ProcessUse& process : tree)
            QTRY_VERIFY2_WITH_TIMEOUT(commandLineOf(process.id).empty(), commandLineOf(process.id).c_str(), 15000);
        QVERIFY(contentsOf(desk.folder()) == before);
        if (signal == SIGINT)
            QCOMPARE(namesOf(listFolder(temporary.path())), "");

        writeFile(desk.path("Slow/Sources/Slow/Slow.swift"), "public func quick() {}\n");
        const Outcome next = runCommand({"/usr/bin/env", words, desk.folder()}, Job());
        VERIFY_HOLDS(next.out + next.err, "1 API: 1 bound");
        QCOMPARE(namesOf(listFolder(temporary.path())), "");
        QCOMPARE(namesOf(listFolder(desk.box().path("the cache/martlet-users"))), "");
    }

    /// Martlet does without a type whose module cannot be read, which is no way to answer a full disk.
    void aCompilersMishapEndsTheBuildAndChangesNoApi() {
        const Desk desk;
        writeFile(desk.path("Clock/Clock.swift"),
                  "import Dispatch\npublic func wait(_ time: DispatchTimeInterval) {}\n");
        const std::string swiftc = desk.box().script(
            "bin/swiftc", cat("case \"$*\" in *-merge-modules*) exec cat /bin/sh >/dev/full;; esac\nexec '",
                              findProgram("swiftc"), "' \"$@\"\n"));
        const Words environment{"LC_ALL=C", cat("PATH=", parentOf(swiftc), ":", qgetenv("PATH").constData())};
        const Files before = desk.output();
        const Outcome outcome = desk.run(environment, martletProgram(), {"generate", "Clock", "-o", "out"});
        VERIFY_HOLDS(outcome.err, "swiftc: error: it ran out of disk space");
        QVERIFY(!outcome.succeeded && desk.output() == before);
    }
};

QTEST_GUILESS_MAIN(RunningToolsTest)
#include "running_tools_test.moc"
