#include "bound.h"

using namespace martlet;

namespace {

const std::string shop = R"(// swift-module-flags: -module-name Shop
public struct Cart {
  public func total() -> Swift.Int
  public func legacy()
}
public class Coupon { public var code: Swift.String }
public func apply(_ coupon: Shop.Coupon)
)";

std::string hello(const std::string& abilities) {
    return cat(R"(read line; echo '{"protocol": 1, "abilities": [)", abilities, "]}'\n");
}

std::string answer(const std::string& json) {
    return cat("read -r line; echo '", json, "'\n");
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

    std::optional<Bench> m_bench;

    /// The keys that enable a module with this script.
    std::string withModule(const std::string& script, const std::string& entry = "{}") {
        m_bench->box.script("bin/martlet-test", script);
        return cat(R"("inputs": ["Shop.swiftinterface"], "interop": {"test": )", entry, "}");
    }

private Q_SLOTS:
    void init();
    void aFaultyModuleCostsOneDiagnostic_data();
    void aFaultyModuleCostsOneDiagnostic();
    void aMissingModuleSaysWhereItWasLookedFor();
    void cancellingStopsAModuleThatHangs();
    void aTransformGivesWayToTheProjectsRules();
    void aCheckSeesWhatIsSelectedAndCanStopTheBuild();
    void aModuleProvidesAndCompilesATagOfItsOwn();
    void theExampleRenamesAndChecks();
};

#ifndef Q_MOC_RUN // it cannot read raw strings

void ProtocolTest::init() {
    m_bench.emplace();
    m_bench->box.write("project", {{"Shop.swiftinterface", shop}});
}

void ProtocolTest::aFaultyModuleCostsOneDiagnostic_data() {
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* name, const std::string& script, const char* message) {
        QTest::newRow(name) << QString::fromStdString(script) << message;
    };
    const std::string transforms = hello(R"("transform")");
    const std::string provides = hello(R"("provide")");
    const auto declaring = [&](const std::string& declaration) {
        return provides + answer(cat(R"({"tags": [{"name": "T", "declarations": [)", declaration, "]}]}"));
    };
    row("crash", transforms + "read line; echo oh dear >&2; kill -SEGV $$", "before it answered 'transform': oh dear");
    row("signal", "kill -SEGV $$", "crashed (Segmentation fault");
    row("exit", "exit 3", "ended with status 3 before it answered 'hello'");
    row("half a line", transforms + R"(read line; printf '{"changes"')", "ended with status 0 before it answered");
    row("hang", transforms + "sleep 600", "did not answer 'transform' within 1 s, and was stopped");
    row("chatter", transforms + R"(while :; do echo '{"log": "busy"}'; sleep 0.05; done)",
        "did not answer 'transform'");
    row("no JSON", "echo Welcome; sleep 600", "answered 'hello' with nonsense");
    row("no object", transforms + answer("[1]"), "an answer must be a JSON object): [1]");
    row("no version", answer("{}"), R"(it lacks "protocol")");
    row("version", answer(R"({"protocol": 2, "abilities": 0})"),
        "speaks version 2 of the protocol, and this Martlet speaks version 1");
    row("ability", hello(R"("fly")"), R"(there is no ability "fly")");
    row("type", transforms + answer(R"({"changes": 5})"), R"("changes" must be an array of objects)");
    row("id", transforms + answer(R"({"changes": [{"id": "Shop.Van"}]})"), R"(no API is called "Shop.Van")");
    row("name", transforms + answer(R"({"changes": [{"id": "Shop.Cart", "name": "a b"}]})"),
        "cannot rename Shop.Cart: 'a b' is not a valid C# name");
    row("severity", hello(R"("check")") + answer(R"({"diagnostics": [{"message": "x"}]})"), "a diagnostic needs");
    row("code as a name", declaring(R"({"kind": "function", "name": "f(); int g"})"), R"(cannot be the "name")");
    row("code as a value", declaring(R"({"kind": "constant", "name": "N", "type": "Int32", "value": "1; }"})"),
        R"(cannot be the "value")");
    row("unknown type", declaring(R"({"kind": "variable", "name": "v", "type": {"named": "x"}})"), "is not declared");
    row("stray field", declaring(R"({"kind": "field", "name": "x"})"), "the field x is in no type");
}

void ProtocolTest::aFaultyModuleCostsOneDiagnostic() {
    QFETCH(QString, script);
    QFETCH(QString, message);
    const std::string errors =
        failureOf([&] { m_bench->build(withModule(script.toStdString(), R"({"timeout": 1})"), false); });
    VERIFY_HOLDS(errors, "p.martlet.json: error: the interop module 'test' ");
    VERIFY_HOLDS(errors, message.toStdString());
    QCOMPARE(linesIn(errors).size(), 1U);
    for (const std::string& other : m_bench->job.diagnostics)
        VERIFY_HOLDS(other, "has no binary");
    QVERIFY(!isFolder(m_bench->box.path("out")));
}

void ProtocolTest::aMissingModuleSaysWhereItWasLookedFor() {
    VERIFY_HOLDS(failureOf([&] { m_bench->open(R"("inputs": ["Shop.swiftinterface"], "interop": {"gone": {}})"); }),
                 "there is no program martlet-gone beside Martlet or on PATH");
}

void ProtocolTest::cancellingStopsAModuleThatHangs() {
    const std::string keys = withModule(R"(echo '{"log": "started"}'; sleep 600)");
    m_bench->job.onLog = [this](std::string_view line) { m_bench->job.isCancelled = line == "started"; };
    QCOMPARE(failureOf([&] { m_bench->open(keys); }), "");
}

void ProtocolTest::aTransformGivesWayToTheProjectsRules() {
    const std::string keys = withModule(
        hello(R"("transform")") +
        answer(
            R"({"changes": [{"id": "Shop.Cart", "name": "Trolley"}, {"id": "Shop.Coupon", "exclude": true, "note": "old"}, )"
            R"j({"id": "Shop.Cart.legacy()", "exclude": true}, {"id": "Shop.Cart.total()", "name": "Sum"}]})j"));
    m_bench->open(keys);
    QCOMPARE(m_bench->fateOf("Shop.Cart.total()"), "Shop.Trolley.Sum()");
    QCOMPARE(m_bench->fateOf("Shop.Coupon.code"), "excluded by the interop module 'test': old");
    QCOMPARE(m_bench->fateOf("Shop.apply(_:)"),
             "needs Shop.Coupon, which is excluded by the interop module 'test': old");

    const Project edited =
        withIncluded(*m_bench->binding, {graphOf(*m_bench->library).find("Shop.Cart.legacy()")}, true);
    QCOMPARE(edited.rules.size(), 1U);
    m_bench->binding = valueOf(curate(m_bench->library, edited));
    QCOMPARE(m_bench->fateOf("Shop.Cart.legacy()"), "Shop.Trolley.Legacy()");
    m_bench->open(keys +
                  R"(, "rules": [{"match": "Shop.Cart", "name": "Van"}, {"match": "Shop.Coupon", "include": true}])");
    QCOMPARE(m_bench->fateOf("Shop.Cart.total()"), "Shop.Van.Sum()");
    QCOMPARE(m_bench->fateOf("Shop.apply(_:)"), "Shop.Globals.Apply(Shop.Coupon)");
}

void ProtocolTest::aCheckSeesWhatIsSelectedAndCanStopTheBuild() {
    const std::string script =
        R"j(read -r line; echo "$line" > hello; echo '{"protocol": 1, "abilities": ["check"]}'
read -r line || exit; echo "$line" | grep -q shutdown && exit; echo "$line" > request
echo '{"diagnostics": [{"severity": "error", "message": "no carts", "file": "policy", "line": 3}]}')j";
    const std::string keys = withModule(script, R"({"settings": {"level": [2]}})") +
                             R"(, "rules": [{"match": "Shop.Coupon", "include": false}])";
    VERIFY_HOLDS(failureOf([&] { m_bench->build(keys, false); }), "policy:3");
    QCOMPARE(readFile(m_bench->box.path("project/hello")),
             R"({"request":"hello","protocol":1,"settings":{"level":[2]}})"
             "\n");
    const std::string request = readFile(m_bench->box.path("project/request"));
    VERIFY_HOLDS(request, R"j("name":"Total","csharp":"Shop.Cart.Total()")j");
    QVERIFY(request.find("Coupon") == std::string::npos);
}

void ProtocolTest::aModuleProvidesAndCompilesATagOfItsOwn() {
    m_bench->box.write("project",
                       {{"sum.txt", "int sum(int a, int b) { return a + b; }"}, {"sum.h", "int sum(int, int);"}});
    m_bench->box.script("bin/martlet-test", R"(while read -r line; do case $line in
*'"hello"'*) echo '{"protocol": 1, "abilities": ["provide", "compile"], "inputs": []}';;
*'"provide"'*) echo '{"inputs": ["sum.h"], "tags": [{"name": "Sums", "headers": ["sum.h"], "sources": ["sum.txt"], ' | tr -d '\n'
  echo '"declarations": [{"kind": "function", "name": "sum", "type": "Int32", "parameters": [{"type": "Int32"}, {"type": "Int32"}]}]}]}';;
*'"compile"'*) output=${line##*'"output":"'}; cc -fPIC -xc -c sum.txt -o "${output%%\"*}"; echo '{"objects": [{}]}';;
esac; done)");
    m_bench->build(R"("interop": {"test": {}})");
    QCOMPARE(m_bench->fateOf("Sums.sum(_:_:)"), "Sums.Globals.sum(int, int)");
    QVERIFY(holds(readExports(m_bench->box.path("out/lib/libSumsMartletC.so")), "sum"));
    m_bench->build(R"("interop": {"test": {}})");
    QCOMPARE(shown(m_bench->job.commands), "");
}

void ProtocolTest::theExampleRenamesAndChecks() {
    m_bench->box.write("project",
                       {{"crc.h", "#define CRC_SEED 1\nint crc_update_all(int);\nint crc_end(void), crc__end(void);"}});
    const std::string keys = R"("headers": {"Crc": {"headers": ["crc.h"]}},
            "interop": {"naming": {"settings": {"prefixes": ["crc_", "CRC_"], "longest": 8}}})";
    for (const bool isCached : {false, true}) {
        m_bench->build(keys, false);
        QCOMPARE(m_bench->fateOf("Crc.crc_update_all(_:)"), "Crc.Globals.UpdateAll(int)");
        QCOMPARE(m_bench->fateOf("Crc.CRC_SEED"), "Crc.Globals.Seed");
        QCOMPARE(m_bench->fateOf("Crc.crc_end()"), "Crc.Globals.crc_end()");
        QCOMPARE(m_bench->job.diagnostics.size(), 1U);
        VERIFY_HOLDS(m_bench->job.diagnostics[0],
                     "warning: the name UpdateAll of Crc.crc_update_all(_:) is longer than 8");
        QCOMPARE(m_bench->job.commands.empty(), isCached);
    }
}

#endif

QTEST_GUILESS_MAIN(ProtocolTest)
#include "protocol_test.moc"
