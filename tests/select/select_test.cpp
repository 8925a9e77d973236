#include "model/queries.h"
#include "resolve/resolve.h"
#include "select/edits.h"

#include <QTest>

#include <random>

using namespace martlet;

namespace {

constexpr const char* shopInterface = R"swift(// swift-module-flags: -module-name Shop
public struct Coupon {
  public let code: Swift.String
  public static func * (a: Shop.Coupon, b: Swift.Int) -> Shop.Coupon
  public static func ... (a: Shop.Coupon, b: Swift.Int) -> Shop.Coupon
}
open class Paper {
  public func fold()
}
public class LegacyReceipt : Shop.Paper {
  public func print()
}
public class LegacyCart {
  public static var total: Swift.Int { get }
  public func flush()
}
public enum Size {
  case small, large
  case custom(Shop.Coupon)
  public var label: Swift.String { get }
}
public class Cart {
  public func add(_ item: Swift.String)
  public func add(_ count: Swift.Int)
  public func apply(_ coupon: Shop.Coupon)
  public func receipt() -> Shop.LegacyReceipt
  public func size() -> Shop.Size
  public func broken(_ cart: Shop.LegacyCart)
}
public func checkOut() -> Shop.LegacyReceipt
extension Swift.String {
  public func priced() -> Swift.Int
}
)swift";

/// Selection is tested apart from what the check stage supports: only `broken` has an obstacle.
std::vector<Support> supportOf(const Graph& graph) {
    std::vector<Support> all(graph.decls.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Decl& decl = graph.decls[index];
        const auto need = [&](DeclId id) {
            if (decl.isApi && id && graph[id].isApi)
                all[index].needs.push_back(id);
        };
        need(decl.owner);
        need(decl.type.decl);
        std::ranges::for_each(decl.inherited, need, &Type::decl);
        std::ranges::for_each(decl.parameters, need, [](const Parameter& parameter) { return parameter.type.decl; });
        all[index].obstacle = decl.name == "broken" ? "it is broken" : "";
    }
    return all;
}

QString text(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// "-Shop +Shop.Cart" excludes the one and includes the other.
Project rules(const QString& words) {
    Project project;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
        project.rules.push_back({word.mid(1).toStdString(), word[0] == '+'});
    return project;
}

QString wordsOf(const Project& project) {
    QStringList words;
    for (const Rule& rule : project.rules)
        words << (rule.include == true ? "+" : "-") + text(rule.match);
    return words.join(' ');
}

} // namespace

class SelectTest : public QObject {
    Q_OBJECT

    const Graph graph = loadGraphFromText({{"Shop.swiftinterface", shopInterface}}, Job{});
    const ApiTable table = apiTableOf(graph, supportOf(graph));

    std::vector<Verdict> verdictsUnder(const Project& project, const Rejections& rejections = {}) const {
        return decideVerdicts(table, project, applyRules(table, project).wishes, rejections);
    }

    QString with(Status status, const QString& words) const {
        const std::vector<Verdict> verdicts = verdictsUnder(rules(words));
        QStringList ids;
        for (const DeclId api : table.outline.order)
            if (verdicts[api.index].status == status && graph[api].parent)
                ids << text(graph[api].id).mid(5);
        return ids.join(' ');
    }

    QString reason(const Project& project, const std::string& id, const Rejections& rejections = {}) const {
        return text(verdictsUnder(project, rejections)[graph.find(id).index].reason);
    }

    QString warnings(const Project& project) const {
        QStringList lines;
        for (const Diagnostic& warning : deadRules(table, project, applyRules(table, project)))
            lines << text(warning.message);
        return lines.join('\n');
    }

    Project clicked(const Project& project, const QString& click) const {
        std::vector<DeclId> apis;
        for (const Rule& rule : rules(click).rules)
            std::ranges::copy(matchPattern(graph, table.outline, rule.match).decls, std::back_inserter(apis));
        return editInclusion(table, project, apis, click[0] == '+');
    }

private Q_SLOTS:
    void excludes_data() {
        QTest::addColumn<QString>("excluded");
        QTest::newRow("") << "";
        QTest::newRow("-Shop.Cart.add(_:)") << "Cart.add(_:)#(String) Cart.add(_:)#(Int)";
        QTest::newRow("-Shop.Cart.add(_:)#(Int)") << "Cart.add(_:)#(Int)";
        QTest::newRow("+Shop.Cart.add(_:)#(Int) -Shop.Cart.add(_:)") << "Cart.add(_:)#(String)";
        QTest::newRow("-Shop.Coupon.*(_:_:)") << "Coupon.*(_:_:)";
        QTest::newRow("-Shop.Coupon....(_:_:)") << "Coupon....(_:_:)";
        QTest::newRow("-Shop.*.f*()") << "Paper.fold() LegacyCart.flush()";
        QTest::newRow("-Shop.*fold()") << "";
        QTest::newRow("-Shop.Swift.String") << "Swift.String.priced()";
        QTest::newRow("-Shop.Paper")
            << "Paper Paper.fold() LegacyReceipt LegacyReceipt.print() Cart.receipt() checkOut()";
        QTest::newRow("-Shop.Legacy* +Shop.LegacyR*")
            << "LegacyCart LegacyCart.total LegacyCart.flush() Cart.broken(_:)";
    }
    void excludes() { QTEST(with(Status::Excluded, QTest::currentDataTag()), "excluded"); }

    void bringsBack_data() {
        QTest::addColumn<QString>("bound");
        QTest::newRow("-Shop") << "";
        QTest::newRow("-Shop +Shop.LegacyCart.total") << "LegacyCart LegacyCart.total";
        QTest::newRow("-Shop +Shop.Cart.receipt()") << "Paper LegacyReceipt Cart Cart.receipt()";
        QTest::newRow("-Shop -Shop.LegacyReceipt +Shop.checkOut()") << "Paper LegacyReceipt checkOut()";
        QTest::newRow("-Shop +Shop.Cart.size()")
            << "Coupon Size Size.small Size.large Size.custom(_:) Cart Cart.size()";
        QTest::newRow("-Shop +Shop.Cart.size() -Shop.Size.custom(_:)") << "Size Size.small Size.large Cart Cart.size()";
        QTest::newRow("-Shop +Shop.LegacyReceipt -Shop.Paper") << "";
        QTest::newRow("-Shop +Shop.Cart.broken(_:)") << "";
    }
    void bringsBack() { QTEST(with(Status::Bound, QTest::currentDataTag()), "bound"); }

    void eachVerdictSaysWhy() {
        Project project = rules("-Shop.Paper");
        project.rules[0].note = "gone in 3.0";
        QCOMPARE(reason(project, "Shop.Paper.fold()"), "excluded by the rule 'Shop.Paper': gone in 3.0");
        QCOMPARE(reason(project, "Shop.checkOut()"),
                 "needs Shop.LegacyReceipt, and so Shop.Paper, which is excluded by "
                 "the rule 'Shop.Paper': gone in 3.0");
        QCOMPARE(verdictsUnder(project)[graph.find("Shop.checkOut()").index].cause, graph.find("Shop.LegacyReceipt"));
        QCOMPARE(reason(rules("-Shop +Shop.Cart.broken(_:)"), "Shop.Cart.broken(_:)"), "it is broken");
        QCOMPARE(reason({}, "Shop.Cart.size()", {{graph.find("Shop.Size"), "swiftc: no"}}),
                 "needs Shop.Size, which is skipped: swiftc: no");
    }

    void aTieThatConflictsIsAnError() {
        Project project = rules("-Shop.Lega* +Shop.*Cart");
        project.file = "p.json";
        project.rules[0].line = 4;
        project.rules[1].line = 5;
        const std::vector<Diagnostic> conflicts = applyRules(table, project).conflicts;
        QCOMPARE(conflicts.size(), 1U);
        QCOMPARE(text(format(conflicts[0])),
                 "p.json:5: error: the rules 'Shop.*Cart' and 'Shop.Lega*' (line 4) conflict: they "
                 "are equally specific and disagree on \"include\" for Shop.LegacyCart");
        QVERIFY(applyRules(table, rules("-Shop.Lega* -Shop.*Cart")).conflicts.empty());
        QVERIFY(applyRules(table, rules("-Shop.Lega* +Shop.*Cart +Shop.LegacyCart")).conflicts.empty());
    }

    void aDeadRuleNamesTheNearestId_data() {
        QTest::addColumn<QString>("nearest");
        QTest::newRow("Shop.Crat.aply(_:)") << "Shop.Cart.apply(_:)";
        QTest::newRow("Shop.Cart.receipt") << "Shop.Cart.receipt()";
        QTest::newRow("Cart.size()") << "Shop.Cart.size()";
        QTest::newRow("shop.coupon") << "Shop.Coupon";
        QTest::newRow("Shop.Cart.add(_:)#(Int8)") << "Shop.Cart.add(_:)#(Int)";
    }
    void aDeadRuleNamesTheNearestId() {
        QFETCH(QString, nearest);
        const QString pattern = QTest::currentDataTag();
        QCOMPARE(warnings(rules('-' + pattern)),
                 "the rule '" + pattern + "' matches nothing; the nearest id is '" + nearest + "'");
    }

    void countsMatches() {
        const AppliedRules applied = applyRules(table, rules("-Shop.Legacy* -Shop.Cart.add(_:) -Shop.None -Shop"));
        QCOMPARE(matchCounts(table, applied), (std::vector{5, 2, 0, 25}));
    }

    void renames() {
        Project project = editName(graph, {}, graph.find("Shop.Cart.size()"), "Measure");
        project = editNamespace(graph, project, graph.find("Shop"), "Acme");
        project = editNamespace(graph, project, graph.find("Shop.Coupon"), "Acme.Offers");
        const AppliedRules applied = applyRules(table, project);
        QCOMPARE(applied.renamings[graph.find("Shop.Cart.size()").index].name, "Measure");
        QCOMPARE(applied.renamings[graph.find("Shop").index].csharpNamespace, "Acme");
        QCOMPARE(applied.renamings[graph.find("Shop.Coupon").index].csharpNamespace, "Acme.Offers");
        QCOMPARE(warnings(project), "");
        project = editName(graph, project, graph.find("Shop.Cart.size()"), "");
        project = editNamespace(graph, project, graph.find("Shop"), "");
        QCOMPARE(editNamespace(graph, project, graph.find("Shop.Coupon"), ""), Project{});
    }

    void warnsOfARenamingThatDoesNothing() {
        QCOMPARE(warnings({.namespaces = {{"Shp", "Acme"}}}),
                 "the namespace for 'Shp' matches no module; the nearest id is 'Shop'");
        QVERIFY(warnings({.rules = {{.match = "Shop.Cart.size()", .csharpNamespace = "A"}}}).contains("does nothing"));
        QVERIFY(warnings({.rules = {{.match = "Shop", .name = "A"}}}).contains("does nothing"));
    }

    void aClickGivesFewRules_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("click");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* click, const char* after) {
            QTest::newRow(name) << before << click << after;
        };
        row("untick", "", "-Shop.Cart", "-Shop.Cart");
        row("tick again", "-Shop.Cart", "+Shop.Cart", "");
        row("a type swallows its members' rules", "-Shop.Cart.size() +Shop.Cart.a*", "-Shop.Cart", "-Shop.Cart");
        row("one member of an excluded type", "-Shop.Cart", "+Shop.Cart.size()", "-Shop.Cart +Shop.Cart.size()");
        row("all overloads", "", "-Shop.Cart.add(_:)", "-Shop.Cart.add(_:)");
        row("one overload", "", "-Shop.Cart.add(_:)#(Int)", "-Shop.Cart.add(_:)#(Int)");
        row("all members", "", "-Shop.Cart.*", "-Shop.Cart.*");
        row("the last member goes", "-Shop.Size.small -Shop.Size.large -Shop.Size.label", "-Shop.Size.custom(_:)",
            "-Shop.Size.*");
        row("the last member returns", "-Shop.LegacyCart +Shop.LegacyCart.total", "+Shop.LegacyCart.flush()", "");
        row("under a wildcard", "-Shop.Legacy*", "+Shop.LegacyCart", "-Shop.Legacy* +Shop.LegacyCart");
        row("taken along", "-Shop.Coupon", "+Shop.Cart.apply(_:)", "-Shop.Coupon +Shop.Cart.apply(_:)");
        row("a sibling's rule stays", "-Shop.Coupon +Shop.Cart.apply(_:) -Shop.Cart.size()", "+Shop.Cart.size()",
            "-Shop.Coupon +Shop.Cart.apply(_:)");
        row("brought back", "-Shop.Coupon +Shop.Cart.apply(_:)", "-Shop.Coupon", "-Shop.Coupon -Shop.Cart.apply(_:)");
        row("everything", "-Shop +Shop.Cart -Shop.Size", "+Shop", "");
    }
    void aClickGivesFewRules() {
        QFETCH(QString, before);
        QFETCH(QString, click);
        QTEST(wordsOf(clicked(rules(before), click)), "after");
    }

    void aClickKeepsNotesAndNames() {
        const Project project{.rules = {{"Shop.Cart.size()", false, "Measure"}, {"Shop.Paper", false, "", "", "why"}}};
        QCOMPARE(clicked(project, "+Shop").rules, (std::vector<Rule>{{"Shop.Cart.size()", std::nullopt, "Measure"},
                                                                     {"Shop.Paper", true, "", "", "why"}}));
    }

    void anyClickTakesEffectAndTheOrderOfRulesNeverMatters() {
        std::mt19937 random(3);
        Project project;
        for (int round = 0; round < 1500; ++round) {
            project = round % 30 == 0 ? rules("-Shop.Legacy* +Shop.*.s*") : project;
            const DeclId api = table.outline.order[random() % table.outline.order.size()];
            const bool isIncluded = random() % 2 == 0;
            const QByteArray step =
                (wordsOf(project) + (isIncluded ? ", tick " : ", untick ") + text(graph[api].id)).toUtf8();
            project = editInclusion(table, project, {api}, isIncluded);
            QVERIFY2(applyRules(table, project).conflicts.empty(), step);
            const std::vector<Verdict> verdicts = verdictsUnder(project);
            QVERIFY2((verdicts[api.index].status != Status::Excluded) == isIncluded, step);

            Project shuffled = project;
            std::ranges::shuffle(shuffled.rules, random);
            const std::vector<Verdict> same = verdictsUnder(shuffled);
            for (const DeclId each : table.outline.order) {
                QCOMPARE(same[each.index].reason, verdicts[each.index].reason);
                for (const DeclId need : table.support[each.index].needs)
                    QVERIFY2(verdicts[each.index].status != Status::Bound ||
                                 verdicts[need.index].status == Status::Bound,
                             step);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SelectTest)
#include "select_test.moc"
