// Drives the explorer to take the manual's screenshots, or to time it on a library.

#include "driver.h"

#include "items/tree_view.h"
#include "state/preferences.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QTimer>

using namespace martlet::explorer;

namespace {

void takeScreenshots(const QDir& folder) {
    folder.mkpath(".");
    Driver user({sampleProject()}, Driver::Models::Unchecked);
    const auto shoot = [&](const QString& name) {
        QTest::qWait(300);
        if (!user.window().grab().save(folder.filePath(name)))
            throw std::runtime_error("cannot write " + name.toStdString());
    };
    user.rename("Orchard", "Acme.Orchard");
    user.tick("Orchard.Tree.nickname");
    user.select("Orchard.Basket.add(_:)");
    shoot("explorer.png");

    applyTheme("dark");
    user.select("Orchard.Basket.crate()");
    user.showTab("coveragePane");
    shoot("coverage.png");
}

/// Runs a step and prints its name, the milliseconds until the result was on screen, and the most without an event.
void timeStep(const QString& name, const std::function<void()>& step) {
    QElapsedTimer whole;
    QElapsedTimer sinceBeat;
    qint64 stall = 0;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, [&] { stall = std::max(stall, sinceBeat.restart()); });
    heart.start(1);
    whole.start();
    sinceBeat.start();
    step();
    std::printf("%s\t%lld\t%lld\n", qPrintable(name), whole.elapsed(), std::max(stall, sinceBeat.elapsed()));
}

void timeExplorer(const QString& input, const QString& api, const Sandbox& files) {
    std::optional<Driver> user;
    timeStep("open", [&] { user.emplace(QStringList{input}, Driver::Models::Unchecked); });
    timeStep("select", [&] { user->select(api); });
    timeStep("tick", [&] { user->press(Qt::Key_Space); });
    timeStep("tick", [&] { user->press(Qt::Key_Space); });
    user->select(api.section('.', 0, 0));
    user->press(Qt::Key_F2);
    user->type("Renamed");
    timeStep("rename", [&] { user->press(Qt::Key_Return); });
    for (const QString pane : {"declarationsPane", "inventoryPane", "typeMappingsPane"}) {
        timeStep("show " + pane, [&] { user->showTab(pane); });
        user->press(Qt::CTRL | Qt::Key_K);
        for (const QChar letter : QString("ser"))
            timeStep("search " + pane, [&] { user->type(letter); });
        timeStep("clear " + pane, [&] { user->fill("search", {}); });
    }
    user->showTab("declarationsPane");
    user->select(api.section('.', 0, 1));
    const auto choose = [&](const QString& action) {
        timeStep(action, [&] {
            user->chooseInMenu(action);
            if (user->dialog() == "confirmExclusion")
                user->click("exclude");
        });
    };
    for (const QString action : {"undo", "redo", "findUsages", "back", "forward", "exclude", "include"})
        choose(action);
    for (const QString pane : {"pipelinePane", "coveragePane", "rulesPane", "codePane"})
        timeStep("show " + pane, [&] { user->showTab(pane); });
    timeStep("filter", [&] { user->chooseInList("kind", "property"); });
    user->click("clearSearch");
    user->fill("search", "ser");
    choose("excludeMatches");
    user->click("clearSearch");
    choose("dark");
    user->chooseInMenu("saveAs");
    timeStep("save", [&] { user->enterPath(files.path("timed")); });
    choose("reload");
    choose("settings");
    user->fill("importPaths", ".");
    timeStep("apply settings", [&] { user->click("ok"); });
    user->chooseInMenu(QFileInfo(input).isDir() ? "compareWithFolder" : "compareWithFile");
    timeStep("compare", [&] { user->enterPath(input); });
    timeStep("close", [&] { user->press(Qt::CTRL | Qt::Key_W); });
}

void timeBuilds(const QString& input, const QStringList& apis, const Sandbox& files) {
    const QJsonObject project{{"version", 1}, {"inputs", QJsonArray{input}}};
    Driver user({files.write("timed.martlet.json", QJsonDocument(project).toJson())}, Driver::Models::Unchecked);
    const auto time = [&](const QString& name, QKeyCombination keys, const QString& outcome) {
        timeStep(name, [&] { user.press(keys); });
        if (!user.text("buildOutcome").startsWith(outcome))
            throw std::runtime_error(user.text("log").toStdString());
    };
    const QKeyCombination build = Qt::CTRL | Qt::Key_B;
    time("first", build, "Built: ");
    time("no change", build, "Built: ");
    user.tick(apis[0]);
    time("one API excluded", build, "Built: ");
    time("generate", Qt::CTRL | Qt::SHIFT | Qt::Key_B, "Generated: ");

    user.tick(apis[1]);
    user.setPatient(false);
    user.press(build);
    QTest::qWait(150); // for the compilers to start, but not to end
    user.setPatient(true);
    time("cancel", Qt::CTRL | Qt::Key_Period, "Cancelled.");
}

/// Ends the process as soon as the tree is on screen, so that its whole time is that of a launch.
[[noreturn]] void openAndLeave(const QString& input, std::optional<Sandbox>& files) {
    Driver user({input}, Driver::Models::Unchecked);
    user.find("declarations").repaint();
    files.reset();
    std::_Exit(0);
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    std::optional<Sandbox> files(std::in_place);
    applyTheme("light");
    const QStringList words = QApplication::arguments().mid(1);
    if (words.size() == 2 && words[0] == "screenshots")
        takeScreenshots(words[1]);
    else if (words.size() == 3 && words[0] == "time")
        timeExplorer(words[1], words[2], *files);
    else if (words.size() == 4 && words[0] == "build")
        timeBuilds(words[1], words.mid(2), *files);
    else if (words.size() == 2 && words[0] == "open")
        openAndLeave(words[1], files);
    else
        throw std::runtime_error(
            "usage: explorer_tour screenshots FOLDER | time INPUT API | build INPUT API API | open INPUT");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
