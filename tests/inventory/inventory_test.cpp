#include "inventory/inventory.h"
#include "model/text.h"
#include "resolve/resolve.h"
#include "support/files.h"
#include "support/process.h"
#include "toolchain/toolchain.h"

#include <QTest>

#include <map>

using namespace martlet;

namespace {

const std::string fixtures = "tests/inventory/fixtures/";

void run(const std::string& program, Words arguments) {
    const Outcome outcome = runCommand({program, std::move(arguments)}, Job());
    if (!outcome.succeeded)
        qFatal("%s: %s", program.c_str(), outcome.err.c_str());
}

std::string llvmTool(const std::string& name) {
    const std::string path = findProgram(name + "-19");
    return path.empty() ? findProgram(name) : path;
}

QString joined(const std::vector<std::string>& words) {
    return QString::fromStdString(join(words, " "));
}

QString failureOf(const std::string& path, const std::string& target = {}) {
    try {
        readExports(path, target);
    } catch (const Failure& failure) {
        return QString::fromStdString(format(failure.diagnostics.at(0)));
    }
    return "no failure";
}

Inventory inventoryOf(const std::vector<std::string>& names) {
    Inventory inventory;
    for (const std::string& name : names)
        inventory.symbols.push_back({.mangled = name});
    return inventory;
}

/// The id of each symbol's declaration, in an iOS module called Shop.
QString ties(const std::string& source, const std::vector<std::string>& names) {
    const Graph graph = loadGraphFromText(
        {{"Shop", "// swift-module-flags: -target arm64-apple-ios15.0 -module-name Shop\n" + source}}, Job());
    Inventory inventory = inventoryOf(names);
    tieSymbols(inventory, graph);
    std::vector<std::string> ids;
    for (const Symbol& symbol : inventory.symbols)
        ids.push_back(symbol.decl ? graph[symbol.decl].id : "-");
    return joined(ids);
}

} // namespace

class InventoryTest : public QObject {
    Q_OBJECT

    TemporaryFolder folder;
    Graph graph;
    Inventory shop;

    std::string at(const std::string& name) const { return cat(folder.path(), "/", name); }

    void compile(const std::string& target, const std::string& prefix, const std::string& output) const {
        run(llvmTool("clang"), {"-target", target, cat("-DPREFIX=\"", prefix, "\""), "-fPIC", "-c",
                                fixtures + "library.c", "-o", at(output)});
    }

    void makeApple(const std::string& architecture) const {
        compile(architecture + "-apple-ios15.0-simulator", "_", architecture + ".o");
        run(llvmTool("ld64.lld"), {"-dylib", "-arch", architecture, "-platform_version", "ios-simulator", "15.0",
                                   "15.0", at(architecture + ".o"), "-o", at(architecture + ".dylib")});
        run(llvmTool("llvm-ar"), {"--format=darwin", "rcs", at(architecture + ".a"), at(architecture + ".o")});
    }

private Q_SLOTS:
    void initTestCase() {
        compile("x86_64-unknown-linux-gnu", "", "elf.o");
        run(llvmTool("ld.lld"), {"-shared", "--strip-all", at("elf.o"), "-o", at("élf file.so")});
        run(llvmTool("llvm-ar"), {"qcs", at("elf.a"), at("elf.o"), at("elf.o"), fixtures + "library.c"});
        makeApple("arm64");
        makeApple("x86_64");
        for (const std::string extension : {".dylib", ".a"})
            run(llvmTool("llvm-lipo"),
                {"-create", at("arm64" + extension), at("x86_64" + extension), "-output", at("fat" + extension)});

        run(findSwift(Job()).compiler,
            {fixtures + "Shop.swift", "-module-name", "Shop", "-module-abi-name", "Store", "-swift-version", "5",
             "-enable-library-evolution", "-suppress-warnings", "-no-verify-emitted-module-interface",
             "-emit-module-path", at("Shop.swiftmodule"), "-emit-module-interface-path", at("Shop.swiftinterface"),
             "-emit-library", "-o", at("libShop.so")});
        graph = loadGraph({{at("Shop.swiftinterface")}}, Job());
        shop = readInventory(at("libShop.so"));
        tieSymbols(shop, graph);
    }

    void readsEachFormat() {
        for (const char* name : {"élf file.so", "elf.o", "elf.a", "x86_64.dylib", "x86_64.o", "x86_64.a"})
            QCOMPARE(joined(readExports(at(name))), "$s4Shop3paySiyF on_intel stock");
        QCOMPARE(joined(readTargets(at("elf.a"))), "x86_64-unknown-linux-gnu");
        QCOMPARE(joined(readTargets(at("arm64.dylib"))), "arm64-apple-ios-simulator");
    }

    void picksASlice() {
        for (const char* name : {"fat.dylib", "fat.a"}) {
            QCOMPARE(joined(readTargets(at(name))), "x86_64-apple-ios-simulator arm64-apple-ios-simulator");
            QCOMPARE(joined(readExports(at(name), "arm64-apple-ios15.0-simulator")), "$s4Shop3paySiyF on_arm stock");
            QCOMPARE(joined(readExports(at(name), "x86_64-apple-ios-simulator")), "$s4Shop3paySiyF on_intel stock");
            QVERIFY(failureOf(at(name), "armv7-apple-ios").contains("no code for armv7-apple-ios; it has x86_64-"));
        }
    }

    void readsAStubHoweverItWasSaved() {
        const QByteArray stub = QByteArray::fromStdString(readFile(fixtures + "Shop.tbd"));
        writeFile(at("saved.tbd"), "\xEF\xBB\xBF" + QByteArray(stub).replace("\n", "\r\n").toStdString());
        for (const std::string& path : {fixtures + "Shop.tbd", at("saved.tbd")}) {
            const QString common = "$s4Shop3paySiyF OBJC_CLASS_$_Till OBJC_METACLASS_$_Till";
            QCOMPARE(joined(readTargets(path)), "arm64-apple-ios arm64-apple-ios-simulator");
            QCOMPARE(joined(readExports(path, "arm64-apple-ios15.0")), common);
            QCOMPARE(joined(readExports(path, "arm64-apple-ios15.0-simulator")), common + " simulated");
        }
    }

    void readsAStubInJson() {
        writeFile(at("json.tbd"), R"({"tapi_tbd_version": 5, "main_library": {
            "target_info": [{"target": "arm64-macos"}], "install_names": [{"name": "Shop"}],
            "exported_symbols": [{"text": {"global": ["_pay"]}}]}})");
        QCOMPARE(joined(readTargets(at("json.tbd"))), "arm64-apple-macos");
        QCOMPARE(joined(readExports(at("json.tbd"))), "pay");
    }

    void describesSymbols() {
        const Inventory inventory = readInventory(at("arm64.dylib"));
        QCOMPARE(inventory.symbols.size(), 3U);
        const Symbol& plain = inventory.symbols[0];
        QCOMPARE(joined({plain.mangled, plain.demangled, plain.kind}), "on_arm on_arm ");
        const Symbol& pay = inventory.symbols[2];
        QCOMPARE(joined({pay.demangled, pay.kind, pay.module, pay.member}),
                 "Shop.pay() -> Swift.Int function Shop pay()");
        // The function starts with `mov w0, #1`.
        QCOMPARE(readFile(at("arm64.dylib")).substr(pay.offset, 4), std::string("\x20\x00\x80\x52", 4));
    }

    void namesTheFileAndTheCause() {
        const auto failsWith = [this](const std::string& name, const char* cause) {
            const QString message = failureOf(at(name));
            return message.startsWith(QString::fromStdString(at(name))) && message.contains(cause);
        };
        writeFile(at("empty.so"), "");
        writeFile(at("text.so"), "Not found\n");
        writeFile(at("bad.tbd"), "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-io");
        run(llvmTool("llvm-ar"), {"rcT", at("thin.a"), at("elf.o")});
        run(findProgram("mkfifo"), {at("pipe.so")});
        writeFile(at("typo.tbd"), "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-ios }\n...\n");
        writeFile(at("blank.tbd"), "--- !tapi-tbd\n...\n");
        writeFile(at("deep.tbd"), "--- !tapi-tbd\ntargets: " + std::string(200'000, '[') + "\n...\n");
        // The first offset in the index, which follows the magic, a header and a count.
        writeFile(at("wild.a"), readFile(at("elf.a")).replace(8 + 60 + 4, 1, "\x7F"));
        QVERIFY(failsWith("typo.tbd", "line 3"));
        QVERIFY(failsWith("blank.tbd", "describes nothing"));
        writeFile(at("nameless.tbd"), "--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-ios ]\ninstall-name: a\n"
                                      "exports:\n  - targets: [ arm64-ios ]\n    symbols: [ '' ]\n...\n");
        QVERIFY(failsWith("nameless.tbd", "an empty name"));
        QVERIFY(failsWith("deep.tbd", "nested deeper"));
        QVERIFY(failsWith("wild.a", "past its end"));
        QVERIFY(failsWith("thin.a", "a thin archive"));
        QVERIFY(failsWith("pipe.so", "not a regular file"));
        QVERIFY(failsWith("missing.so", "No such file"));
        QVERIFY(failsWith("", "directory"));
        QVERIFY(failsWith("empty.so", "is empty"));
        QVERIFY(failsWith("text.so", "not a library"));
        QVERIFY(failsWith("bad.tbd", "damaged or cut off"));
    }

    void refusesACutOffFile() {
        for (const char* name : {"élf file.so", "arm64.dylib", "arm64.a", "fat.dylib", "fat.a"}) {
            const std::string bytes = readFile(at(name));
            for (std::size_t size = 9; size + 8 < bytes.size(); size += 1 + bytes.size() / 200) {
                writeScratchFile(at("cut"), std::string_view(bytes).substr(0, size));
                QVERIFY2(failureOf(at("cut")).startsWith(QString::fromStdString(at("cut"))),
                         cat(name, " cut to ", std::to_string(size)).c_str());
            }
        }
    }

    void tiesEachOverloadToItsOwnSymbols() {
        std::multimap<DeclId, std::string> texts;
        // Swift 6.0 does not use the module's ABI name here.
        const bool keepsName = findSwift(Job()).version.find("version 6.0") != std::string::npos;
        for (const Symbol& symbol : shop.symbols)
            texts.emplace(symbol.decl,
                          keepsName ? withReplaced(symbol.demangled, "Shop.", "Store.") : symbol.demangled);
        int marked = 0;
        for (DeclId id{0}; id.index < graph.decls.size(); ++id.index) {
            const Decl& decl = graph[id];
            if (!decl.isApi || decl.kind == DeclKind::TypeAlias)
                continue;
            const std::string mark = decl.availability.empty() ? "" : decl.availability[0].message;
            marked += mark.empty() ? 0 : 1;
            QVERIFY2(texts.contains(id) == (mark != "none"), decl.id.c_str());
            for (auto [text, end] = texts.equal_range(id); text != end; ++text)
                QVERIFY2(text->second.find(mark) != std::string::npos, cat(decl.id, " has ", text->second).c_str());
        }
        QCOMPARE(marked, 36);
    }

    void findsTheSymbolsOfTopLevelFunctions() {
        std::map<DeclId, std::string> expected;
        for (const Symbol& symbol : shop.symbols)
            if (symbol.kind == "function" && symbol.owner.empty() && symbol.decl)
                QVERIFY(expected.emplace(symbol.decl, symbol.mangled).second);
        QCOMPARE(expected.size(), 18U);
        const auto found = functionSymbols(readExports(at("libShop.so")), graph, graph.modules[0].decl);
        QVERIFY(std::map(found.begin(), found.end()) == expected);
    }

    void followsADeclarationThatMoved() {
        QCOMPARE(ties(R"(@available(iOS 13, *) @_originallyDefinedIn(module: "Old", iOS 15) public struct Item {
                           public func weigh()
                         }
                         public func ship(_ item: Shop.Item))",
                      {"$s3Old4ItemVN", "$s3Old4ItemV5weighyyF", "$s4Shop4shipyy3Old4ItemVF", "$s4Shop4ItemVN"}),
                 "Shop.Item Shop.Item.weigh() Shop.ship(_:) -");
    }

    void allowsForImportedTypes() {
        QCOMPARE(ties("public func show(_ view: UIKit.UIView)\n"
                      "public struct Pen { public func draw(in context: CoreGraphics.CGContext) }",
                      {"$s4Shop4showyySo6UIViewCF", "$s4Shop3PenV4draw2inySo12CGContextRefa_tF"}),
                 "Shop.show(_:) Shop.Pen.draw(in:)");
    }

    void neverGuessesAFunctionsSymbol() {
        // Another type, a type of another module, a private twin, and another module's function.
        QCOMPARE(ties("public struct Item {}\npublic func pay(_ cents: Swift.Int)\npublic func ship(_ item: Shop.Item)",
                      {"$s4Shop3payyySdF", "$s4Shop4shipyy4Bank4ItemVF", "$s4Shop3pay2_XLLyySiF", "$s4Bank3payyySiF"}),
                 "- - - -");
        // The two differ only in @Sendable, so either could be meant.
        QCOMPARE(ties("public func run(_ body: @escaping () -> ())", {"$s4Shop3runyyyycF", "$s4Shop3runyyyyYbcF"}),
                 "- -");
    }
};

QTEST_GUILESS_MAIN(InventoryTest)
#include "inventory_test.moc"
