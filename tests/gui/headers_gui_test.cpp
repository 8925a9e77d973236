// C declarations and interop modules in the explorer.

#include "driver.h"

#include <QApplication>
#include <QFile>
#include <QTest>

using namespace martlet::explorer;

class HeadersGuiTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("PATH", QFile::encodeName(qApp->applicationDirPath()) + "/../bin:" + qgetenv("PATH"));
    }

    void showsATagWithItsCodeAndItsPlan() {
        const Sandbox files;
        files.write("crc.h", "int crc_step(int state);");
        files.write("crc.c", "int crc_step(int state) { return state; }");
        Driver user(
            {files.write("crc.martlet.json",
                         R"({"version": 1, "headers": {"Crc": {"headers": ["crc.h"], "sources": ["crc.c"]}}})")});
        user.select("Crc.crc_step(_:)");
        QCOMPARE(user.text("swift").trimmed(), "int crc_step(int state)");
        QVERIFY(user.text("csharp").contains("public static int crc_step(int state)"));
        QCOMPARE(user.find("wrapper").accessibleName(), "C shim");
        user.showTab("buildPane");
        const QStringList steps = user.text("plan").split("\n\n");
        QCOMPARE(steps.size(), 3);
        QVERIFY(steps[0].startsWith("1. Crc: C\n") && steps[0].endsWith(" -c crc.c -o crc.o"));
        QVERIFY(steps[2].contains("libCrcMartletC"));
        user.tick("Crc.crc_step(_:)");
        QVERIFY(!user.text("plan").contains("shims.c"));
    }

    void aCrashingModuleCostsNoUnsavedWork() {
        const Sandbox files;
        QFile::setPermissions(files.write("martlet-moody", "#!/bin/sh\nread line; [ -e crash ] && kill -SEGV $$\n"
                                                           "echo '{\"protocol\": 1}'\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(files.path("")) + ":" + qgetenv("PATH"));
        files.write("crc.h", "int crc_step(int state);");
        Driver user(
            {files.write("crc.martlet.json",
                         R"({"version": 1, "headers": {"Crc": {"headers": ["crc.h"]}}, "interop": {"moody": {}}})")});
        QCOMPARE(user.dialog(), "trust");
        user.click("trust");
        user.tick("Crc.crc_step(_:)");
        files.write("crash", "");
        user.chooseInMenu("reload");
        QCOMPARE(user.dialog(), "errors");
        QVERIFY(user.text("detail").contains("the interop module 'moody' crashed"));
        user.click("close");
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(user.checkState("Crc.crc_step(_:)"), Qt::Unchecked);
    }
};

QTEST_MAIN(HeadersGuiTest)
#include "headers_gui_test.moc"
