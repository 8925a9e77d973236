// Editing, saving and building, and that none of it loses work or runs anything unasked.

#include "driver.h"

#include "support/files.h"
#include "support/lock.h"
#include "support/process.h"
#include "support/qt_text.h"
#include "toolchain/toolchain.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QTest>

using namespace martlet;
using namespace martlet::explorer;

namespace {

constexpr auto save = Qt::CTRL | Qt::Key_S;
constexpr auto undo = Qt::CTRL | Qt::Key_Z;
constexpr auto redo = Qt::CTRL | Qt::Key_Y;
constexpr auto quit = Qt::CTRL | Qt::Key_Q;
constexpr auto startBuild = Qt::CTRL | Qt::Key_B;
constexpr const char* victimFlag = "--edit-until-killed";

QStringList rulesIn(Driver& user) {
    user.showTab("rulesPane");
    return user.rows("rules");
}

QString copySample(const Sandbox& files) {
    return files.copy("resources/sample", "sample") + "/sample.martlet.json";
}

/// The names and bytes of what must not depend on the front end.
QMap<QString, QString> sourcesIn(const QString& output) {
    QMap<QString, QString> sources;
    for (const std::string& file : filesBelow(output.toStdString())) {
        if (file.starts_with("csharp/") || file.starts_with("swift/") || file == "report.json")
            sources[toQt(file)] = QString::fromLatin1(readFile(output.toStdString() + "/" + file));
    }
    return sources;
}

/// SwiftPM refuses its manifest at once, which shows that SwiftPM was run.
QString writePackage(const Sandbox& files) {
    files.write("Pkg/Package.swift", "// swift-tools-version: 1.0\n");
    return files.path("Pkg");
}

int editUntilKilled(const QString& project) {
    Driver user({project});
    user.tick("Depot.Van.oldHorn()");
    user.rename("Depot", "Acme.Post");
    std::puts("edited");
    std::fflush(stdout);
    return QApplication::exec();
}

} // namespace

class CuratingTest : public QObject {
    Q_OBJECT

    /// Runs an explorer in another process, and kills it after two edits.
    static void editAndKill(const QString& project) {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {victimFlag, project});
        QVERIFY(victim.waitForReadyRead(-1));
        victim.kill();
        QVERIFY(victim.waitForFinished(-1));
    }

private Q_SLOTS:
    void buildsWhatTheCommandLineBuilds() {
        const Sandbox files;
        const QString project = copySample(files);
        Driver user({project});
        user.tick("Orchard.Basket.varieties()");
        user.rename("Orchard", "Acme.Fruit");
        user.press(save);
        QVERIFY(!user.window().isWindowModified());
        user.press(startBuild);
        QVERIFY2(user.text("buildOutcome").startsWith("Built: "), qPrintable(user.text("log")));
        QCOMPARE(user.text("buildOutcome"), "Built: " + user.text("summary") + ".");

        user.click("copyCommand");
        const QString output = files.path("sample/out");
        const Words arguments{"build", project.toStdString(), "-o", output.toStdString()};
        QCOMPARE(QApplication::clipboard()->text(), toQt(shellLine({"martlet", arguments})));
        const std::string martlet = QCoreApplication::applicationDirPath().toStdString() + "/" + MARTLET_PROGRAM;
        const Outcome replay =
            runCommand({martlet, {"build", project.toStdString(), "-o", files.path("replay").toStdString()}}, {});
        QVERIFY2(replay.succeeded, replay.err.c_str());
        QVERIFY(sourcesIn(output).contains("csharp/Orchard/Basket.cs"));
        QCOMPARE(sourcesIn(files.path("replay")), sourcesIn(output));

        user.showTab("outputPane");
        user.clickRow("outputFiles", "Basket.cs");
        QVERIFY(user.text("outputFile").contains("namespace Acme.Fruit"));
        user.showTab("inventoryPane");
        QVERIFY(!user.column("inventory").filter("libOrchardMartlet").isEmpty());

        files.write("sample/app/Program.cs", R"(
            using var basket = new Acme.Fruit.Basket();
            basket.Add(new Acme.Fruit.Fruit("Cox", 90));
            Console.WriteLine($"{basket.Heaviest?.Label()}; {basket.GetType().GetMethod("Varieties") is null}");)");
        const Outcome run = runCommand({findDotnet().host,
                                        {"run", "--disable-build-servers"},
                                        files.path("sample/app").toStdString(),
                                        {"DOTNET_NOLOGO=1"}},
                                       {});
        QCOMPARE(toQt(run.out), "Cox, 90 g; True\n");
    }

    void cancelsABuildAndReportsOneThatFails() {
        const Sandbox files;
        Driver user({copySample(files)});
        const FolderLock keepsTheBuildWaiting(files.path("sample/out").toStdString(), {});
        user.setPatient(false);
        user.press(startBuild);
        user.click("cancelBuild");
        user.setPatient(true);
        user.settle();
        QCOMPARE(user.text("buildOutcome"), "Cancelled.");
        QVERIFY(sourcesIn(files.path("sample/out")).isEmpty());

        user.fill("outputFolder", files.write("a file", "mine"));
        user.press(startBuild);
        QCOMPARE(user.text("buildOutcome"), "The build failed.");
        QVERIFY(user.text("log").contains("a file"));
        QCOMPARE(user.rows("problems").size(), 1);
        QCOMPARE(files.read("a file"), "mine");
    }

    void generatesSourcesFromAnInterfaceAlone() {
        const Sandbox files;
        Driver user({files.depot()});
        user.tick("Depot.Van");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        QVERIFY(sourcesIn(files.path("out")).contains("csharp/Depot/Parcel.cs"));
        QVERIFY(!sourcesIn(files.path("out")).contains("csharp/Depot/Van.cs"));
        user.click("copyCommand");
        user.click("save");
        QVERIFY(QApplication::clipboard()->text().startsWith("martlet generate "));
        QVERIFY(files.read("depot.martlet.json").contains("Depot.Van"));
    }

    void leadsFromABuildsWarningToItsApi() {
        const Sandbox files;
        files.write("Gap.swift", "public func present() -> String { \"here\" }");
        const Command compile{findSwift({}).compiler,
                              {"Gap.swift", "-emit-library", "-enable-library-evolution", "-swift-version", "5",
                               "-emit-module-interface-path", "Gap.swiftinterface"},
                              files.path({}).toStdString()};
        QVERIFY(runCommand(compile, {}).succeeded);
        Driver user({files.write("Gap.swiftinterface",
                                 files.read("Gap.swiftinterface") + "public func absent() -> Swift.String\n")});
        user.select("Gap.present()");
        user.showTab("buildPane");
        user.fill("outputFolder", files.path("out"));
        user.press(startBuild);
        QVERIFY2(user.text("summary") == "1 bound, 0 excluded, 1 skipped", qPrintable(user.text("log")));
        user.doubleClickRow("problems", "Gap.absent()");
        QCOMPARE(user.selection(), QStringList{"Gap.absent()"});
        QVERIFY(user.text("rootCause").contains("Gap.absent()"));
    }

    void checkBoxesHaveThreeStates() {
        const Sandbox files;
        Driver user({files.depot()});
        user.tick("Depot.Van.oldHorn()");
        QCOMPARE(user.checkState("Depot.Van.oldHorn()"), Qt::Unchecked);
        QCOMPARE(user.checkState("Depot.Van"), Qt::PartiallyChecked);
        QCOMPARE(user.checkState("Depot"), Qt::PartiallyChecked);
        QCOMPARE(user.checkState("Depot.Parcel"), Qt::Checked);
        user.tick("Depot.Van");
        QCOMPARE(user.checkState("Depot"), Qt::Checked);
        QVERIFY(!user.window().isWindowModified());
        user.tick("Depot.Van");
        QCOMPARE(user.checkState("Depot.Van.init()"), Qt::Unchecked);
        QCOMPARE(user.column("declarations", 2).count("excluded"), 5);
        QCOMPARE(rulesIn(user), QStringList{"Depot.Van | exclude | 5 | "});
    }

    void ticksAWholeSelection() {
        const Sandbox files;
        Driver user({files.depot()});
        user.select("Depot.Parcel.seal()");
        user.select("Depot.Van.oldHorn()", Qt::ControlModifier);
        user.press(Qt::Key_Space);
        QCOMPARE(user.checkState("Depot.Parcel.seal()"), Qt::Unchecked);
        QCOMPARE(user.checkState("Depot.Van.oldHorn()"), Qt::Unchecked);
        user.tick("Depot.Parcel.seal()");
        QCOMPARE(user.checkState("Depot"), Qt::Checked);
    }

    void keepsEveryOneOfQuickEdits() {
        const Sandbox files;
        Driver user({files.depot()});
        user.setPatient(false);
        for (const char* id : {"Depot.Parcel.seal()", "Depot.Van.oldHorn()", "Depot.Parcel.oldStamp()"})
            user.tick(id);
        user.press(save);
        user.settle();
        QCOMPARE(files.read("depot.martlet.json").count("\"include\": false"), 3);
    }

    void excludesAllMatches() {
        const Sandbox files;
        Driver user({files.depot()});
        user.fill("search", "old");
        user.click("excludeMatches");
        QCOMPARE(user.column("declarations", 2).count("excluded"), 2);
        user.press(undo);
        QCOMPARE(user.checkState("Depot"), Qt::Checked);
    }

    void showsWhatAnExclusionTakesAlong() {
        const Sandbox files;
        Driver user({files.depot()});
        user.tick("Depot.Address");
        QCOMPARE(user.column("takenAlong"), QStringList({"Depot.Parcel.destination", "Depot.Van.drive(to:)"}));
        user.click("cancel");
        QCOMPARE(user.checkState("Depot"), Qt::Checked);
        user.tick("Depot.Address");
        user.click("exclude");
        QCOMPARE(user.checkState("Depot.Van.drive(to:)"), Qt::Unchecked);
    }

    void renamesInPlaceWithUndoAndRedo() {
        const Sandbox files;
        Driver user({files.depot()});
        user.doubleClickRow("declarations", "Depot.Van.load(_:)", 1);
        user.type("Take");
        user.press(Qt::Key_Return);
        QVERIFY(user.text("csharp").contains(" Take("));
        user.rename("Depot.Van", "Lorry");
        user.press(Qt::SHIFT | Qt::Key_F2);
        user.type("Fleet.");
        QVERIFY(!user.find("ok").isEnabled());
        user.type("Heavy");
        user.press(Qt::Key_Return);
        user.select("Depot.Van.load(_:)");
        QVERIFY(user.text("apiOutcome").contains("Fleet.Heavy.Lorry.Take("));
        for (int step = 0; step < 3; ++step)
            user.press(undo);
        QVERIFY(user.text("csharp").contains(" Load("));
        QVERIFY(!user.window().isWindowModified());
        user.press(redo);
        QVERIFY(user.text("apiOutcome").contains("Depot.Van.Take("));
        QCOMPARE(user.selection(), QStringList{"Depot.Van.load(_:)"});
    }

    void refusesABadNameWhileItIsTyped() {
        const Sandbox files;
        Driver user({files.depot()});
        for (const auto& [id, name] :
             {std::pair("Depot.Van", "Parcel"), std::pair("Depot.Van", "2 wheels"), std::pair("Depot", "Acme..Post")}) {
            user.rename(id, name);
            QVERIFY(!user.text("nameProblem").isEmpty());
            QVERIFY(user.shows("nameEditor"));
            user.press(Qt::Key_Escape);
            QVERIFY(!user.shows("nameProblem"));
        }
        QVERIFY(!user.window().isWindowModified());
    }

    void editsRules() {
        const Sandbox files;
        Driver user({files.depot(R"("rules": [{ "match": "Depot.Gone", "include": false }])")});
        QCOMPARE(rulesIn(user), QStringList{"Depot.Gone | exclude | dead | "});
        user.click("addRule");
        QVERIFY(!user.find("ok").isEnabled());
        user.type("Depot.*.old*");
        user.click("ok");
        user.click("removeDeadRules");
        user.doubleClickRow("rules", "Depot.*.old*");
        user.fill("note", "retired");
        user.click("ok");
        QCOMPARE(user.rows("rules"), QStringList{"Depot.*.old* | exclude | 2 | retired"});

        user.click("addRule");
        user.type("Depot.*.old*");
        user.chooseInList("include", "Include");
        user.click("ok");
        QCOMPARE(user.dialog(), "errors");
        user.click("close");
        user.clickRow("rules", "Depot.*.old*");
        user.press(Qt::Key_Delete);
        QCOMPARE(user.rows("rules"), QStringList());
    }

    void editsSettings() {
        const Sandbox files;
        Driver user({files.depot()});
        files.copy("tests/gui/fixtures/older", "older");
        user.chooseInMenu("settings");
        user.fill("inputs", "missing.swiftinterface");
        user.click("ok");
        QVERIFY(user.text("detail").contains("missing.swiftinterface"));
        user.click("close");
        QVERIFY(!user.window().isWindowModified());

        user.chooseInMenu("settings");
        user.fill("inputs", "older/Depot.swiftinterface");
        user.fill("importPaths", "older");
        user.click("ok");
        QCOMPARE(user.checkState("Depot.Parcel.tape()"), Qt::Checked);
        user.press(save);
        QVERIFY(files.read("depot.martlet.json").contains(R"(["older"])"));
        user.press(undo);
        QCOMPARE(user.checkState("Depot.Parcel.seal()"), Qt::Checked);
    }

    void editsTypeOverrides() {
        const Sandbox files;
        Driver user({files.depot(R"("typeOverrides": {"UIKit.UIView": "Acme.View"})")});
        user.chooseInMenu("settings");
        QCOMPARE(user.text("typeOverrides"), "UIKit.UIView = Acme.View");
        user.fill("typeOverrides", "UIKit.UIColor");
        QVERIFY(user.text("problem").contains("UIKit.UIColor") && !user.find("ok").isEnabled());
        user.fill("typeOverrides", "UIKit.UIColor=Acme.Paint+Color, Acme");
        user.click("ok");
        user.press(save);
        const QByteArray saved = files.read("depot.martlet.json");
        QVERIFY2(saved.contains(R"("UIKit.UIColor": "Acme.Paint+Color, Acme")") && !saved.contains("UIView"), saved);
    }

    void asksBeforeLosingEdits() {
        const Sandbox files;
        const QString project = files.depot();
        const QByteArray original = files.read("depot.martlet.json");
        Driver user({project});
        user.tick("Depot.Van.oldHorn()");
        user.press(quit);
        user.press(Qt::Key_Escape);
        QVERIFY(user.window().isVisible() && user.window().isWindowModified());
        user.drop(project);
        user.click("discard");
        QCOMPARE(user.checkState("Depot"), Qt::Checked);
        QCOMPARE(files.read("depot.martlet.json"), original);

        user.tick("Depot.Van.oldHorn()");
        user.press(quit);
        user.click("save");
        QVERIFY(!user.window().isVisible());
        QVERIFY(files.read("depot.martlet.json").contains("oldHorn"));
        QCOMPARE(Driver().dialog(), QString());
    }

    void saysSoWhenASaveFails() {
        const Sandbox files;
        Driver user({files.depot()});
        user.tick("Depot.Van.oldHorn()");
        removeTree(files.path("depot.martlet.json").toStdString());
        files.write("depot.martlet.json/in the way", "mine");
        user.press(quit);
        user.click("save");
        QVERIFY(user.text("detail").contains("depot.martlet.json"));
        user.click("close");
        QVERIFY(user.window().isVisible() && user.window().isWindowModified());

        user.chooseInMenu("saveAs");
        user.enterPath(files.path("other"));
        QVERIFY(files.read("other.martlet.json").contains("oldHorn"));
        QVERIFY(user.window().windowTitle().startsWith("other "));
    }

    void neverOverwritesAnotherProgramsChange() {
        const Sandbox files;
        Driver user({files.depot()});
        user.tick("Depot.Van.oldHorn()");
        files.depot(R"("namespaces": { "Depot": "Theirs" })");
        QTRY_VERIFY_WITH_TIMEOUT(user.shows("changedOnDisk"), 60'000);
        user.press(save);
        QCOMPARE(user.dialog(), "overwrite");
        user.press(Qt::Key_Return);
        QVERIFY(files.read("depot.martlet.json").contains("Theirs"));

        user.click("loadFromDisk");
        QCOMPARE(user.column("declarations", 1).front(), "Theirs");
        QVERIFY(!user.shows("changedOnDisk") && !user.window().isWindowModified());
        user.press(undo);
        QCOMPARE(user.checkState("Depot.Van.oldHorn()"), Qt::Unchecked);

        files.write("depot.martlet.json", "{ half written");
        user.press(save);
        user.click("overwrite");
        QVERIFY(files.read("depot.martlet.json").contains("oldHorn"));
    }

    void offersEditsBackAfterAKill() {
        const Sandbox files;
        editAndKill(files.depot());
        Driver().click("later");
        files.depot(R"("target": "x86_64-unknown-linux-gnu")");

        Driver user;
        user.click("restore");
        QCOMPARE(user.checkState("Depot.Van.oldHorn()"), Qt::Unchecked);
        QCOMPARE(user.column("declarations", 1).front(), "Acme.Post");
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(Driver().dialog(), QString()); // they are this window's now
        user.settle();
        user.press(save);
        user.click("overwrite");
        QVERIFY(files.read("depot.martlet.json").contains("Acme.Post"));
    }

    void forgetsEditsThatAreDiscarded() {
        const Sandbox files;
        editAndKill(files.depot());
        Driver().click("discard");
        QCOMPARE(Driver().dialog(), QString());
    }

    void runsAPackageOnlyOnceItIsTrusted() {
        const Sandbox files;
        const QString package = writePackage(files);
        Driver user({package});
        QCOMPARE(user.dialog(), "trust");
        user.press(Qt::Key_Return);
        QCOMPARE(user.dialog(), QString());

        user.drop(files.depot());
        user.chooseInMenu("settings");
        user.fill("inputs", package);
        user.click("ok");
        QCOMPARE(user.dialog(), "trust");
        user.click("cancel");
        user.chooseInMenu("compareWithFolder");
        user.enterPath(package);
        QCOMPARE(user.dialog(), "trust");
        user.click("cancel");

        user.drop(package);
        user.click("trust");
        QVERIFY2(user.text("detail").contains("1.0"), qPrintable(user.text("detail")));
        user.click("close");
        user.drop(package);
        QCOMPARE(user.dialog(), "errors");
        user.click("close");
        user.chooseInMenu("forgetTrust");
        user.drop(package);
        QCOMPARE(user.dialog(), "trust");
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    applyTheme("light");
    if (QApplication::arguments().value(1) == victimFlag)
        return editUntilKilled(QApplication::arguments().value(2));
    CuratingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "curating_test.moc"
