// Opening a library and finding one's way in it.

#include "driver.h"

#include "items/tree_view.h"
#include "state/preferences.h"
#include "widgets/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QSplitter>
#include <QTest>
#include <QTextBlock>
#include <QTranslator>

using namespace martlet;
using namespace martlet::explorer;

namespace {

constexpr auto back = Qt::ALT | Qt::Key_Left;
constexpr auto forward = Qt::ALT | Qt::Key_Right;

QString writeXcframework(const Sandbox& files) {
    QByteArray slices;
    for (const QByteArray platform : {"ios", "tvos"}) {
        slices += "<dict><key>LibraryIdentifier</key><string>" + platform +
                  "</string><key>LibraryPath</key><string>Kit.framework</string>"
                  "<key>SupportedArchitectures</key><array><string>arm64</string></array>"
                  "<key>SupportedPlatform</key><string>" +
                  platform + "</string></dict>";
        files.write("Kit.xcframework/" + platform + "/Kit.framework/Modules/Kit.swiftmodule/arm64-apple-" + platform +
                        ".swiftinterface",
                    "// swift-interface-format-version: 1.0\n// swift-module-flags: -target arm64-apple-" + platform +
                        "15.0 -module-name Kit\npublic func " + platform + "Only()\n");
    }
    files.write("Kit.xcframework/Info.plist", R"(<?xml version="1.0"?><plist version="1.0"><dict>)"
                                              "<key>AvailableLibraries</key><array>" +
                                                  slices + "</array></dict></plist>");
    return files.path("Kit.xcframework");
}

QList<QTextLayout::FormatRange> colorsIn(const Driver& user, const QString& code) {
    return user.find<QPlainTextEdit>(code).document()->lastBlock().layout()->formats();
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { applyTheme("light"); }

    void dropsTheResultOfSupersededWork() {
        Lane lane;
        QSemaphore started;
        QStringList delivered;
        const auto deliver = [&](const QString& result) { delivered.append(result); };
        const auto untilCancelled = [&](const Job& job) {
            started.release();
            while (!job.isCancelled)
                QTest::qSleep(1);
            return QString("stale");
        };
        lane.run(untilCancelled, deliver);
        started.acquire();
        lane.run([](const Job&) { return QString("fresh"); }, deliver);
        lane.wait();
        QCoreApplication::processEvents();
        QCOMPARE(delivered, QStringList{"fresh"});
    }

    void opensFromTheWelcomePage() {
        const Sandbox files;
        Driver user;
        QVERIFY(!user.shows("recent"));
        user.click("openFile");
        user.enterPath(files.depot());
        QVERIFY(user.window().windowTitle().startsWith("depot "));
        user.press(Qt::CTRL | Qt::Key_W);
        user.click("openSample");
        QCOMPARE(user.column("declarations").front(), "Orchard");
        user.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(user.column("recent"), QStringList({"sample.martlet.json", "depot.martlet.json"}));
        user.doubleClickRow("recent", "depot.martlet.json");
        QCOMPARE(user.column("declarations").front(), "Depot");
    }

    void keepsTheOpenProjectWhenAnotherIsBad() {
        const Sandbox files;
        Driver user({files.depot()});
        for (const auto& [name, text] : {std::pair("bad.martlet.json", "{\n  \"version\": 1,\n  \"imputs\": []\n}"),
                                         std::pair("Bad.swiftinterface", "// swift-module-flags: -module-name Bad\n\n"
                                                                         "public func (")}) {
            user.drop(files.write(name, text));
            QVERIFY2(user.text("detail").contains(name + QString(":3:")), qPrintable(user.text("detail")));
            user.click("close");
            QCOMPARE(user.column("declarations").front(), "Depot");
        }
    }

    void picksASlice() {
        const Sandbox files;
        Driver user;
        user.drop(writeXcframework(files));
        QVERIFY(user.window().windowTitle().startsWith("Kit "));
        QCOMPARE(user.column("declarations"), QStringList({"Kit", "iosOnly()"}));
        user.chooseInList("slices", "arm64-apple-tvos");
        QCOMPARE(user.column("declarations"), QStringList({"Kit", "tvosOnly()"}));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.find("slices").property("currentText"), "arm64-apple-ios (no binary)");
    }

    void choosesTargets() {
        const Sandbox files;
        Driver user;
        user.drop(writeXcframework(files));
        user.chooseInMenu("settings");
        user.click("tvos");
        user.click("ios");
        QCOMPARE(user.text("target"), "tvos, ios");
        user.press(Qt::Key_Return);
        QCOMPARE(user.column("declarations"), QStringList({"Kit", "tvosOnly()"}));
        // Showing another slice leaves what is built as it is.
        user.chooseInList("slices", "arm64-apple-ios");
        QCOMPARE(user.column("declarations"), QStringList({"Kit", "iosOnly()"}));
        user.chooseInMenu("settings");
        QCOMPARE(user.text("target"), "tvos, ios");
        user.fill("target", "ios");
        QCOMPARE(user.find("tvos").property("checked"), false);
    }

    void showsCountsBadgesAndHighlightedCode() {
        const Sandbox files;
        Driver user({files.depot()});
        QCOMPARE(user.rows("declarations"),
                 QStringList({"Depot | Depot | 16/18", "Address | Address | 4/4", "Convoy |  | skipped",
                              "Parcel | Parcel | 6/6", "Van | Van | 5/5", "postage(grams:) | Postage | ✓"}));
        QCOMPARE(user.text("summary"), "16 bound, 0 excluded, 2 skipped");
        user.select("Depot.Van.load(_:)");
        QCOMPARE(user.text("swift"), "public func load(_ parcel: Depot.Parcel)");
        QVERIFY(user.text("wrapper").contains("@_cdecl"));
        QVERIFY(user.text("csharp").contains("void Load("));
        QVERIFY(!colorsIn(user, "swift").isEmpty());
    }

    void searchesByNameKindAndStatus() {
        const Sandbox files;
        Driver user({files.depot()});
        user.press(Qt::CTRL | Qt::Key_K);
        user.type("GRAMS");
        QCOMPARE(user.column("declarations"),
                 QStringList({"Depot", "Parcel", "grams", "init(grams:)", "postage(grams:)"}));
        user.chooseInList("kind", "property");
        QCOMPARE(user.text("matchCount"), "Matches: 1");
        user.click("clearSearch");
        user.chooseInList("status", "skipped");
        QCOMPARE(user.column("declarations"), QStringList({"Depot", "Convoy", "depart()"}));
        user.click("clearSearch");
        user.fill("search", "van.dr");
        user.press(Qt::Key_Return);
        QCOMPARE(user.text("apiTitle"), "Depot.Van.drive(to:)");
    }

    void keepsExpansionAndSelection() {
        const Sandbox files;
        Driver user({files.depot()});
        user.select("Depot.Van.load(_:)");
        user.select("Depot.Van.oldHorn()", Qt::ShiftModifier);
        const QStringList rows = user.column("declarations");
        const QStringList selection{"Depot.Van.load(_:)", "Depot.Van.drive(to:)", "Depot.Van.oldHorn()"};
        user.fill("search", "city");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.column("declarations"), rows);
        QCOMPARE(user.selection(), selection);

        files.write("Depot.swiftinterface", files.read("Depot.swiftinterface") + "public struct Abacus {}\n");
        user.press(Qt::Key_F5);
        QCOMPARE(user.column("declarations"), QStringList({"Depot", "Abacus"}) + rows.mid(1));
        QCOMPARE(user.selection(), selection);
    }

    void explainsWhatIsMissing() {
        const Sandbox files;
        Driver user({files.depot(R"("rules": [{ "match": "Depot.Address", "include": false, "note": "private" }])")});
        user.select("Depot.Van.drive(to:)");
        QCOMPARE(user.column("causes"), QStringList({"Depot.Van.drive(to:)", "Depot.Address"}));
        QVERIFY(user.text("rootCause").endsWith("private"));
        user.doubleClickRow("causes", "Depot.Address");
        QCOMPARE(user.selection(), QStringList{"Depot.Address"});

        user.showTab("coveragePane");
        QCOMPARE(user.column("reasons", 1), QStringList({"6", "2"}));
        QCOMPARE(user.column("coverageByType"), QStringList({"Depot", "Address", "Convoy", "Parcel", "Van"}));
        user.clickRow("reasons", user.column("reasons").back());
        QCOMPARE(user.column("declarations"), QStringList({"Depot", "Convoy", "depart()"}));
        user.doubleClickRow("coverageByType", "Depot.Van");
        QCOMPARE(user.selection(), QStringList{"Depot.Van"});
    }

    void showsEachStage() {
        const Sandbox files;
        Driver user({files.depot()});
        user.select("Depot.Van.load(_:)");
        user.showTab("pipelinePane");
        const QStringList stages = user.column("stages");
        QCOMPARE(stages.size(), std::ssize(stageNames()));
        user.clickRow("stages", stages.back());
        QVERIFY(user.text("stageState").contains(" Load("));
        user.select("Depot.Van.oldHorn()");
        QVERIFY(user.text("stageState").contains(" OldHorn("));
    }

    void linksTheTrees() {
        const Sandbox files;
        Driver user({sampleProject()});
        user.select("Orchard.Basket.add(_:)");
        QVERIFY(user.text("swift").startsWith("/// Puts a piece in."));
        user.showTab("inventoryPane");
        QCOMPARE(user.selection("inventory"), QStringList{"Orchard.Basket.add(_:)"});
        user.fill("search", "distance");
        user.clickRow("inventory", "Orchard.Spot.distance(to:)");
        QCOMPARE(user.text("apiTitle"), "Orchard.Spot.distance(to:)");
        user.showTab("typeMappingsPane");
        QVERIFY(user.rows("typeMappings").contains("Orchard.Tree | Tree | Orchard | Swift"));
        QCOMPARE(user.selection("typeMappings"), QStringList{"Orchard.Spot"});
        user.clickRow("typeMappings", "Orchard.Tree");
        user.showTab("declarationsPane");
        QCOMPARE(user.selection(), QStringList{"Orchard.Tree"});
    }

    void goesToDefinitionsAndBack() {
        const Sandbox files;
        Driver user({files.depot(R"("rules": [{ "match": "Depot.Parcel", "name": "Packet" }])")});
        user.select("Depot.Van.drive(to:)");
        user.clickWord("swift", "Address", Qt::ControlModifier);
        QCOMPARE(user.selection(), QStringList{"Depot.Address"});
        user.select("Depot.Van.load(_:)");
        user.clickWord("csharp", "Packet");
        user.press(Qt::Key_F12);
        QCOMPARE(user.selection(), QStringList{"Depot.Parcel"});
        user.press(back);
        user.press(back);
        QCOMPARE(user.selection(), QStringList{"Depot.Address"});
        user.press(Qt::SHIFT | Qt::Key_F12);
        QCOMPARE(user.column("usages"), QStringList({"Depot.Parcel.destination", "Depot.Van.drive(to:)"}));
        user.press(forward);
        QCOMPARE(user.selection(), QStringList{"Depot.Van.load(_:)"});
    }

    void findsAndCopiesText() {
        const Sandbox files;
        Driver user({files.depot()});
        user.select("Depot.Van.load(_:)");
        user.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "Depot.Van.load(_:)");
        user.clickWord("swift", "public");
        user.press(Qt::CTRL | Qt::Key_F);
        user.type("parcel");
        for (const char* found : {"Parcel", "parcel"}) {
            user.press(Qt::Key_Return);
            QCOMPARE(user.find<QPlainTextEdit>("swift").textCursor().selectedText(), found);
        }
        user.press(Qt::Key_Escape);
        user.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "parcel");
    }

    void comparesTwoVersions() {
        const Sandbox files;
        Driver user({files.depot(R"json("rules": [{ "match": "Depot.Parcel.tape()", "name": "Close" }])json")});
        user.chooseInMenu("compareWithFile");
        user.enterPath(files.copy("tests/gui/fixtures/older", "older") + "/Depot.swiftinterface");
        QCOMPARE(user.column("changes").mid(0, 3),
                 QStringList({"Depot.Parcel.seal()", "Depot.Parcel.tape()", "Depot.postage(grams:)"}));
        QCOMPARE(user.column("changes", 1).mid(0, 3), QStringList({"added", "removed", "changed"}));
        QVERIFY(user.column("changes").value(3).contains("Depot.Parcel.tape()")); // the rule that has gone dead
        user.clickRow("changes", "Depot.postage(grams:)");
        QVERIFY(user.text("diff").contains("- func postage(grams: Swift.Int) -> Swift.String"));
        user.chooseInList("age", "It is newer");
        QCOMPARE(user.column("changes", 1), QStringList({"removed", "added", "changed"}));
    }

    void showsMarkupAsText() {
        const Sandbox files;
        Driver user({files.depot(R"("rules": [{ "match": "Depot.Van", "include": false, "note": "<b>%1&amp;" }])")});
        user.select("Depot.Van");
        QVERIFY(user.text("rootCause").endsWith("<b>%1&amp;"));
        const QString tip = user.find<TreeView>("causes").model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QTextDocument rendered;
        rendered.setHtml(tip);
        QVERIFY(rendered.toPlainText().endsWith("<b>%1&amp;"));
        for (const QLabel* label : user.window().findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void remembersTheThemeAndTheLayout() {
        const Sandbox files;
        QList<int> sizes;
        {
            Driver user({files.depot()});
            const auto lightColors = colorsIn(user, "swift");
            user.chooseInMenu("dark");
            QVERIFY(user.find("swift").palette().base().color().lightness() < 64);
            QTRY_VERIFY(colorsIn(user, "swift") != lightColors);
            user.window().resize(780, 560);
            user.settle();
            auto& splitter = user.find<QSplitter>("codeSplitter");
            splitter.setSizes({300, 100});
            sizes = splitter.sizes();
            user.find<TreeView>("declarations").setColumnWidth(1, 77);
            user.press(Qt::CTRL | Qt::Key_Q);
        }
        Driver user({files.depot()});
        QCOMPARE(preference("theme"), "dark");
        QCOMPARE(user.window().size(), QSize(780, 560));
        QCOMPARE(user.find<QSplitter>("codeSplitter").sizes(), sizes);
        QCOMPARE(user.find<TreeView>("declarations").columnWidth(1), 77);
    }

    void reachesEveryPaneByKeyboardAndNamesItsControls() {
        const Sandbox files;
        Driver user({files.depot()});
        for (const auto& [tabs, modifier] : {std::pair("trees", Qt::ALT), std::pair("details", Qt::CTRL)}) {
            for (int tab = 0; tab < user.find(tabs).property("count").toInt(); ++tab) {
                user.press(modifier | static_cast<Qt::Key>(Qt::Key_1 + tab));
                QCOMPARE(user.find(tabs).property("currentIndex"), tab);
                QWidget* first = QApplication::focusWidget();
                QVERIFY(user.find(tabs).isAncestorOf(first));
                do {
                    QWidget* control = QApplication::focusWidget();
                    QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                             control->metaObject()->className());
                    user.press(Qt::Key_Tab);
                    QVERIFY2(QApplication::focusWidget() != control, qPrintable(control->objectName()));
                } while (QApplication::focusWidget() != first);
            }
        }
    }

    void speaksGermanAndJapanese() {
        const Sandbox files;
        for (const auto& [language, summary] : {std::pair("de", "16 gebunden, 0 ausgeschlossen, 2 übersprungen"),
                                                std::pair("ja", "バインド済み 16、除外 0、スキップ 2")}) {
            setPreference("language", language);
            applyLanguage();
            QCOMPARE(Driver({files.depot()}).text("summary"), summary);
            qDeleteAll(qApp->findChildren<QTranslator*>());
        }
    }

    void translatesTheEnginesReasons() {
        const Sandbox files;
        setPreference("language", "de");
        applyLanguage();
        Driver user(
            {files.depot(R"("rules": [{"match": "Depot.Address", "include": false, "note": "100%1 skipped: x"}])")});
        user.select("Depot.Convoy.depart()");
        const QString skipped = user.text("apiOutcome");
        user.select("Depot.Van.drive(to:)");
        const QString excluded = user.text("apiOutcome");
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QVERIFY2(skipped.endsWith("Parameter-Packs werden nicht unterstützt"), qPrintable(skipped));
        QCOMPARE(excluded.section("·  ", 1),
                 "braucht Depot.Address, und das ist durch die Regel „Depot.Address“ ausgeschlossen: 100%1 skipped: x");
    }
};

QTEST_MAIN(ReadingTest)
#include "reading_test.moc"
