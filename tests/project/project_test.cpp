#include "model/diagnostic.h"
#include "project/keys.h"
#include "project/project_file.h"
#include "support/files.h"
#include "json/json.h"

#include <QFile>
#include <QTest>

#include <random>
#include <set>

using namespace martlet;

namespace {

const std::string file = "/projects/shop/shop.martlet.json";

const std::string shop = R"json({
  "version": 1,
  "inputs": ["Shop"],
  "namespaces": { "Shop": "Acme.Shop" },
  "rules": [
    { "match": "Shop.Legacy*", "include": false, "note": "gone in 3.0" },
    { "name" : "Put",   "match": "Shop.Cart.add(_:)" },
    { "match": "Shop.Coupon", "namespace": "Acme.Shop.Promotions" }
  ]
}
)json";

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

std::string replaced(const std::string& source, const char* from, const char* to) {
    return text(source).replace(from, to).toStdString();
}

QString errorsOf(std::string_view source) {
    try {
        parseProject(source, "p.json");
    } catch (const Failure& failure) {
        QStringList lines;
        for (const Diagnostic& error : failure.diagnostics)
            lines << text(format(error));
        return lines.join('\n');
    }
    return "no error";
}

QString afterEdit(const std::string& source, const std::function<void(Project&)>& edit) {
    Project project = parseProject(source, file);
    edit(project);
    return text(printProject(project, source));
}

Project withoutPlaces(Project project) {
    for (Rule& rule : project.rules)
        rule.line = rule.column = 0;
    return project;
}

template <typename... Keys>
std::set<std::string> keySet(std::set<std::string> names, const Keys&... keys) {
    (std::ranges::for_each(keys, [&](const auto& key) { names.emplace(key.name); }), ...);
    return names;
}

std::set<std::string> propertiesOf(const Json& schema) {
    std::set<std::string> names;
    for (const Json& property : schema.find("properties")->children)
        names.insert(property.key);
    return names;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsRulesWithTheirPlaces() {
        const Project project = parseProject(shop, file);
        QCOMPARE(project.inputs, std::vector<std::string>{"/projects/shop/Shop"});
        QCOMPARE(text(project.namespaces.at(0).second), "Acme.Shop");
        QCOMPARE(project.rules.at(0), (Rule{"Shop.Legacy*", false, "", "", "gone in 3.0", 6, 5}));
        QCOMPARE(project.rules.at(1), (Rule{"Shop.Cart.add(_:)", std::nullopt, "Put", "", "", 7, 5}));
    }

    void readsAFileAsWindowsSavesIt() {
        QVERIFY(isProjectFile("SHOP.MARTLET.JSON"));
        QCOMPARE(parseProject("\xEF\xBB\xBF" + replaced(shop, "\n", "\r\n"), file), parseProject(shop, file));
        QCOMPARE(parseProject(replaced(shop, R"(["Shop"])", R"(["..\\caf\u00e9 libs\\Shop"])"), file).inputs,
                 std::vector<std::string>{"/projects/café libs/Shop"});
    }

    void namesThePlaceOfAMistake_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* name, const QByteArray& source, const char* error) {
            QTest::newRow(name) << source << QString("p.json:") + error;
        };
        const QByteArray head = R"({"version": 1, "inputs": ["é"], )";
        row("empty", "", "1:1: error: expected a value, but the file ends");
        row("cut off", "{\n  \"version\": 1", "2:15: error: expected ',' or '}', but the file ends");
        row("trailing comma", head + "}", "1:31: error: nothing follows this comma; remove it");
        row("comment", "{ // why", "1:3: error: expected a key in double quotes; JSON has no comments");
        row("open string", "{\"a\n", "1:2: error: this string has no closing quote");
        row("lone backslash", R"(["a\Shop"])",
            R"(1:4: error: unknown escape; write a backslash as \\, or use / in a path)");
        row("backslash n", head + R"("importPaths": ["a\new"]})",
            R"(1:49: error: an element of "importPaths" holds a control character; write a backslash as \\)");
        row("Latin-1", "[\"caf\xE9\"]", R"(1:2: error: this string is not UTF-8, or has an incomplete \u escape)");
        row("UTF-16", "\xFF\xFE{", "1:1: error: the file is UTF-16; save it as UTF-8");
        row("twice", head + R"("inputs": []})", R"(1:33: error: the key "inputs" is given twice)");
        row("deep", QByteArray(200000, '['), "1:65: error: values are nested more than 64 deep");
        row("no object", "[]", "1:1: error: a project must be an object, not an array");
        row("no version", R"({"inputs": ["a"]})", R"(1:1: error: a project needs "version": 1)");
        row("newer", R"({"colour": 1, "version": 2})",
            "1:26: error: version 2 is newer than this Martlet reads (1); update Martlet");
        row("no inputs", R"({"version": 1})", R"(1:1: error: "inputs" must list at least one library)");
        row("unknown key", head + R"("rule": []})", R"(1:33: error: unknown key "rule"; did you mean "rules"?)");
        row("no match", head + R"("rules": [{}]})", R"(1:43: error: a rule needs "match")");
        row("two mistakes", head + R"("rules": [{"match": 1, "include": "no"}]})",
            "1:53: error: \"match\" must be a string, not a number\n"
            "p.json:1:67: error: \"include\" must be true or false, not a string");
    }
    void namesThePlaceOfAMistake() {
        QFETCH(QByteArray, source);
        QTEST(errorsOf(source.toStdString()), "error");
    }

    void refusesAHugeFile() {
        QCOMPARE(errorsOf(std::string(maxProjectFileBytes + 1, ' ')),
                 "p.json: error: a project file may hold at most 16 MB");
    }

    void changesOnlyTheLinesThatChanged() {
        QCOMPARE(afterEdit(shop, [](Project&) {}), text(shop));
        QCOMPARE(afterEdit(shop, [](Project& project) { project.rules[1].name = "Add"; }),
                 text(replaced(shop, "Put", "Add")));
        QCOMPARE(
            afterEdit(shop, [](Project& project) { project.rules.erase(project.rules.begin()); }),
            text(shop).remove("    { \"match\": \"Shop.Legacy*\", \"include\": false, \"note\": \"gone in 3.0\" },\n"));
        QCOMPARE(afterEdit(shop, [](Project& project) { project.rules.push_back({"Shop.X", true}); }),
                 text(replaced(shop, "ions\" }\n", "ions\" },\n    { \"match\": \"Shop.X\", \"include\": true }\n")));
        QCOMPARE(afterEdit(shop, [](Project& project) { project.target = "arm64"; }),
                 text(replaced(shop, "  \"namespaces", "  \"target\": \"arm64\",\n  \"namespaces")));
    }

    void keepsTheFilesOwnStyle() {
        const std::string source =
            "\xEF\xBB\xBF{\r\n\t\"inputs\": [\".\\\\Shop\"],\r\n\t\"rules\": [],\r\n\t\"version\": 1\r\n}";
        Project project = parseProject(source, file);
        project.rules.push_back({"A", false});
        QCOMPARE(
            printProject(project, source),
            "\xEF\xBB\xBF{\r\n\t\"inputs\": [\".\\\\Shop\"],\r\n\t\"rules\": [\r\n\t\t{ \"match\": \"A\", \"include\": "
            "false }\r\n\t],\r\n\t\"version\": 1\r\n}");
    }

    void writesPathsRelativeToTheFile() {
        const Project project{.file = file, .inputs = {"/projects/libs/A", "/projects/shop", "/toolchain/B"}};
        QCOMPARE(text(printProject(project, "")),
                 "{\n  \"version\": 1,\n  \"inputs\": [\"../libs/A\", \".\", \"/toolchain/B\"]\n}\n");
    }

    void savesThroughALinkAndNeverSavesWhatItWouldRefuse() {
        const TemporaryFolder folder;
        const std::string real = folder.path() + "/real.martlet.json";
        const std::string link = folder.path() + "/link.martlet.json";
        writeFile(real, shop);
        QVERIFY(QFile::link(text(real), text(link)));
        Project project = readProject(link);
        project.rules.push_back({"Shop.X", true});
        QCOMPARE(writeProject(project, link).rules.back().line, 9U);
        QVERIFY(isLink(link));
        const std::string saved = readFile(real);
        QVERIFY(saved.find("Shop.X") != std::string::npos);
        project.inputs.clear();
        QVERIFY_THROWS_EXCEPTION(Failure, writeProject(project, link));
        QCOMPARE(readFile(real), saved);
    }

    void anyEditSurvivesASave() {
        std::mt19937 random(1);
        const std::vector<std::string> words{"A", "B.*", "q\"uote", "back\\slash", "naïve 日本", "a,b]}"};
        const auto word = [&] { return words[random() % words.size()]; };
        std::string source = shop;
        for (int round = 0; round < 300; ++round) {
            Project project = parseProject(source, file);
            const auto at = project.rules.begin() + std::ptrdiff_t(random() % (project.rules.size() + 1));
            if (random() % 2 == 0 && at != project.rules.end())
                project.rules.erase(at);
            else
                project.rules.insert(at, {word(), random() % 2 == 0, "", "", word() + "\n\t"});
            project.modules.assign(random() % 3, word());
            source = printProject(project, source);
            QCOMPARE(withoutPlaces(parseProject(source, file)), withoutPlaces(project));
        }
    }

    void damageIsRefusedWithAPlaceOrHarmless() {
        std::mt19937 random(2);
        for (int round = 0; round < 2000; ++round) {
            std::string source = shop;
            source[random() % source.size()] = static_cast<char>(random());
            source.resize(round % 2 == 0 ? source.size() : random() % source.size());
            const QString errors = errorsOf(source);
            QVERIFY2(errors == "no error" || errors.section(':', 1, 1).toInt() > 0, qPrintable(errors));
        }
    }

    void keepsHeaderGroupsAndInteropModules() {
        const std::string source = R"({
  "version": 1,
  "headers": {
    "crc": { "headers": ["zlib.h"], "sources": ["./c/crc.c"], "command": ["cc", "-c", "__SOURCES__", "-o__OUTPUT__"] }
  },
  "interop": { "naming": { "settings": { "prefixes": ["crc_"], "strict": null }, "timeout": 5 } }
}
)";
        const Project project = parseProject(source, file);
        QCOMPARE(project.headerGroups.at(0).headers, std::vector<std::string>{"zlib.h"});
        QCOMPARE(project.headerGroups.at(0).sources, std::vector<std::string>{"/projects/shop/c/crc.c"});
        QCOMPARE(project.interopModules.at(0), (InteropModule{"naming", R"({"prefixes":["crc_"],"strict":null})", 5}));
        QCOMPARE(text(printProject(project, source)), text(source));
        QCOMPARE(parseProject(printProject(project, ""), file), project);
        for (const auto& [from, to] : {std::pair{"\"crc\"", "\"../crc\""},
                                       {"\"naming\"", "\"../naming\""},
                                       {"5 }", "0.5 }"},
                                       {"__OUTPUT__", "a.o"},
                                       {R"(["zlib.h"])", "[]"}})
            QVERIFY_THROWS_EXCEPTION(Failure, parseProject(replaced(source, from, to), file));
    }

    void theSchemaHasTheSameKeys() {
        const Json schema = parseJson(readFile("resources/schema/martlet.schema.json"), "schema");
        QCOMPARE(propertiesOf(schema),
                 keySet({"$schema", "version", "target", "rules", "package", "headers", "interop"}, listKeys, mapKeys));
        QCOMPARE(propertiesOf(*schema.find("$defs")->find("headerGroup")), keySet({}, groupKeys));
        QCOMPARE(propertiesOf(*schema.find("properties")->find("package")), keySet({}, packageKeys));
        QCOMPARE(propertiesOf(*schema.find("$defs")->find("rule")), keySet({"match", "include"}, ruleKeys));
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
