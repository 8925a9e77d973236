#include "resolve/resolve.h"
#include "support/files.h"
#include "support/process.h"
#include "toolchain/toolchain.h"
#include "typedb/typedb.h"

#include <QTest>

#include <random>

using namespace martlet;

namespace {

using Records = std::vector<TypeRecord>;

const std::string fixtures = "tests/typedb/fixtures/";
const Records shop{{"struct", "Shop.Cart.Item", false, "Acme.Shop", "Cart.Item", "Shop", true},
                   {"class", "Shop.Café", true, "Acme.Shop", "Café", "Shop", true}};

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        return QString::fromStdString(format(failure.diagnostics.at(0)));
    }
    return "no error";
}

QString errorIn(const std::string& bytes) {
    return errorOf([&] { decodeTypeDatabase(bytes, "other.db"); });
}

QString listed(const Records& records) {
    QStringList lines;
    for (const TypeRecord& record : records)
        lines << QString::fromStdString(record.swiftName + "=" + record.csharpNamespace + ":" + record.csharpName +
                                        "," + record.assembly);
    lines.sort();
    return lines.join(' ');
}

} // namespace

class TypeDatabaseTest : public QObject {
    Q_OBJECT

    TemporaryFolder folder;
    const std::string platform = folder.path() + "/Platform.dll";
    const std::string widgets = folder.path() + "/Widgets.dll";
    const Graph graph = loadGraphFromText({{"App.swiftinterface", "// swift-module-flags: -module-name App\n"
                                                                  "public class Panel : UIKit.UIView {\n"
                                                                  "  public var session: Foundation.URLSession?\n"
                                                                  "  public var locale: Foundation.Locale\n"
                                                                  "}\n"}},
                                          Job{});

private Q_SLOTS:
    void initTestCase() {
        const DotnetToolchain dotnet = findDotnet();
        const Words common{dotnet.compiler, "-noconfig", "-target:library",
                           "-r:" + dotnet.referenceFolder + "/System.Runtime.dll"};
        for (const Words& own :
             {Words{"-out:" + platform, fixtures + "Platform.cs"},
              Words{"-out:" + widgets, fixtures + "Widgets.cs", "-platform:x64", "-r:" + platform}}) {
            Command command{dotnet.host, common};
            append(command.arguments, own);
            const Outcome outcome = runCommand(command, Job{});
            QVERIFY2(outcome.succeeded, outcome.out.c_str());
        }
    }

    void readsWhatItWrites() {
        writeFile(folder.path() + "/types.db", encodeTypeDatabase(shop));
        QCOMPARE(readTypeDatabase(folder.path()), shop);
        QCOMPARE(decodeTypeDatabase(encodeTypeDatabase({}), "empty.db"), Records{});
    }

    void stillReadsFormat1() { QCOMPARE(readTypeDatabase(fixtures + "format1.db"), shop); }

    void refusesANewerOrForeignFileByName() {
        constexpr std::size_t versionOffset = 63;
        constexpr std::size_t applicationOffset = 71;
        std::string bytes = encodeTypeDatabase(shop);
        QVERIFY(
            errorIn(bytes.substr(0, bytes.size() - 100)).startsWith("other.db: error: the type database is damaged"));
        bytes[versionOffset] = 2;
        QCOMPARE(errorIn(bytes), "other.db: error: the type database has format 2, which is newer than this Martlet "
                                 "reads (1); update Martlet");
        bytes[applicationOffset] = 0;
        QCOMPARE(errorIn(bytes), "other.db: error: this SQLite file is not a type database of Martlet's");
        QVERIFY(errorIn("").startsWith("other.db: error: this is not a type database"));
        QVERIFY(errorIn(encodeTypeDatabase({{"class", "A.B", false, "A", "B; class C"}}))
                    .endsWith("does not name a C# type"));
    }

    void importsXml() {
        const std::string xml = readFile(fixtures + "Garage.xml");
        QCOMPARE(decodeTypeDatabase("\xEF\xBB\xBF" + xml, "Garage"),
                 (Records{{"struct", "Garage.Car.Radio", false, "Acme.Garage", "Car.Radio"},
                          {"class", "Garage.Door", true, "Acme.Garage", "Door"}}));
        QVERIFY(errorIn(xml.substr(0, xml.find("<operator"))).startsWith("other.db:9:"));
    }

    void importsRegisteredClasses() {
        QCOMPARE(listed(readTypeDatabase(platform)),
                 "__C.NSLocale=Foundation:NSLocale,Platform __C.NSURLSession=Foundation:NSUrlSession,Platform "
                 "__C.UILabel=UIKit:UILabel,Platform __C.UIView=UIKit:UIView,Platform "
                 "__C.UIViewStyle=UIKit:UIView.Style,Platform");
        QCOMPARE(readTypeDatabase(widgets),
                 (Records{{"class", "__C.ACMDial", true, "Acme.Widgets", "Dial", "Widgets"}}));
    }

    void readsAssembliesWithWideIndexes() {
        for (const std::string& path : listFolder(findDotnet().referenceFolder))
            if (path.ends_with(".dll"))
                QCOMPARE(readTypeDatabase(path), Records{});
    }

    void signaturesFindRegisteredClasses() {
        const auto types = externalTypesFor(graph, readTypeDatabase(platform), {}, {});
        QCOMPARE(types.at("UIKit.UIView").csharpName, "UIView");
        QCOMPARE(types.at("Foundation.URLSession").csharpName, "NSUrlSession");
        QVERIFY(!types.contains("Foundation.Locale"));
    }

    void onlyBindingsAndObjectiveCClassesCross() {
        const Records xml = readTypeDatabase(fixtures + "Garage.xml");
        QVERIFY(!xml.at(0).canCross());
        QVERIFY(xml.at(1).platformKind() == PlatformKind::Object);
        QVERIFY(shop.at(1).canCross() && !shop.at(1).platformKind());
        QVERIFY(!externalTypesFor(graph, {}, {{"Foundation.Locale", "A.B"}}, {}).at("Foundation.Locale").canCross());
    }

    void overridesWin() {
        Records records = shop;
        records.push_back({"class", "App.Panel", false, "Stale", "Panel", "App"});
        records.push_back({"protocol", "Swift.Comparable", false, "OtherRuntime", "IComparable"});
        const auto types =
            externalTypesFor(graph, records, {{"Shop.Café", "A.B.Bar"}, {"X.Y", "A.Outer+Inner, A.Core"}}, {});
        QCOMPARE(types.at("Shop.Café"), (TypeRecord{"class", "Shop.Café", true, "A.B", "Bar", "Shop", true}));
        QCOMPARE(types.at("X.Y"), (TypeRecord{"class", "X.Y", true, "A", "Outer.Inner", "A.Core"}));
        QVERIFY(!types.contains("App.Panel"));
        QVERIFY(!types.contains("Swift.Comparable"));
        QVERIFY(
            errorOf([&] { externalTypesFor(graph, {}, {{"X.Y", "A B"}}, "p.json"); }).contains("not a C# type name"));
        QVERIFY(errorOf([&] { externalTypesFor(graph, {}, {{"App.Panel", "A"}}, "p.json"); }).contains("a rule's"));
    }

    void damageIsRefusedByNameOrHarmless() {
        std::mt19937 random(4);
        for (const std::string& path : {platform, fixtures + "format1.db", fixtures + "Garage.xml"}) {
            const std::string whole = readFile(path);
            for (int round = 0; round < 600; ++round) {
                std::string bytes = whole.substr(0, round % 4 == 0 ? 1 + (random() % whole.size()) : whole.size());
                for (int change = 0; change < 4; ++change)
                    bytes[random() % bytes.size()] = static_cast<char>(random());
                const QString error = errorIn(bytes);
                QVERIFY2(error == "no error" || error.startsWith("other.db:"), qPrintable(error));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TypeDatabaseTest)
#include "typedb_test.moc"
