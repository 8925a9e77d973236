#include "../support/sandbox.h"
#include "compile/compile.h"
#include "compile/link_errors.h"
#include "toolchain/toolchain.h"

using namespace martlet;

namespace {

/// A line that ends in "//N" comes from the API N.
SourceFile fileOf(const std::string& path, const Words& lines) {
    SourceFile file{path, join(lines, "\n") + "\n"};
    for (std::uint32_t number = 1; number <= lines.size(); ++number) {
        const std::string& line = lines[number - 1];
        if (const std::size_t mark = line.rfind("//"); mark != std::string::npos)
            file.origins.push_back(
                {number, number, DeclId{static_cast<std::uint32_t>(std::stoul(line.substr(mark + 2)))}});
    }
    return file;
}

SwiftUnit unitOf(const std::string& name, const Words& lines, const Words& imports = {}) {
    return {name, {fileOf(cat("swift/Generated/", name, ".swift"), lines)}, imports};
}

std::string exported(const std::string& symbol, const std::string& value) {
    return cat("@_cdecl(\"", symbol, "\") public func ", symbol, "() -> Int32 { ", value, " }");
}

/// A binding whose C# has `<module>.Api.Call()`, for the entry point "call<module>".
ModuleSources bindingOf(const std::string& module, std::vector<SwiftUnit> units) {
    const std::string library = module + "Martlet";
    const Words csharp = {cat("namespace ", module, ";"), "public static class Api {",
                          cat("[System.Runtime.InteropServices.DllImport(\"", library, "\", EntryPoint = \"call",
                              module, "\")] public static extern int Call();"),
                          "public static System.Type Runtime => typeof(Martlet.SwiftException);", "}"};
    return {module,
            library,
            {},
            std::move(units),
            {fileOf(cat("csharp/", module, "/Api.cs"), csharp)},
            {{library, "call" + module, DeclId{1}}}};
}

std::string reasonsOf(const Compiled& compiled) {
    std::string text;
    for (const Rejection& rejection : compiled.rejections)
        text += cat(std::to_string(rejection.api.index), ": ", rejection.message, "\n");
    return text;
}

} // namespace

class CompileTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Inputs m_inputs;

    /// Two modules, of which the second uses the first's wrappers and assembly.
    static std::vector<ModuleSources> twoModules(const std::string& extra = "0") {
        std::vector modules = {
            bindingOf("Low", {unitOf("LowShared", {"import MartletRuntime", "import Low",
                                                   "@inline(never) public func shared() -> Int32 { count() }"}),
                              unitOf("LowCalls", {"import LowShared", exported("callLow", "shared() + " + extra)},
                                     {"LowShared"})}),
            bindingOf("High", {unitOf("HighCalls",
                                      {"import Module___High", "import LowShared",
                                       exported("callHigh", "Module___High.High.value + shared() + hidden")},
                                      {"LowShared"})})};
        modules[1].swift[0].seesInternals = true;
        modules[1].references = {"Low"};
        modules[1].csharp.push_back(
            fileOf("csharp/High/More.cs",
                   {"namespace High; public static class More { public static int Call() => Low.Api.Call(); }"}));
        return modules;
    }

    std::string build(const std::string& folder, const std::vector<ModuleSources>& modules, const Inputs& inputs) {
        const Compiled compiled = compile(modules, inputs, Job());
        if (!compiled.rejections.empty())
            throw Failure(folder, reasonsOf(compiled));
        std::vector<OutputFile> files = sourceTree(modules);
        files.insert(files.end(), compiled.files.begin(), compiled.files.end());
        writeOutput(m_box.path(folder), files, Job());
        return m_box.path(folder);
    }

private Q_SLOTS:
    void initTestCase() {
        m_inputs = locate(
            {.inputs = {m_box.write("Low", {{"a.swift",
                                             "var n: Int32 = 0\npublic func count() -> Int32 { n += 1; return n }"}}),
                        m_box.write("High", {{"a.swift", "public enum High { public static var value: Int32 = 100 }\n"
                                                         "@usableFromInline var hidden: Int32 = 20"}})}},
            Job());
    }

    void makesAllOfLib() {
        const std::string out = build("one", twoModules(), m_inputs);
        QCOMPARE(shown(filesBelow(out + "/lib")),
                 "High.dll High.xml Low.dll Low.xml Martlet.Runtime.dll Martlet.Runtime.xml "
                 "libHigh.so libHighMartlet.so libLow.so libLowMartlet.so libMartletRuntime.so");
    }

    void compilesOnlyWhatChanged() {
        Recorder job;
        QVERIFY(!compile(twoModules(), m_inputs, job).files.empty());
        QCOMPARE(shown(job.commands), "");
        compile(twoModules("1"), m_inputs, job);
        QCOMPARE(job.commands.size(), 3U); // one unit and two links
        VERIFY_HOLDS(job.commands[0], "LowCalls.swift");
    }

    void givesTheSameBytesWithAnotherCacheAndNoServer() {
        const Setting noServer("MARTLET_CSHARP_IDLE_SECONDS", "0");
        const Setting cache("MARTLET_CACHE", m_box.path("a=b, c"));
        QVERIFY(contentsOf(build("again", twoModules(), m_inputs)) == contentsOf(m_box.path("one")));
    }

    /// The second is a static library, which has no run path of its own.
    void anAppUsesTwoBindingsByTheirProjects() {
        const std::string vendor =
            m_box.write("vendor", {{"s.swift", "public func answer() -> Int32 { Int32(\"42\")! }"}});
        runIn(vendor, "swiftc", splitAt("-emit-library -static -emit-module -module-name Solid s.swift", " "));
        build("two", {bindingOf("Solid", {unitOf("SolidCalls", {"import Solid", exported("callSolid", "answer()")})})},
              locate({.inputs = {vendor + "/Solid.swiftmodule"}}, Job()));
        const std::string app = m_box.write(
            "app",
            {{"App.csproj",
              R"(<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net10.0</TargetFramework>
                <InvariantGlobalization>true</InvariantGlobalization></PropertyGroup><ItemGroup>
                <ProjectReference Include="../one/csharp/High/High.csproj" /><ProjectReference Include="../two/csharp/Solid/Solid.csproj" />
                </ItemGroup></Project>)"},
             {"nuget.config", "<configuration><packageSources><clear /></packageSources></configuration>"},
             {"Program.cs",
              R"(System.Console.Write($"{High.More.Call()} {High.Api.Call()} {Solid.Api.Call()} {High.Api.Runtime == Solid.Api.Runtime}");)"}});
        const Setting packages("NUGET_PACKAGES", m_box.path("packages"));
        const Setting quiet("DOTNET_NOLOGO", "1");
        const Setting offline("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        const std::string dotnet = findDotnet().host;
        const auto printed = [&](const Words& arguments) {
            return QString::fromStdString(runIn(app, dotnet, arguments));
        };
        QCOMPARE(printed({"run", "--disable-build-servers"}), "1 122 42 True");

        printed({"publish", "--no-build", "--disable-build-servers", "-c", "Debug", "-o", m_box.path("published")});
        for (const char* folder : {"one", "two", "vendor"})
            removeTree(m_box.path(folder));
        QCOMPARE(printed({m_box.path("published/App.dll")}), "1 122 42 True");
    }

    void tracesErrorsOfBothCompilersInOneRound() {
        ModuleSources module = bindingOf("Low", {unitOf("A", {exported("callLow", "1"), "func a() { nothing() } //2",
                                                              "func b() -> Int { \"\" } //3"}),
                                                 unitOf("B", {"func c() { missing() } //4"})});
        module.csharp.push_back(fileOf("csharp/Low/Bad.cs", {"class Bad {", "int A() => \"\"; //5", "}"}));
        module.csharp.back().origins.insert(module.csharp.back().origins.begin(), {1, 3, DeclId{6}});
        const Compiled compiled = compile({module}, m_inputs, Job());
        QCOMPARE(compiled.rejections.size(), 4U);
        VERIFY_HOLDS(reasonsOf(compiled),
                     "2: the Swift compiler rejected its generated code: cannot find 'nothing' in scope\n3: ");
        VERIFY_HOLDS(reasonsOf(compiled),
                     "'missing' in scope\n5: the C# compiler rejected its generated code: CS0029: ");
        QVERIFY(compiled.files.empty());
    }

    void tracesAnUndefinedSymbol() {
        const ModuleSources module = bindingOf(
            "Low", {unitOf("A", {"@_silgen_name(\"absent\") func absent() -> Int32", exported("callLow", "1") + " //1",
                                 exported("other", "absent() &+ 1") + " //2", exported("tail", "absent()") + " //3"})});
        QCOMPARE(shown({reasonsOf(compile({module}, m_inputs, Job()))}),
                 "2: no library has the symbol absent, which its wrapper needs\n"
                 "3: no library has the symbol absent, which its wrapper needs\n");
    }

    void remembersOnlyWhatApisExplain() {
        const auto commandsOfSecondTry = [&](const std::string& line) {
            const ModuleSources module = bindingOf("Low", {unitOf("A", {exported("callLow", "1"), line})});
            Words endings;
            Recorder job;
            for (int round = 0; round < 2; ++round) {
                job.commands.clear();
                endings.push_back(failureOf([&] { throw Failure({}, reasonsOf(compile({module}, m_inputs, job))); }));
            }
            return endings[0] == endings[1] ? job.commands.size() : SIZE_MAX;
        };
        QCOMPARE(commandsOfSecondTry("func a() { unknown() } //2"), 0U);
        QCOMPARE(
            commandsOfSecondTry("@_silgen_name(\"gone\") func gone() -> Int32; " + exported("b", "gone()") + " //2"),
            0U);
        QCOMPARE(commandsOfSecondTry("import Elsewhere"), 1U);
    }

    void ordersShareRunsAndFailAlone() {
        const std::vector good = {bindingOf("Low", {unitOf("A", {exported("callLow", "77")})})};
        const std::vector bad = {bindingOf("Low", {unitOf("A", {"import Nowhere"})})};
        const Inputs unbuilt{{{"Kit", true, "Kit.swiftinterface"}}};
        const std::vector<OutputFile> none;
        Recorder job;
        const auto results = compileTogether(
            {{good, m_inputs, none}, {good, unbuilt, none}, {bad, m_inputs, none}, {good, m_inputs, none}}, job);
        QCOMPARE(job.commands.size(), 3U); // two units and one link
        VERIFY_HOLDS(std::get<Failure>(results[1]).what(), "the library of Kit was not found");
        VERIFY_HOLDS(std::get<Failure>(results[2]).what(), "no such module");
        QVERIFY(!std::get<Compiled>(results[0]).files.empty());
        QCOMPARE(std::get<Compiled>(results[3]).files.size(), std::get<Compiled>(results[0]).files.size());
    }

    void readsEachLinker() {
        Words uses;
        for (const UndefinedUse& use :
             undefinedUses("/w/swift/M/a.swift:3: error: undefined reference to 'f'\n"
                           "/usr/bin/ld: /w/swift/M/b.swift:4:(.text+0x1): undefined reference to `$s1g'\n"
                           "ld.lld: error: undefined symbol: h\n>>> referenced by c.swift:5 (swift/M/c.swift:5)\n"
                           "swift/M/d.swift:6: warning: something else\n"))
            uses.push_back(cat(use.symbol, "@", use.place.path, ":", std::to_string(use.place.line)));
        QCOMPARE(shown(uses), "f@swift/M/a.swift:3 $s1g@swift/M/b.swift:4 h@swift/M/c.swift:5");
    }

    void tracesACrash() {
        const std::vector modules = {bindingOf("Low", {unitOf("A", {"", "func a() {} //2"})})};
        Blame blame(modules);
        blame.addCompilerFailure("the Swift compiler", "A",
                                 {.signal = SIGABRT,
                                  .err = "error: compile command failed due to signal 6\n"
                                         "3.\tWhile type-checking 'a()' (at swift/Generated/A.swift:2:1)\n"});
        QCOMPARE(reasonsOf({blame.rejections()}), "2: the Swift compiler crashed on its generated code\n");
    }

    void verifiesEntryPoints() {
        std::vector<ModuleSources> modules = twoModules();
        modules[0].entryPoints.insert(modules[0].entryPoints.end(),
                                      {{"LowMartlet", "callHigh", DeclId{2}},
                                       {"Low", "$s3Low5counts5Int32VyF", DeclId{3}},
                                       {"LowMartlet", "$s3Low5counts5Int32VyF", DeclId{4}},
                                       {"Nowhere", "callLow", DeclId{5}}});
        QCOMPARE(shown({reasonsOf(compile(modules, m_inputs, Job()))}),
                 "2: libLowMartlet.so does not export its entry point callHigh\n"
                 "5: libNowhere.so does not export its entry point callLow\n");
    }

    void failsOnAnErrorThatNoApiExplains() {
        VERIFY_HOLDS(
            failureOf([&] { compile({bindingOf("Low", {unitOf("A", {"", "import Nowhere"})})}, m_inputs, Job()); }),
            "swift/Generated/A.swift:2:8: error: no such module 'Nowhere'\nimport Nowhere");
        VERIFY_HOLDS(
            failureOf([] { compile({}, {{{"Kit", true, "Kit.swiftinterface", "Kit", "arm64-apple-ios"}}}, Job()); }),
            "Kit is built for arm64-apple-ios");
        VERIFY_HOLDS(failureOf([] { compile({}, {{{"Kit", true, "Kit.swiftinterface"}}}, Job()); }),
                     "the library of Kit was not found");
    }

    void reportsWarningsEachTime() {
        ModuleSources module = bindingOf("Low", {});
        module.entryPoints.clear();
        module.csharp.push_back(fileOf("csharp/Low/Odd.cs", {"class Odd { string A() => null; }"}));
        for (int round = 0; round < 2; ++round) {
            Recorder job;
            QVERIFY(!compile({module}, m_inputs, job).files.empty());
            QCOMPARE(shown(job.diagnostics),
                     "csharp/Low/Odd.cs:1:27: warning: CS8603: Possible null reference return.");
        }
    }
};

QTEST_GUILESS_MAIN(CompileTest)
#include "compile_test.moc"
