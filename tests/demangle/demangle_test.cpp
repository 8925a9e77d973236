#include "demangle/demangle.h"
#include "inventory/inventory.h"
#include "model/text.h"
#include "support/files.h"
#include "support/words.h"
#include "toolchain/toolchain.h"

#include <QProcess>
#include <QTest>

#include <random>
#include <set>
#include <sstream>

using namespace martlet;

namespace {

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

/// Symbols from all over the grammar, each with what the swift-demangle of Swift 6.3 prints.
std::vector<std::pair<std::string, std::string>> examples() {
    std::vector<std::pair<std::string, std::string>> rows;
    for (const std::string& line : linesOf(readFile("tests/demangle/symbols.tsv")))
        rows.emplace_back(line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1));
    return rows;
}

std::string repeat(std::string_view text, int count) {
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

std::string partsOf(std::string_view symbol) {
    const std::optional<SymbolDescription> found = describeSymbol(symbol);
    return found ? join({found->kind, found->module, found->owner, found->member, found->signature}, "|") : "unknown";
}

} // namespace

#define COMPARE_TEXT(actual, expected) QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))

class DemangleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsTheWholeGrammar() {
        QVERIFY(examples().size() > 300);
        for (const auto& [symbol, text] : examples())
            COMPARE_TEXT(demangle(symbol), text);
    }

    void agreesWithTheToolchainOnItsLibraries() {
        const Job job;
        const SwiftToolchain swift = findSwift(job);
        std::set<std::string> distinct;
        for (const std::string& file : filesBelow(swift.resourceFolder)) {
            const std::string path = cat(swift.resourceFolder, "/", file);
            if ((file.ends_with(".so") || file.ends_with(".dylib")) && isFile(path))
                for (std::string& name : readExports(path))
                    if (name.starts_with('$'))
                        distinct.insert(std::move(name));
        }
        QVERIFY(distinct.size() > 10'000);
        const std::vector<std::string> symbols(distinct.begin(), distinct.end());
        const std::string input = join(symbols, "\n") + "\n";

        QProcess tool;
        tool.start(QString::fromStdString(parentOf(realPath(swift.compiler)) + "/swift-demangle"), {"--compact"});
        tool.write(QByteArray::fromStdString(input));
        tool.closeWriteChannel();
        QVERIFY2(tool.waitForFinished(-1), qPrintable(tool.errorString()));
        const std::vector<std::string> expected = linesOf(tool.readAllStandardOutput().toStdString());
        const std::vector<std::string> actual = linesOf(demangleText(input));
        QCOMPARE(expected.size(), symbols.size());
        QCOMPARE(actual.size(), symbols.size());
        // Swift 6.0's tool leaves out the effects of a function type whose result is `sending`.
        const bool dropsEffects = swift.version.find("version 6.0") != std::string::npos;
        for (std::size_t i = 0; i < symbols.size(); ++i) {
            const std::string text =
                dropsEffects ? withReplaced(actual[i], " async throws -> sending ", " -> sending ") : actual[i];
            QVERIFY2(text == expected[i], cat(symbols[i], "\n", actual[i], "\n", expected[i]).c_str());
        }
    }

    void describesASymbol() {
        const std::pair<const char*, const char*> rows[] = {
            {"$s4Shop5totalySiSaySiGF", "function|Shop||total(_:)|([Swift.Int]) -> Swift.Int"},
            {"$s4Shop4CartC3add_5timesySS_SitYaKFTjTu", "async function pointer|Shop|Shop.Cart|add(_:times:)|(_: "
                                                        "Swift.String, times: Swift.Int) async throws -> ()"},
            {"$s4Shop4CartC5countSivgZ", "getter|Shop|Shop.Cart|count|Swift.Int"},
            {"$s4Shop4CartC4LineVMa", "type metadata accessor|Shop|Shop.Cart.Line||"},
            {"$s4Shop4CartCACycfC", "allocating initializer|Shop|Shop.Cart|init()|() -> Shop.Cart"},
            {"$s4Shop4CartCfD", "deallocating deinitializer|Shop|Shop.Cart|deinit|"},
            {"$sSS4ShopE3skuSivs", "setter|Shop|Swift.String|sku|Swift.Int"},
            {"$sSSSE4ShopMc", "protocol conformance descriptor|Shop|Swift.String||Swift.Encodable"},
            {"$s4Shop4ItemVSQAASQ2eeoiySbx_xtFZTW", "protocol witness|Shop|Shop.Item|==(_:_:)|(A, A) -> Swift.Bool"},
            {"$s5Money4Shop6PricedPTl", "associated type descriptor|Shop|Shop.Priced|Money|"},
            {"$s4Shop009Gre_GkaIiO5kleinyA2CmFWC", "enum case|Shop|Shop.Größe|klein|(Shop.Größe.Type) -> Shop.Größe"},
            {"$s4Shop0025priceincents_bmacFIFJDfoayyF", "function|Shop||price in cents()|() -> ()"},
            {"$s4Shop3payyyF5checkL_SbyF", "local function|Shop||pay()|() -> ()"},
            {"$s4Shop3payyyFyycfU_", "closure|Shop||pay()|() -> ()"},
            {"$s4Shop3payyyF.cold.1", "part of function|Shop||pay()|() -> ()"},
            {"$s4Shop3payyyFSi_Tg5", "generic specialization|Shop||pay()|() -> ()"},
            {"_TtC4Shop4Cart", "type|Shop|Shop.Cart||"},
            {"malloc", "unknown"},
        };
        for (const auto& [symbol, parts] : rows)
            COMPARE_TEXT(partsOf(symbol), parts);
    }

    void filtersText() {
        COMPARE_TEXT(demangleText("at _$s1m1TVN+4 (x$sSi), _OBJC_CLASS_$__TtC1m1T\r\n$5 $sold é _Type $s"),
                     "at type metadata for m.T+4 (xSwift.Int), _OBJC_CLASS_$_m.T\r\n$5 $sold é _Type $s");
        COMPARE_TEXT(demangleText(""), "");
    }

    void mendsASymbolGivenAlone() {
        for (const char* symbol : {"s1m1TVN", "$S1m1TVN", "__$s1m1TVN"})
            COMPARE_TEXT(demangle(symbol), "type metadata for m.T");
    }

    void leavesTheUnknownAlone() {
        for (const char* symbol : {"", "$s", "strlen", "_ZN1a1bEv", "$s4Sho", "$s1m1TVMW", "$sAB", "$s99999999999a"})
            COMPARE_TEXT(demangle(symbol), symbol);
    }

    void refusesWhatIsPastItsLimits() {
        COMPARE_TEXT(demangle("$sSi" + repeat("Sg", 100)), "Swift.Int" + repeat("?", 100));
        COMPARE_TEXT(demangle("$sSDySiSgAAG"), "[Swift.Int? : Swift.Int?]");
        // Each dictionary has the one before it as both key and value, so the text doubles.
        std::string doubling = "$sSiSg";
        for (char earlier = 'A'; earlier <= 'Z'; ++earlier)
            doubling.insert(2, "SDy").append(1, 'A').append(1, earlier).append("G");
        for (const std::string& symbol :
             {"$sSi" + repeat("Sg", 200'000), "$s1m" + repeat("1TV", 200'000), "_Tt" + repeat("C", 200'000),
              "$s" + repeat("S2000000000i", 1000), std::string("$sxr2000000000_lu"), doubling})
            QVERIFY(demangle(symbol) == symbol);
    }

    void staysConsistentOnDamagedSymbols() {
        const auto rows = examples();
        std::mt19937 random(4);
        int understood = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string symbol = rows[random() % rows.size()].first;
            const std::string& donor = rows[random() % rows.size()].first;
            const std::size_t place = 2 + random() % (symbol.size() - 1);
            const std::size_t removed = random() % 4;
            const std::size_t from = 1 + random() % (donor.size() - 1);
            symbol.replace(place, removed, donor.substr(from, random() % 6));

            const std::optional<SymbolDescription> description = describeSymbol(symbol);
            const std::string text = description ? description->text : symbol;
            COMPARE_TEXT(demangle(symbol), text);
            COMPARE_TEXT(demangleText(cat("(", symbol, ")")), cat("(", text, ")"));
            understood += description ? 1 : 0;
        }
        QVERIFY(understood > 1000 && understood < 19'000);
    }
};

QTEST_GUILESS_MAIN(DemangleTest)
#include "demangle_test.moc"
