#include "sandbox.h"
#include "support/cache.h"

#include <QThread>

#include <csignal>
#include <future>
#include <unistd.h>
#include <utime.h>

using namespace martlet;

namespace {

std::string entryWith(const std::string& name, const std::string& text, int* fills = nullptr) {
    return cachedEntry(Key("test").add(name), [&](const std::string& folder) {
        writeScratchFile(folder + "/sub/file", text);
        if (fills != nullptr)
            ++*fills;
    });
}

void age(const std::string& path, std::time_t seconds) {
    const utimbuf times{std::time(nullptr) - seconds, std::time(nullptr) - seconds};
    QCOMPARE(::utime(path.c_str(), &times), 0);
}

} // namespace

class SupportTest : public QObject {
    Q_OBJECT

    /// The script makes a file named "started".
    static void cancelOnceStarted(const std::string& script, const std::string& folder) {
        Job job;
        const auto canceller = std::async(std::launch::async, [&] {
            while (!isFile(folder + "/started"))
                ::usleep(1000);
            job.isCancelled = true;
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, runCommand({"/bin/sh", {"-c", script}, folder}, job));
    }

private Q_SLOTS:
    void splitsPaths() {
        QCOMPARE(shown({parentOf("/a/b/"), parentOf("/a"), parentOf("a"), nameOf("/a/b.c/"), stemOf("a/b.c.d"),
                        extensionOf("a.b/c.d"), absolutePath("../x/./y", "/a/b"), relativePath("/a/x", "/a/b")}),
                 "/a / . b.c b.c .d /a/x/y ../x");
        QVERIFY(staysInside("a/..b/c"));
        for (const char* path : {"", "/a", "..", "a/../../b", "a/.."})
            QVERIFY2(!staysInside(path), path);
    }

    void namesTheFileThatCannotBeUsed() {
        const Sandbox box;
        writeFile(box.path("deep/é.txt"), std::string("a\0b", 3));
        QCOMPARE(readFile(box.path("deep/é.txt")), std::string("a\0b", 3));
        VERIFY_HOLDS(failureOf([&] { readFile(box.path("none")); }), "none: error: there is no such file");
        QCOMPARE(::mkfifo(box.path("pipe").c_str(), S_IRWXU), 0);
        VERIFY_HOLDS(failureOf([&] { readFile(box.path("pipe")); }), "pipe: error: it is not a regular file");
        VERIFY_HOLDS(failureOf([&] { writeFile(box.path("deep/é.txt/x"), ""); }),
                     "é.txt: error: cannot make the folder");
    }

    void keysKeepTheirPartsApart() {
        QVERIFY(Key("k").add("ab").add("c").name() != Key("k").add("a").add("bc").name());
        const Sandbox box;
        QCOMPARE(hashOfContents(box.write("one", {{"a", "1"}})), hashOfContents(box.write("two", {{"a", "1"}})));
        QVERIFY(hashOfContents(box.path("one")) != hashOfContents(box.write("three", {{"b", "1"}})));
    }

    void passesArgumentsAsTheyAre() {
        const Sandbox box;
        Recorder job;
        const std::string program = box.script("say", R"sh(printf '%s|' "$@" "$WORD"; echo bad >&2; exit 3)sh");
        const Outcome outcome = runCommand({program, {"a b", "$(c)", "it's", ""}, {}, {"WORD=x=y"}}, job);
        QCOMPARE(shown({outcome.out, outcome.err}), "a b|$(c)|it's||x=y| bad\n");
        QVERIFY(!outcome.succeeded && outcome.signal == 0);
        VERIFY_HOLDS(job.commands.at(0), R"(say' 'a b' '$(c)' 'it'\''s' '')");
        VERIFY_HOLDS(failureOf([&] { runCommand({box.path("none")}, job); }), "none: error: cannot run it");
    }

    void runsTwoAtOnce() {
        // Neither end of the pipe opens without the other.
        const Sandbox box;
        const std::string folder = box.write("work", {});
        QCOMPARE(::mkfifo((folder + "/pipe").c_str(), S_IRWXU), 0);
        const Job job;
        ProcessPool pool(job);
        std::string received;
        pool.add({"/bin/sh", {"-c", "cat pipe"}, folder}, [&](const Outcome& outcome) { received = outcome.out; });
        pool.add({"/bin/sh", {"-c", "yes | head -c 1000000 >pipe"}, folder}, [](const Outcome&) {});
        pool.wait();
        QCOMPARE(received.size(), 1000000U);
    }

    void startsTheLowestRankFirst() {
        Recorder job;
        ProcessPool pool(job);
        for (const std::size_t rank : {2, 0, 1})
            pool.add({"/bin/sh", {"-c", ":", std::to_string(rank)}}, [](const Outcome&) {}, rank);
        pool.wait();
        QCOMPARE(shown(job.commands), "/bin/sh -c : 0 /bin/sh -c : 1 /bin/sh -c : 2");
    }

    void runsOneAtATimeWhileTheCoresAreTaken() {
        Recorder job;
        job.takenCores = QThread::idealThreadCount() + 1;
        ProcessPool pool(job);
        Words startedByThen;
        for (int count = 0; count < 3; ++count)
            pool.add({"/bin/sh", {"-c", ":"}},
                     [&](const Outcome&) { startedByThen.push_back(std::to_string(job.commands.size())); });
        pool.wait();
        QCOMPARE(shown(startedByThen), "1 2 3");
    }

    void cancellingEndsChildrenToo() {
        // The child holds the folder's lock for as long as it lives.
        const Sandbox box;
        const std::string folder = box.write("work", {});
        cancelOnceStarted("flock . sh -c 'touch started; sleep 600' & wait", folder);
        QTRY_VERIFY_WITH_TIMEOUT(!FolderLock::isHeld(folder), 60000);
    }

    void interruptsAgainAToolThatMissedIt() {
        const Sandbox box;
        const std::string folder = box.write("work", {});
        cancelOnceStarted("trap 'trap \": >ended; exit\" INT' INT; : >started; while :; do sleep 1; done", folder);
        QVERIFY(isFile(folder + "/ended"));
    }

    void endsWhatStartsWhileAToolIsEnding_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("start");
        QTest::newRow("in a group of its own") << "" << "timeout 600 sh late &";
        QTest::newRow("by a child in another session")
            << "setsid sh -c ': >done; read word <go; sh late & wait' & : <done;" << "echo >go;";
        QTest::newRow("by a child that then ends")
            << "setsid sh -c ': >done; read word <go; timeout 600 sh late &' & : <done;" << "echo >go; wait;";
    }

    void endsWhatStartsWhileAToolIsEnding() {
        // All hold the folder's lock. The tool ends as soon as the last of them runs.
        QFETCH(QString, before);
        QFETCH(QString, start);
        const Sandbox box;
        const std::string folder = box.write("work", {{"late", ": >up; exec sleep 600"}});
        cancelOnceStarted(cat("mkfifo go done up; exec 9<.; flock 9; ", before.toStdString(), " trap 'trap \"\" INT; ",
                              start.toStdString(),
                              " : <up; : >ended; exit' INT; : >started; while :; do sleep 1; done"),
                          folder);
        QVERIFY(isFile(folder + "/ended"));
        QTRY_VERIFY_WITH_TIMEOUT(!FolderLock::isHeld(folder), 60000);
    }

    void stopsAToolAtItsLimits() {
        // The child has left the tool's group and ignores SIGINT, and holds the folder's lock for as long as it lives.
        const Sandbox box;
        const std::string folder = box.write("work", {});
        const auto run = [&](const char* name, const char* limit, const std::string& work) {
            const Setting setting(name, limit);
            const std::string script = cat("setsid flock . sh -c '", work, "; sleep 600' & wait");
            return failureOf([&] { runCommand({"/bin/sh", {"-c", script}, folder}, Job()); });
        };
        VERIFY_HOLDS(run("MARTLET_TOOL_LIMIT_SECONDS", "1", "true"), "sh: error: it was stopped at its limit of 1 s.");
        QTRY_VERIFY_WITH_TIMEOUT(!FolderLock::isHeld(folder), 60000);
        VERIFY_HOLDS(run("MARTLET_TOOL_LIMIT_MB", "20", "kept=$(yes | head -c 30000000)"), "limit of 20 MB of memory");
        QTRY_VERIFY_WITH_TIMEOUT(!FolderLock::isHeld(folder), 60000);
        VERIFY_HOLDS(run("MARTLET_TOOL_LIMIT_MB", "lots", "true"), "MARTLET_TOOL_LIMIT_MB must be a whole number");
    }

    void keepsTheCallersDescriptorsFromATool() {
        const int inherited = ::dup(STDERR_FILENO);
        const auto isOpen = [](int descriptor) {
            return runCommand({"/bin/sh", {"-c", "test -e /dev/fd/" + std::to_string(descriptor)}}, Job()).succeeded;
        };
        QVERIFY(isOpen(STDERR_FILENO));
        QVERIFY(!isOpen(inherited));
        ::close(inherited);
    }

    void removesWhatAToolLeavesInItsTemporaryFolder() {
        const Sandbox box;
        const Outcome outcome =
            runCommand({"/bin/sh", {"-c", R"(file=$(mktemp) && printf %s "$file"; kill $$)"}}, Job());
        QCOMPARE(outcome.signal, SIGTERM);
        QVERIFY(!outcome.out.empty() && !isFolder(parentOf(outcome.out)));
    }

    void makesAnEntryOnceUnlessItIsDamaged() {
        const Sandbox box;
        int fills = 0;
        const std::string entry = entryWith("a", "whole", &fills);
        QCOMPARE(entryWith("a", "whole", &fills), entry);
        QCOMPARE(fills, 1);
        for (const char* file : {"/sub/file", "/.seal", "/extra"}) {
            writeScratchFile(entry + file, "x");
            QCOMPARE(readFile(entryWith("a", "whole", &fills) + "/sub/file"), "whole");
        }
        removeTree(cacheFolder());
        QCOMPARE(readFile(entryWith("a", "whole", &fills) + "/sub/file"), "whole");
        QCOMPARE(fills, 5);
    }

    void keepsNothingOfAFailedEntry() {
        const Sandbox box;
        const auto fill = [](const std::string& folder) {
            writeScratchFile(folder + "/half", "x");
            throw Failure("", "stop");
        };
        VERIFY_HOLDS(failureOf([&] { cachedEntry(Key("test"), fill); }), "stop");
        QVERIFY(findEntry(Key("test")).empty());
        QCOMPARE(shown(filesBelow(cacheFolder())), "");
    }

    void theFirstOfTwoBuildsStays() {
        const Sandbox box;
        const Draft slow;
        writeScratchFile(slow.path() + "/sub/file", "slow");
        const std::string entry = entryWith("a", "quick");
        QCOMPARE(slow.publish(Key("test").add("a")), entry);
        QCOMPARE(readFile(entry + "/sub/file"), "quick");
    }

    void trimsWhatWasUsedLongestAgo() {
        const Sandbox box;
        const std::string large(400'000, 'x');
        const Words entries = {entryWith("a", large), entryWith("b", large), entryWith("c", large)};
        age(entries[0], 300);
        age(entries[1], 200);
        age(entries[2], 100);
        entryWith("a", large);
        const std::string leftover = box.write("the cache/martlet-users/killed", {{"draft", "x"}});
        {
            const Setting limit("MARTLET_CACHE_LIMIT_MB", "1");
            trimCache();
        }
        QVERIFY(isFolder(entries[0]) && !isFolder(entries[1]) && isFolder(entries[2]));
        QVERIFY(!isFolder(leftover));

        const Setting limit("MARTLET_CACHE_LIMIT_MB", "0");
        trimCache();
        QVERIFY2(isFolder(entries[0]) && !isFolder(entries[2]), "only what this process uses stays");
    }

    void emptiesAWorkspaceThatChangedInBetween() {
        const Sandbox box;
        const Job job;
        std::string file;
        {
            const Workspace workspace(Key("work"), job);
            file = workspace.path() + "/state";
            writeScratchFile(file, "kept");
            QVERIFY(FolderLock::isHeld(workspace.path()));
        }
        QVERIFY(isFile(Workspace(Key("work"), job).path() + "/state"));
        writeScratchFile(file, "damaged");
        QVERIFY(!isFile(Workspace(Key("work"), job).path() + "/state"));
        removeTree(parentOf(file));
        writeScratchFile(parentOf(file), "no folder");
        QVERIFY(isFolder(Workspace(Key("work"), job).path()));
    }
};

QTEST_GUILESS_MAIN(SupportTest)
#include "support_test.moc"
