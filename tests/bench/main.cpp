// Prints the table of docs/performance.md. It runs in the repository's top folder.

#include "groups.h"
#include "table.h"

#include "support/files.h"
#include "toolchain/csharp_compiler.h"

#include <QCoreApplication>

#include <cstdio>

using namespace martlet;
using namespace martlet::bench;

namespace {

struct Group {
    std::string_view name;
    void (*run)(const Setting&);
    bool runsUnasked = true;
    bool takesPath = false;
};

constexpr Group groups[] = {
    {"generate", benchGenerate}, {"demangle", benchDemangle},        {"commands", benchCommands},
    {"calls", benchCalls},       {"crossings", benchCrossings},      {"builds", benchBuilds},
    {"explorer", benchExplorer}, {"large", benchLargeBuilds, false}, {"package", benchPackage, false, true}};

void run(const Group& group, const std::string& argument) {
    const TemporaryFolder scratch;
    qputenv("MARTLET_CACHE", QByteArray::fromStdString(scratch.path() + "/cache"));
    runCommand(stopCsharpServer(findDotnet()), Job());
    const std::string programs = QCoreApplication::applicationDirPath().toStdString();
    group.run({programs + "/../bin/martlet", programs + "/explorer_tour", findSwift(Job()), scratch.path(), argument});
}

} // namespace

int main(int count, char** words) try {
    const QCoreApplication application(count, words);
    std::vector<Group> chosen;
    for (const Group& group : groups) {
        if (count == 1 ? group.runsUnasked : count == (group.takesPath ? 3 : 2) && group.name == words[1])
            chosen.push_back(group);
    }
    if (chosen.empty()) {
        std::fputs("Usage: ./dev bench [GROUP]\nGroups:", stderr);
        for (const Group& group : groups)
            std::fprintf(stderr, " %s%s", group.name.data(), group.takesPath ? " PATH" : "");
        std::fputs("\n", stderr);
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    printHeading();
    for (const Group& group : chosen)
        run(group, count == 3 ? words[2] : "");
    return 0;
} catch (const Failure& failure) {
    for (const Diagnostic& error : failure.diagnostics)
        std::fprintf(stderr, "%s\n", format(error).c_str());
    return 1;
}
