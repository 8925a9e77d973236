#include "../support/sandbox.h"
#include "output/moves.h"
#include "output/output.h"
#include "support/lock.h"

#include <csignal>
#include <random>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace martlet;

namespace {

void writeFiles(const std::string& folder, const Files& files, const Job& job = Job()) {
    std::vector<OutputFile> output;
    for (const auto& [path, text] : files)
        output.push_back({path, text});
    writeOutput(folder, output, job);
}

Files visibleFiles(const std::string& folder) {
    Files files = contentsOf(folder);
    std::erase_if(files, [](const auto& file) { return file.first.starts_with('.'); });
    return files;
}

Files edition(int number) {
    Files files;
    for (int index = number; index < number + 40; ++index)
        files[cat("d", std::to_string(index % 5), "/", std::to_string(index))] = std::to_string(number);
    return files;
}

} // namespace

class OutputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesOnlyWhatItWroteAndWhatDiffers() {
        const Sandbox box;
        const std::string out = box.write("out", {{"a/mine.txt", "mine"}});
        writeFiles(out, {{"a/same", "1"}, {"a/changed", "1"}, {"a/gone", "1"}, {"b/c/gone", ""}});
        const std::string stamp = stampOf(out + "/a/same");
        const std::string copied = box.write("elsewhere", {{"lib", "bytes"}}) + "/lib";
        writeOutput(out, {{"a/same", "1"}, {"a/changed", "2"}, {"lib/copy", {}, copied}}, Job());
        QCOMPARE(visibleFiles(out),
                 (Files{{"a/mine.txt", "mine"}, {"a/same", "1"}, {"a/changed", "2"}, {"lib/copy", "bytes"}}));
        QCOMPARE(stampOf(out + "/a/same"), stamp);
        QCOMPARE(namesOf(listFolder(out)), ".martlet-files a lib");
    }

    void leavesAllAsItWasOnFailure() {
        const Sandbox box;
        const std::string out = box.write("out", {{"theirs", "precious"}});
        writeFiles(out, {{"a", "1"}, {"b", "1"}});
        const Files before = contentsOf(out);
        VERIFY_HOLDS(failureOf([&] { writeFiles(out, {{"a", "2"}, {"new/x", ""}, {"theirs", "2"}}); }),
                     "theirs: error: Martlet did not write this file");
        VERIFY_HOLDS(failureOf([&] { writeFiles(out, {{"a", "2"}, {"theirs/below", "2"}}); }),
                     "theirs: error: the output needs a folder here");
        VERIFY_HOLDS(failureOf([&] { writeFiles(out, {{"../up", "2"}}); }), "'../up' cannot be the name");
        VERIFY_HOLDS(failureOf([&] { writeOutput(out, {{"a", "2"}, {"a", "3"}}, Job()); }), "two files");
        VERIFY_HOLDS(failureOf([&] { writeOutput(out, {{"a", "2"}, {"c", {}, box.path("none")}}, Job()); }),
                     "none: error");
        Job job;
        job.onProgress = [&](const Progress&) { job.isCancelled = true; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeFiles(out, {{"a", "2"}}, job));
        QCOMPARE(contentsOf(out), before);
        QCOMPARE(namesOf(listFolder(out)), ".martlet-files a b theirs");
    }

    void undoesMovesThatCannotBeFinished() {
        const Sandbox box;
        const std::string folder = box.write("out", {{"a", "1"}});
        VERIFY_HOLDS(failureOf([&] { moveAll({{folder + "/a", folder + "/b"}, {folder + "/none", folder + "/c"}}); }),
                     "none: error: cannot move it");
        QCOMPARE(contentsOf(folder), (Files{{"a", "1"}}));
    }

    void removesNothingOutsideTheFolder() {
        const Sandbox box;
        const std::string outside = box.write("outside", {{"file", "precious"}});
        const std::string out =
            box.write("out", {{".martlet-files", cat("../outside/file\r\nlink/file\r\nold\r\n", outside, "/file\r\n")},
                              {"old", ""}});
        QCOMPARE(::symlink(outside.c_str(), (out + "/link").c_str()), 0);
        writeFiles(out, {{"a", "1"}});
        QCOMPARE(readFile(outside + "/file"), "precious");
        QCOMPARE(shown(filesBelow(out)), ".martlet-files a");
    }

    void twoBuildsTakeTurns() {
        const Sandbox box;
        const std::string out = box.path("out");
        const auto build = [&](int number) {
            for (int round = 0; round < 5; ++round)
                writeFiles(out, edition(number + round));
        };
        std::thread other(build, 100);
        build(0);
        other.join();
        QVERIFY(visibleFiles(out) == edition(4) || visibleFiles(out) == edition(104));
    }

    void aKillLeavesOneWholeEdition() {
        const Sandbox box;
        const std::string out = box.path("out");
        writeFiles(out, edition(0));
        std::mt19937 random(7);
        for (int round = 0; round < 25; ++round) {
            const pid_t child = ::fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                for (int number = 1;; ++number)
                    writeFiles(out, edition(number));
            }
            ::usleep(random() % 30000);
            ::kill(child, SIGKILL);
            ::waitpid(child, nullptr, 0);
            const FolderLock settled(out, Job());
            const Files files = visibleFiles(out);
            QCOMPARE(files, edition(std::stoi(files.begin()->second)));
        }
        writeFiles(out, {{"last", ""}});
        QCOMPARE(shown(filesBelow(out)), ".martlet-files last");
    }
};

QTEST_GUILESS_MAIN(OutputTest)
#include "output_test.moc"
