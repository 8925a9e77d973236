// Runs the program as a user would. Most inputs are bare interfaces, which need no compiler.

#include "support/files.h"
#include "support/process.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace martlet;

namespace {

struct Run {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

QJsonObject rowWith(const QJsonValue& rows, const char* key, const QString& value) {
    for (const QJsonValue row : rows.toArray())
        if (row[key] == value)
            return row.toObject();
    return {};
}

QStringList idsOf(const QJsonValue& rows) {
    QStringList ids;
    for (const QJsonValue row : rows.toArray())
        ids << row["id"].toString();
    return ids;
}

} // namespace

#define VERIFY_HAS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

class CommandLineTest : public QObject {
    Q_OBJECT

    const QString program = QCoreApplication::applicationDirPath() + "/../bin/martlet";
    const QString shop = "v1/Shop.swiftinterface";
    std::optional<QTemporaryDir> scratch;
    QProcessEnvironment environment;

    std::string path(const QString& name) const { return scratch->filePath(name).toStdString(); }
    QString read(const QString& name) const { return QString::fromStdString(readFile(path(name))); }
    void write(const QString& name, const QString& text) const { writeFile(path(name), text.toStdString()); }

    QJsonValue apisIn(const QString& folder) const {
        return QJsonDocument::fromJson(read(folder + "/report.json").toUtf8())["modules"][0]["apis"];
    }

    std::map<std::string, std::string> snapshot(const QString& folder) const {
        std::map<std::string, std::string> files;
        for (const std::string& name : filesBelow(path(folder)))
            files[name] = readFile(path(folder) + "/" + name);
        return files;
    }

    void start(QProcess& process, const QStringList& words) const {
        process.setWorkingDirectory(scratch->path());
        process.setProcessEnvironment(environment);
        process.start(program, words);
    }

    Run martlet(const QStringList& words, const QByteArray& input = {}) const {
        QProcess process;
        start(process, words);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void hideToolchains() {
        environment.insert("PATH", scratch->filePath("nothing"));
        environment.insert("HOME", scratch->filePath("home"));
        environment.remove("DOTNET_ROOT");
    }

private Q_SLOTS:
    void init() {
        scratch.emplace(QDir::tempPath() + "/martlet café XXXXXX");
        environment = QProcessEnvironment::systemEnvironment();
        copyTree("tests/cli/fixtures", path("."));
    }

    void misuseIsStatus2_data() {
        QTest::addColumn<QString>("complaint");
        QTest::newRow("") << "Usage";
        QTest::newRow("biuld") << "biuld";
        QTest::newRow("build x") << "--output is required";
        QTest::newRow("build x -o out --fast") << "--fast";
        QTest::newRow("generate x -o out --namespace Shop") << "MODULE=NAME";
        QTest::newRow("generate x -o out --namespace Shop=1st") << "--namespace";
        QTest::newRow("inspect x --symbols --types") << "excludes";
        QTest::newRow("dump x --stage last") << "the stages are locate";
    }
    void misuseIsStatus2() {
        QFETCH(QString, complaint);
        const Run run = martlet(QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_HAS(run.err, complaint);
    }

    void generatesWithNoToolchain() {
        hideToolchains();
        const Run run =
            martlet({"generate", "--exclude", "Shop.Receipt", shop, "--namespace", "Shop=Acme.Shop", "-o", "out"});
        QCOMPARE(run.out, "Generated out. 13 APIs: 10 bound, 2 excluded, 1 skipped; out/report.json says why.\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(rowWith(apisIn("out"), "id", "Shop.Cart.apply(_:)"),
                 (QJsonObject{{"id", "Shop.Cart.apply(_:)"},
                              {"kind", "method"},
                              {"status", "bound"},
                              {"csharp", "Acme.Shop.Cart.Apply(Acme.Shop.Coupon)"},
                              {"route", "wrapper"}}));
        QCOMPARE(rowWith(apisIn("out"), "id", "Shop.Cart.receipt()")["reason"],
                 "needs Shop.Receipt, which is excluded by the rule 'Shop.Receipt'");
        VERIFY_HAS(read("out/report.json"), R"("summary": { "total": 13, "bound": 10, "excluded": 2, "skipped": 1 })");
    }

    void aSavedProjectGivesTheSameBytesAsItsOptions() {
        const QStringList options{shop, "--exclude", "Shop.Cart.w*", "--namespace", "Shop=Acme"};
        QCOMPARE(martlet(QStringList{"init", "-o", "p/shop.martlet.json"} + options).status, 0);
        VERIFY_HAS(read("p/shop.martlet.json"), R"("inputs": ["../v1/Shop.swiftinterface"])");
        QCOMPARE(martlet(QStringList{"generate", "-o", "a"} + options).status, 0);
        QCOMPARE(martlet({"generate", "p/shop.martlet.json", "-o", "deeper/b"}).status, 0);
        QVERIFY(snapshot("a") == snapshot("deeper/b"));

        const Run again = martlet({"init", shop, "-o", "p/shop.martlet.json"});
        QCOMPARE(again.status, 1);
        VERIFY_HAS(read("p/shop.martlet.json"), "Acme");
    }

    void aDeadRuleWarnsAndFailsWhenStrict() {
        const QStringList words{"generate", shop, "-o", "out", "--exclude", "Shop.pack(_:)", "--exclude", "Shop.Crat"};
        const QString complaint = "the rule 'Shop.Crat' matches nothing; the nearest id is 'Shop.Cart'\n";
        const Run strict = martlet(words + QStringList{"--strict"});
        QCOMPARE(strict.status, 1);
        VERIFY_HAS(strict.err, "error: " + complaint);
        const Run lenient = martlet(words);
        QCOMPARE(lenient.status, 0);
        VERIFY_HAS(lenient.err, "warning: " + complaint);
        VERIFY_HAS(martlet({"generate", shop, "-o", "out", "--strict"}).err, "error: Shop.pack(_:) is skipped: ");
    }

    void badInputLeavesEarlierOutputWhole_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("complaint");
        const QString head = R"({"version": 1, "inputs": ["v1/Shop.swiftinterface"],)"
                             "\n";
        QTest::newRow("missing.swiftinterface") << "" << "missing.swiftinterface: error: ";
        QTest::newRow("missing.martlet.json") << "" << "missing.martlet.json: error: ";
        QTest::newRow("cut/Shop.swiftinterface")
            << "// swift-module-flags: -module-name Shop\npublic struct A {\n  public func"
            << "Shop.swiftinterface:";
        QTest::newRow("MartletRuntime.swiftinterface") << "// swift-module-flags: -module-name MartletRuntime\n"
                                                       << "error: Martlet's own runtime is named";
        QTest::newRow("libCut.so") << "\x7f"
                                      "ELF\x02\x01\x01"
                                   << "libCut.so: error: ";
        QTest::newRow("Broken/Broken.swift") << "public func f( {\n" << "Broken.swift:1:";
        QTest::newRow("key.martlet.json") << head + R"("rulez": []})" << "key.martlet.json:2:1: error: unknown key";
        QTest::newRow("name.martlet.json")
            << head + R"("rules": [{"match": "Shop.Cart", "name": "1st"}]})" << "name.martlet.json:2:11: error: ";
        QTest::newRow("clash.martlet.json")
            << head + R"("rules": [{"match": "Shop.Receipt", "name": "Cart"}]})" << "clash.martlet.json:2:11: error: ";
        QTest::newRow("db.martlet.json") << head + R"("typeDatabases": ["v2/Shop.swiftinterface"]})"
                                         << "v2/Shop.swiftinterface: error: this is not a type database";
    }
    void badInputLeavesEarlierOutputWhole() {
        QFETCH(QString, content);
        QFETCH(QString, complaint);
        const QString file = QTest::currentDataTag();
        if (!content.isEmpty())
            write(file, content);
        QCOMPARE(martlet({"generate", shop, "-o", "out"}).status, 0);
        const auto before = snapshot("out");
        const Run run = martlet({"generate", file.endsWith(".swift") ? file.section('/', 0, 0) : file, "-o", "out"});
        VERIFY_HAS(run.err, complaint);
        QCOMPARE(run.status, 1);
        QVERIFY(snapshot("out") == before);
    }

    void saysHowToGetAMissingToolchain() {
        QCOMPARE(martlet({"doctor"}).status, 0);
        write("Tiny/Tiny.swift", "public func one() -> Int { 1 }\n");
        hideToolchains();
        const Run doctor = martlet({"doctor"});
        QCOMPARE(doctor.status, 1);
        VERIFY_HAS(doctor.out, "swift.org");
        const Run build = martlet({"build", "Tiny", "-o", "out"});
        QCOMPARE(build.status, 1);
        VERIFY_HAS(build.err, "swift.org");
        QVERIFY(snapshot("out").empty());
    }

    void showsProgressAndStopsOnCtrlC() {
        // A compiler that describes itself and then never finishes.
        write("bin/swiftc",
              QString("#!/bin/sh\ncase \"$*\" in *-print-target-info*|*-version) exec '%1' \"$@\";; esac\n"
                      "exec sleep 600\n")
                  .arg(findProgram("swiftc").c_str()));
        QVERIFY(QFile::setPermissions(scratch->filePath("bin/swiftc"), QFile::ReadOwner | QFile::ExeOwner));
        environment.insert("PATH", scratch->filePath("bin") + ':' + environment.value("PATH"));
        write("Slow/Slow.swift", "// " + scratch->path());
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        start(process, {"build", "Slow", "-o", "out"});
        QString progress;
        while (!progress.contains("Slow") && process.waitForReadyRead(-1))
            progress += process.readAll();
        QCOMPARE(process.state(), QProcess::Running);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        process.waitForFinished(-1);
        VERIFY_HAS(process.readAll(), "cancelled");
        QVERIFY(snapshot("out").empty());
    }

    void aHugeFrozenStructIsAHandle() {
        QString text = "// swift-module-flags: -module-name Deep\n@frozen public struct S0 { public var a: Int }\n";
        for (int level = 1; level <= 40; ++level)
            text += QString("@frozen public struct S%1 {\npublic var a: S%2\npublic var b: S%2\n}\n")
                        .arg(level)
                        .arg(level - 1);
        write("Deep.swiftinterface", text);
        VERIFY_HAS(martlet({"explain", "Deep.swiftinterface", "Deep.S2"}).out, "struct S2");
        VERIFY_HAS(martlet({"explain", "Deep.swiftinterface", "Deep.S40"}).out, "class S40");
    }

    void inspects() {
        VERIFY_HAS(martlet({"inspect", shop, "--exclude", "Shop.Coupon.code"}).out,
                   "module Shop\n  struct Coupon\n    property code  [excluded by ");
        const QJsonValue module = martlet({"inspect", shop, "--json"}).json().value("modules")[0];
        QCOMPARE(idsOf(module["members"][0]["members"]), (QStringList{"Shop.Coupon.code", "Shop.Coupon.init(code:)"}));
        const QJsonValue types = martlet({"inspect", shop, "--types", "--json"}).json().value("types");
        QCOMPARE(rowWith(types, "swiftName", "Shop.Cart")["kind"], "class");
    }

    void anotherBindingsTypesComeFromItsDatabase() {
        QCOMPARE(martlet({"generate", shop, "--namespace", "Shop=Acme.Shop", "-o", "shop"}).status, 0);
        write("Till.swiftinterface",
              "// swift-module-flags: -module-name Till\nimport Shop\npublic func ring(_ cart: Shop.Cart)\n");
        const QStringList till{"Till.swiftinterface", "-I", "v1", "--type-database", "shop/types.db"};
        VERIFY_HAS(martlet(QStringList{"inspect", "--types"} + till).out, "Acme.Shop.Cart, Shop\n");
    }

    void anOverrideMapsAnObjectiveCClassOrSaysThatItCannot() {
        write("Kit.swiftinterface", "// swift-module-flags: -target arm64-apple-ios15.0 -module-name Kit\n"
                                    "public func show(_ view: UIKit.UIView?, in locale: Foundation.Locale)\n");
        write("kit.martlet.json", R"({"version": 1, "inputs": ["Kit.swiftinterface"],
            "typeOverrides": {"UIKit.UIView": "Acme.Views+View", "Foundation.Locale": "Acme.Place"}})");
        const Run run = martlet({"explain", "kit.martlet.json", "Kit.show(_:in:)"});
        VERIFY_HAS(run.out, "Show(global::Acme.Views.View? view, global::Martlet.SwiftAny locale)");
        VERIFY_HAS(run.err, "warning: the override of Foundation.Locale has no effect");
        VERIFY_HAS(martlet({"inspect", "kit.martlet.json", "--types"}).out, "Acme.Place (not used: stays opaque)\n");
    }

    void explains() {
        const Run bound = martlet({"explain", shop, "Shop.Cart.weigh()"});
        for (const char* part : {"status: bound", "route: wrapper", "func weigh()", "@_cdecl", "double Weigh()"})
            VERIFY_HAS(bound.out, part);
        VERIFY_HAS(martlet({"explain", shop, "Shop.Cart.receipt()", "--exclude", "Shop.R*"}).out,
                   "  needs: Shop.Receipt (excluded)\n  rule: Shop.R*, from the command line\n");
        VERIFY_HAS(
            martlet({"explain", shop, "Shop.Receipt", "--exclude", "Shop", "--include", "Shop.Cart.receipt()"}).out,
            "brought back by: Shop.Cart.receipt()");
        const Run unknown = martlet({"explain", shop, "Shop.Cart.weigh"});
        QCOMPARE(unknown.status, 1);
        VERIFY_HAS(unknown.err, "error: no API is called 'Shop.Cart.weigh'; the nearest id is 'Shop.Cart.weigh()'\n");
    }

    void dumpsEveryStage() {
        const QString stages = martlet({"dump", shop, "--stage", "?"}).err.section("are ", 1).section('\n', 0, 0);
        QVERIFY(stages.split(", ").size() > 9);
        for (const QString& stage : stages.split(", ")) {
            const Run run = martlet({"dump", shop, "--stage", stage, "Shop.Cart.clear(keeping:)"});
            QCOMPARE(run.status, 0);
            QVERIFY2(stage == "inventory" || stage == "plan" || run.out.contains("Shop"), qPrintable(stage));
            QVERIFY2(!run.out.contains("weigh"), qPrintable(stage));
        }
        VERIFY_HAS(martlet({"dump", shop, "--stage", "select"}).out, "Shop.Cart.weigh(): bound\n");
    }

    void diffs() {
        QCOMPARE(martlet({"diff", shop, shop, "--strict"}).out, "No API differs.\n");
        write("old.martlet.json", R"json({"version": 1, "inputs": ["v1/Shop.swiftinterface"],
            "rules": [{"match": "Shop.Cart.weigh()", "name": "Mass"}, {"match": "Shop.Never", "include": false}]})json");
        const Run run = martlet({"diff", "old.martlet.json", "v2/Shop.swiftinterface", "--json"});
        QCOMPARE(run.status, 0);
        const QJsonObject diff = run.json();
        QCOMPARE(idsOf(diff["added"]), QStringList{"Shop.Cart.add(_:)#(Int)"});
        QCOMPARE(diff["removed"][0]["breaks"], "Shop.Cart.Mass() is gone");
        QStringList breaks;
        for (const QJsonValue change : diff["changed"].toArray())
            breaks << change["id"].toString() + ": " + change["breaks"].toString();
        QCOMPARE(breaks, (QStringList{"Shop.Cart.apply(_:): its type was Int and is now Double",
                                      "Shop.Cart.clear(keeping:): 'first' can no longer be left out",
                                      "Shop.Cart.count: it can no longer be set", "Shop.Cart.receipt(): "}));
        QCOMPARE(diff["deadRules"].toArray(), (QJsonArray{QJsonObject{{"match", "Shop.Cart.weigh()"}, {"line", 2}}}));
        const Run strict = martlet({"diff", shop, "v2/Shop.swiftinterface", "--strict"});
        QCOMPARE(strict.status, 1);
        VERIFY_HAS(strict.out, "1 added, 1 removed, 4 changed; 4 breaking changes, 0 dead rules.");
        const QJsonValue gained = martlet({"diff", "v2/Shop.swiftinterface", shop, "--json"}).json().value("changed");
        QCOMPARE(rowWith(gained, "id", "Shop.Cart.clear(keeping:)").keys(),
                 (QStringList{"id", "newCSharp", "newSwift", "oldCSharp", "oldSwift"}));
    }

    void diffsAvailabilityAndAttributes() {
        const QString head =
            "// swift-module-flags: -target arm64-apple-ios15.0 -module-name Kit\npublic struct A {}\n";
        write("a/Kit.swiftinterface", head + R"(
            public func aging()
            @available(*, deprecated) public func back()
            @available(iOS 13.0, macOS 11, *) @inlinable public func same() {}
            public func shy()
            @available(iOS 13, *) extension Kit.A { public func later() })");
        write("b/Kit.swiftinterface", head + R"(
            @available(*, deprecated, message: "Use back.") public func aging()
            public func back()
            @available(macOS, introduced: 11.0) @available(iOS 13, *) public func same()
            @_Concurrency.MainActor public func shy()
            @available(iOS 16.1, *) @available(tvOS, unavailable) extension Kit.A { public func later() })");
        const QJsonValue changed =
            martlet({"diff", "a/Kit.swiftinterface", "b/Kit.swiftinterface", "--json"}).json().value("changed");
        QStringList notes;
        for (const QJsonValue change : changed.toArray())
            notes << change["id"].toString() + ": " + change["availability"].toString();
        QCOMPARE(notes, (QStringList{"Kit.A.later(): iOS: introduced in 16.1, was 13; tvOS: now unavailable",
                                     "Kit.aging(): now deprecated (Use back.)", "Kit.back(): no longer deprecated",
                                     "Kit.shy(): "}));
        const Run text = martlet({"diff", "a/Kit.swiftinterface", "b/Kit.swiftinterface", "--strict"});
        VERIFY_HAS(text.out, "    availability: no longer deprecated\n");
        QCOMPARE(text.status, 0);
    }

    void demangles() {
        QCOMPARE(martlet({"demangle", "$s4Shop4CartCMa", "plain"}).out,
                 "type metadata accessor for Shop.Cart\nplain\n");
        QCOMPARE(martlet({"demangle"}, QByteArray("at $s4Shop4CartCN\r\n").repeated(9000) + "$s4Shop4CartCN").out,
                 QString("at type metadata for Shop.Cart\r\n").repeated(9000) + "type metadata for Shop.Cart");
    }

    /// The interface promises a method that the library lacks, which only the linker can notice.
    void skipsWhatTheLinkerRejectsAndBuildsTheRest() {
        write("Tiny.swift", "public struct Dial {\n  /// Turns it.\n  public func turn() {}\n}\n");
        const Outcome compiled =
            runCommand({findProgram("swiftc"),
                        splitAt("Tiny.swift -module-name Tiny -swift-version 5 -emit-library "
                                "-enable-library-evolution -emit-module-interface-path Tiny.swiftinterface",
                                " "),
                        path(".")},
                       Job{});
        QVERIFY2(compiled.succeeded, compiled.err.c_str());
        write("Tiny.swiftinterface", read("Tiny.swiftinterface").replace("turn()", "turn()\n  public func missing()"));

        const QJsonObject symbols = martlet({"inspect", "libTiny.so", "--symbols", "--json"}).json();
        QCOMPARE(symbols["declarationsWithoutSymbol"].toArray(), QJsonArray{"Tiny.Dial.missing()"});
        QCOMPARE(rowWith(symbols["libraries"][0]["symbols"], "member", "turn()")["declaration"], "Tiny.Dial.turn()");

        const Run run = martlet({"build", "Tiny.swiftinterface", "-o", "out"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_HAS(run.err, "warning: Tiny.Dial.missing() is skipped: ");
        QCOMPARE(rowWith(apisIn("out"), "id", "Tiny.Dial.missing()")["status"], "skipped");
        QCOMPARE(rowWith(apisIn("out"), "id", "Tiny.Dial.turn()")["status"], "bound");
        QVERIFY(isFile(path("out/lib/Tiny.dll")));

        write("Radio/Radio.swift", "import Tiny\npublic func tune(_ dial: Dial) { dial.turn() }\n");
        const Run dependent =
            martlet({"build", "Radio", "-I", ".", "-L", ".", "--type-database", "out", "--strict", "-o", "radio"});
        QVERIFY2(dependent.status == 0, qPrintable(dependent.err));
        QVERIFY(readFile(path("radio/lib/Tiny.dll")) == readFile(path("out/lib/Tiny.dll")));
    }

    void compilesTheRuntimeOnceBesideAPackage() {
        environment.insert("MARTLET_CACHE", scratch->filePath("cache"));
        write("Tin/Package.swift", R"(// swift-tools-version:6.0
            import PackageDescription
            let package = Package(name: "Tin", products: [.library(name: "Tin", targets: ["Tin"])], targets: [.target(name: "Tin")]))");
        write("Tin/Sources/Tin/Tin.swift", "public func weight() -> Int { 7 }");
        const Run run = martlet({"build", "Tin", "-o", "out", "--verbose"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(run.err.count("-module-name MartletRuntime"), 1);

        write("Tin/Sources/Tin/Tin.swift", "public func weight() -> Int { heavy }");
        const Run failed = martlet({"build", "Tin", "-o", "out"});
        QCOMPARE(failed.status, 1);
        VERIFY_HAS(failed.err, "cannot find 'heavy'");
    }

    void theSampleBindsWholeWithItsComments() {
        const Run run = martlet(
            {"generate", QDir().absoluteFilePath("resources/sample/sample.martlet.json"), "--strict", "-o", "out"});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_HAS(read("out/csharp/Orchard/Basket.cs"), "Carries fruit to market.");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "cli_test.moc"
