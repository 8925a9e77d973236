#include "../support/sandbox.h"
#include "pack/nupkg.h"
#include "project/project_file.h"

#include <ctime>

using namespace martlet;

namespace {

std::string bytesInZone(const char* zone, const std::string& text) {
    const Sandbox box;
    const Setting setting("TZ", zone);
    tzset();
    const std::string copied = box.write("in", {{"b", text}}) + "/b";
    return readFile(nupkgOf({{"Shop", "1.0.0", "d", "a"}, {{"lib/é a", ""}, {"lib/b", {}, copied}}}, Job()).copyOf);
}

std::string withPackage(const std::string& members) {
    return cat(R"({ "version": 1, "inputs": ["Shop"], "package": { )", members, " } }");
}

} // namespace

class NupkgTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBytesDependOnlyOnTheContents() {
        QCOMPARE(bytesInZone("UTC", "one"), bytesInZone("JST-9", "one"));
        QVERIFY(bytesInZone("UTC", "one") != bytesInZone("UTC", "two"));
    }

    void metadataIsKeptBySaving() {
        const std::string text = withPackage(R"("tags": "a b", "id": "Acme.Shop-2", "version": "0.10.0-rc.1")");
        Project project = parseProject(text, "/p/shop.martlet.json");
        QCOMPARE(project.package.id, "Acme.Shop-2");
        project.package.tags = "c";
        QCOMPARE(printProject(project, text), withReplaced(text, "a b", "c"));
    }

    void whatNugetWouldRefuseIsAnError_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("error");
        QTest::newRow("a path") << R"("id": "../Shop")" << ":1:56: error: '../Shop' cannot be a package's id";
        QTest::newRow("an accent") << R"("id": "Café")" << "cannot be a package's id";
        QTest::newRow("Martlet's") << R"("id": "martlet.runtime")" << "of Martlet's own";
        QTest::newRow("two numbers") << R"("version": "1.0")" << "'1.0' is not a version such as";
        QTest::newRow("a leading zero") << R"("version": "1.0.0-rc.01")" << "is not a version";
        QTest::newRow("a number") << R"("version": 1)" << "must be a string";
        QTest::newRow("no scheme") << R"("projectUrl": "shop")" << "is not a web address";
        QTest::newRow("a misspelling") << R"("licence": "MIT")" << R"(did you mean "license"?)";
    }

    void whatNugetWouldRefuseIsAnError() {
        QFETCH(QString, members);
        QFETCH(QString, error);
        VERIFY_HOLDS(failureOf([&] { parseProject(withPackage(members.toStdString()), "p.json"); }),
                     error.toStdString());
    }
};

QTEST_GUILESS_MAIN(NupkgTest)
#include "nupkg_test.moc"
