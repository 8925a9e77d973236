// Saves and builds that are killed, interrupted or refused. strace does it at each system call that changes a file.

#include "desk.h"
#include "project/project_file.h"
#include "support/lock.h"

#include <set>
#include <unistd.h>

using namespace martlet;

namespace {

/// "?" marks a call that some architectures lack.
const std::string needSpace = "write,fsync,?mkdir,mkdirat,linkat,?rename,renameat,renameat2";
const std::string changeFiles = needSpace + ",?unlink,unlinkat,?rmdir,flock,clone,wait4";

/// For each such call that the command makes, a launcher that brings about the fault there.
std::vector<Words> faultsOf(const Desk& desk, const std::string& program, const Words& arguments,
                            const std::string& fault) {
    const bool isSignal = fault.starts_with("signal");
    const std::string log = desk.box().path("calls");
    // LeakSanitizer cannot run under a tracer.
    Words strace{"LSAN_OPTIONS=detect_leaks=0", "strace", "-qq", "--signal=none", "--output", log};
    if (!isSignal)
        strace.emplace_back("--follow-forks");
    Words counting = strace;
    counting.push_back("--trace=" + (isSignal ? changeFiles : needSpace));
    if (const Outcome outcome = desk.run(counting, program, arguments); !outcome.succeeded)
        throw Failure(program, outcome.err);

    std::vector<Words> launchers;
    std::map<std::string, int> counts;
    for (const std::string& line : linesIn(readFile(log))) {
        const std::string call = splitAt(line.substr(0, line.find('(')), " ").back();
        launchers.push_back(strace);
        launchers.back().push_back(cat("--inject=", call, ":", fault, ":when=", std::to_string(++counts[call])));
    }
    return launchers;
}

void addFaults() {
    QTest::addColumn<QString>("fault");
    QTest::newRow("kill") << "signal=KILL";
    QTest::newRow("Ctrl-C") << "signal=INT";
    QTest::newRow("full disk") << "error=ENOSPC";
}

/// Root may write anywhere, unless it gives up that right.
Words asAnyUser() {
    return ::geteuid() == 0 ? Words{"setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"} : Words();
}

/// Makes a tree read-only while it exists.
class ReadOnly {
public:
    explicit ReadOnly(std::string path) : m_path(std::move(path)) { runIn({}, "chmod", {"-R", "a-w", m_path}); }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;
    ~ReadOnly() { runIn({}, "chmod", {"-R", "u+w", m_path}); }

private:
    std::string m_path;
};

const std::string unsaved = R"({"version": 1, "inputs": ["v1"]})";

/// What the explorer does on Save, in a process that can be killed.
int saveAnEdit(const std::string& file) {
    const std::string error = failureOf([&] {
        Project project = readProject(file);
        project.rules.push_back({"Shop.Cart", false});
        writeProject(project, file);
    });
    std::fputs(error == "nothing failed" ? "" : error.c_str(), stderr);
    return error == "nothing failed" ? 0 : 1;
}

} // namespace

class FullOrKilledTest : public QObject {
    Q_OBJECT

    const std::string self = QCoreApplication::applicationFilePath().toStdString();
    const Words saving{"--save", "shop.martlet.json"};

private Q_SLOTS:
    void aBuildLeavesTheOldOutputOrTheNew_data() { addFaults(); }
    void aBuildLeavesTheOldOutputOrTheNew() {
        QFETCH(QString, fault);
        const Desk desk;
        const Files older = desk.output();
        const auto faults = faultsOf(desk, martletProgram(), Desk::generating("v2"), fault.toStdString());
        const Files newer = desk.output();
        std::set<bool> endings;
        for (const Words& launcher : faults) {
            removeTree(desk.path("out"));
            desk.box().write("desk/out", older);
            const Outcome outcome = desk.run(launcher, martletProgram(), Desk::generating("v2"));
            const FolderLock settled(desk.path("out"), Job());
            const Files left = desk.output();
            QVERIFY2(left == newer || (left == older && !outcome.succeeded), launcher.back().c_str());
            if (fault == "error=ENOSPC" && !outcome.succeeded)
                VERIFY_HOLDS(launcher.back() + outcome.err, "No space left on device");
            if (fault != "signal=KILL")
                QVERIFY2(contentsOf(desk.path("out")) == left, launcher.back().c_str());
            endings.insert(left == newer);
        }
        QCOMPARE(endings.size(), 2U);

        desk.run(faults.at(faults.size() / 3), martletProgram(), Desk::generating("v1"));
        QVERIFY(desk.martlet(Desk::generating("v1")).succeeded);
        QVERIFY(contentsOf(desk.path("out")) == older);
    }

    void aSaveLeavesTheOldFileOrTheNew_data() { addFaults(); }
    void aSaveLeavesTheOldFileOrTheNew() {
        QFETCH(QString, fault);
        const Desk desk;
        const std::string file = desk.path(saving[1]);
        writeScratchFile(file, unsaved);
        const auto faults = faultsOf(desk, self, saving, fault.toStdString());
        const std::string saved = readFile(file);
        int failures = 0;
        for (const Words& launcher : faults) {
            writeScratchFile(file, unsaved);
            const Outcome outcome = desk.run(launcher, self, saving);
            QVERIFY2(readFile(file) == saved || (readFile(file) == unsaved && !outcome.succeeded),
                     launcher.back().c_str());
            if (fault == "error=ENOSPC" && !outcome.succeeded)
                VERIFY_HOLDS(outcome.err, "shop.martlet.json: error: cannot write it: No space left on device");
            failures += outcome.succeeded ? 0 : 1;
        }
        QVERIFY(saved != unsaved && failures >= 2);
    }

    void aReadOnlyFolderIsNamedAndLeftAlone() {
        const Desk desk;
        writeScratchFile(desk.path(saving[1]), unsaved);
        writeScratchFile(desk.path("Tiny/Tiny.swift"), "public func one() -> Int { 1 }\n");
        const Files before = contentsOf(desk.folder());
        const auto martlet = [&](const Words& words) { return desk.run(asAnyUser(), martletProgram(), words); };
        {
            // The files that can be replaced are put back.
            const ReadOnly part(desk.path("out/swift"));
            VERIFY_HOLDS(martlet(Desk::generating("v2")).err, "Permission denied");
        }
        const ReadOnly all(desk.folder());
        VERIFY_HOLDS(martlet(Desk::generating("v2")).err, "out/.martlet-staging: error: cannot make the folder: Perm");
        VERIFY_HOLDS(desk.run(asAnyUser(), self, saving).err, "shop.martlet.json: error: cannot write it");
        QVERIFY2(martlet(Desk::generating("v1")).succeeded, "an output that is up to date needs no writing");
        const Words elsewhere{"generate", "Tiny", "-o", desk.box().path("elsewhere")};
        {
            const Setting cache("MARTLET_CACHE", desk.path("cache"));
            VERIFY_HOLDS(martlet(elsewhere).err, "cache/martlet-entries: error: cannot make the folder: Permission");
        }
        VERIFY_HOLDS(martlet(elsewhere).out, "1 bound");
        QVERIFY(contentsOf(desk.folder()) == before);
    }

    void twoBuildsIntoOneFolderLeaveOneOfThem() {
        const Desk desk;
        const Files older = desk.output();
        QVERIFY(desk.martlet(Desk::generating("v2")).succeeded);
        const Files newer = desk.output();
        const Job job;
        for (int round = 0; round < 10; ++round) {
            ProcessPool pool(job);
            for (const char* version : {"v1", "v2"})
                pool.add({martletProgram(), Desk::generating(version), desk.folder()},
                         [](const Outcome& outcome) { QVERIFY2(outcome.succeeded, outcome.err.c_str()); });
            pool.wait();
            const Files left = contentsOf(desk.path("out"));
            QVERIFY(left == older || left == newer);
        }
    }
};

int main(int count, char** words) {
    if (count == 3 && std::string_view(words[1]) == "--save")
        return saveAnEdit(words[2]);
    const QCoreApplication application(count, words);
    FullOrKilledTest test;
    return QTest::qExec(&test, count, words);
}

#include "full_or_killed_test.moc"
