// Paths, project files and caches as they are found on people's machines.

#include "desk.h"
#include "project/project_file.h"
#include "toolchain/toolchain.h"

#include <filesystem>

using namespace martlet;

namespace {

/// What shells, compilers' options and MSBuild would each read something into.
const std::string awkward = "-café 'a' $(b) 5% c;d,e=f #&<g>";
const std::string awkwardForMsbuild = "-café 'a' %24(b) 5%25 c%3Bd,e=f #&amp;&lt;g>";

const Files library{
    {"\"quoted\"/Base/Package.swift", R"(// swift-tools-version:5.9
import PackageDescription
let package = Package(name: "Base", products: [.library(name: "Base", targets: ["Base"])], targets: [.target(name: "Base")])
)"},
    {"\"quoted\"/Base/Sources/Base/Base.swift", "public struct Cup { public var drink = \"tea\"; public init() {} }\n"},
    {cat("\"quoted\"/Top/", awkward, ".swift"), "public func pour(_ drink: String) -> String { \"hot \" + drink }\n"}};

Files appReferringTo(const std::string& output) {
    return {{"Program.cs", "System.Console.Write(Top.Globals.Pour(new Base.Cup().Drink));"},
            {"App.csproj", cat(R"(<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <InvariantGlobalization>true</InvariantGlobalization>
    <UseAppHost>false</UseAppHost>
  </PropertyGroup>
  <ItemGroup>
    <ProjectReference Include=")",
                               output, "/csharp/Top/Top.csproj;", output, R"(/csharp/Base/Base.csproj" />
  </ItemGroup>
</Project>)")}};
}

/// Cuts off, overwrites or removes each file, in turn.
void damageFiles(const std::string& folder) {
    int turn = 0;
    for (const std::string& name : filesBelow(folder)) {
        const std::string path = cat(folder, "/", name);
        const std::size_t size = sizeOf(path);
        removeTree(path);
        if (++turn % 3 != 0)
            writeScratchFile(path, std::string(turn % 3 == 1 ? size : size / 2, '\0'));
    }
}

} // namespace

class AwkwardInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void awkwardPathsReachARunningApp() {
        const Sandbox box;
        const std::string folder = box.write(awkward, {});
        box.write(cat(awkward, "/", awkward), library);
        const Setting cache("MARTLET_CACHE", folder + "/cache");
        const Setting temporary("TMPDIR", folder);
        runIn(folder, martletProgram(),
              {"init", "--output", awkward + ".martlet.json", "--", awkward + "/\"quoted\"/Base",
               awkward + "/\"quoted\"/Top"});
        runIn(folder, martletProgram(),
              {"build", "--strict", cat("--output=", awkward, "/out"), "--", awkward + ".martlet.json"});
        const std::string app = box.write(awkward + "/app", appReferringTo(cat("../", awkwardForMsbuild, "/out")));
        runIn(app, findDotnet().host, {"build", "-warnaserror", "--disable-build-servers"});
        QCOMPARE(runIn(app, findDotnet().host, {"bin/Debug/net10.0/App.dll"}), "hot tea");
    }

    void aDamagedCacheIsRebuilt() {
        const Sandbox box;
        const std::string folder = box.write("work", library);
        const std::string cache = box.path("a \"cache\"");
        const Setting setting("MARTLET_CACHE", cache);
        runIn(folder, martletProgram(), {"build", "\"quoted\"/Top", "-o", "first"});
        damageFiles(cache);
        runIn(folder, martletProgram(), {"build", "\"quoted\"/Top", "-o", "second"});
        QVERIFY(contentsOf(folder + "/first") == contentsOf(folder + "/second"));
    }

    void aPathThatCannotBeKeptIsRefused() {
        const Desk desk;
        copyTree(desk.path("v1"), desk.path("a\\b"));
        const Files before = contentsOf(desk.folder());
        VERIFY_HOLDS(desk.martlet({"init", "a\\b/Shop.swiftinterface", "-o", "shop.martlet.json"}).err,
                     "a\\b/Shop.swiftinterface: error: a project file cannot hold this path");
        const Words latin1{"sh", "-c", R"sh(exec "$0" "$@" "$(printf 'caf\351')")sh"};
        VERIFY_HOLDS(desk.run(latin1, martletProgram(), {"generate", "v1/Shop.swiftinterface", "-o"}).err,
                     "error: this path is not UTF-8");
        QVERIFY(contentsOf(desk.folder()) == before);
        QCOMPARE(namesOf(listFolder(desk.folder())), "a\\b out v1 v2");
    }

    /// Qt takes a path that starts with a colon for one of its resources.
    void aPathMayStartWithAColon() {
        const Desk desk;
        copyTree(desk.path("v1"), desk.path(":v1"));
        QVERIFY(desk.martlet({"init", ":v1/Shop.swiftinterface", "-o", ":shop.martlet.json"}).succeeded);
        VERIFY_HOLDS(desk.martlet({"generate", ":shop.martlet.json", "-o", ":out"}).out, "13 APIs");
        QVERIFY(isFile(desk.path(":out/report.json")));
    }

    void aProjectSavedOnWindowsAndMovedGivesTheSameOutput() {
        const Desk desk;
        writeFile(desk.path("bindings/shop.martlet.json"),
                  "\xEF\xBB\xBF{\r\n\t\"version\": 1,\r\n\t\"inputs\": [\"..\\\\v1\\\\Shop.swiftinterface\"],\r\n"
                  "\t\"namespaces\": {\"Shop\": \"v1\"},\r\n"
                  "\t\"rules\": [{\"match\": \"Shop.Receipt\", \"include\": false}]\r\n}\r\n");
        const std::string moved = desk.box().path(awkward);
        std::filesystem::rename(desk.folder(), moved);
        runIn("/", martletProgram(), {"generate", moved + "/bindings/shop.martlet.json", "-o", moved + "/again"});
        removeTree(moved + "/out/csharp/Mine.cs");
        QVERIFY(contentsOf(moved + "/again") == contentsOf(moved + "/out"));
    }

    /// The fixture stands for users' files, so it never changes. typedb_test keeps a type database likewise.
    void aProjectOfFormat1OpensWhole() {
        const std::string text = readFile("tests/robustness/fixtures/format1.martlet.json");
        const Project project = parseProject(text, "/p/shop/shop.martlet.json");
        QCOMPARE(shown(project.inputs), "/p/shop/Shop /p/Till/Till.swiftinterface");
        QCOMPARE(shown({project.modules.at(0), project.importPaths.at(0), project.libraryPaths.at(0),
                        project.frameworkPaths.at(0), project.typeDatabases.at(0), project.target}),
                 "Shop /p/shop/modules /p/shop/lib /Library/Frameworks /p/shop/bank/types.db arm64-apple-ios15.0");
        using Pairs = decltype(project.namespaces);
        QCOMPARE(project.typeOverrides, (Pairs{{"UIKit.UIView", "Acme.Views+View, Acme"}}));
        QCOMPARE(project.namespaces, (Pairs{{"Shop", "Acme.Shop"}}));
        QCOMPARE(project.rules, (std::vector<Rule>{{"Shop.Legacy*", false, "", "", "gone in 3.0", 14, 5},
                                                   {"Shop.Coupon", {}, "Voucher", "Acme.Promotions", "", 15, 5}}));
        QCOMPARE(printProject(project, text), text);
    }
};

QTEST_GUILESS_MAIN(AwkwardInputsTest)
#include "awkward_inputs_test.moc"
