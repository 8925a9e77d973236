#include "../support/sandbox.h"
#include "binding.h"
#include "nesting.h"

#include <QRegularExpression>

using namespace martlet;

class BindingsTest : public QObject {
    Q_OBJECT

    /// Builds the folder's library, which must bind with no skip and no warning, and compiles its programs.
    Command prepare(const std::string& folder) {
        const std::string out = m_scratch.path() + "/a café/out";
        Words arguments{"build", "--strict", "-o", out};
        append(arguments, inputsOf(folder));
        const Outcome built = succeed({m_martlet, arguments});
        if (built.err.find("warning:") != std::string::npos)
            throw Failure(folder, built.err);
        removeTree(m_app);
        copyTree(out + "/lib", m_app);
        removeTree(out);
        Words sources = programsIn(folder);
        sources.emplace_back("tests/e2e/Check.cs");
        return compileProgram(m_app, sources);
    }

    void verifyChecksPass(const std::string& folder) {
        std::string printed;
        const std::string failure = failureOf([&] { printed = succeed(prepare(folder)).out; });
        QVERIFY2(printed.ends_with(" checks passed\n"), (failure + printed).c_str());
        Words smoke = programsIn("tests/e2e/smoke");
        smoke.emplace_back("tests/e2e/Check.cs");
        const Outcome smoked = runCommand(compileProgram(m_app, smoke), Job());
        QVERIFY2(smoked.succeeded, (smoked.out + smoked.err).c_str());
    }

    TemporaryFolder m_scratch;
    std::string m_app = m_scratch.path() + "/a café/app";
    std::string m_martlet = QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet";

private Q_SLOTS:
    void caseHolds_data() {
        QTest::addColumn<QString>("folder");
        for (const std::string& folder : listFolder("tests/e2e/cases"))
            QTest::newRow(nameOf(folder).c_str()) << QString::fromStdString(folder);
    }

    void caseHolds() {
        QFETCH(QString, folder);
        verifyChecksPass(folder.toStdString());
    }

    /// MARTLET_SEED tries other types.
    void nestedValuesComeBackEqual() {
        const std::string folder = m_scratch.path() + "/nesting";
        writeNestingCase(folder, 1 + qEnvironmentVariableIntValue("MARTLET_SEED"), 24);
        verifyChecksPass(folder);
    }

    void theProjectionsExamplesHold() {
        const std::string folder = m_scratch.path() + "/examples";
        std::map<QString, std::string> code;
        const QRegularExpression block(QStringLiteral("```(swift|csharp)\n(.*?)```"),
                                       QRegularExpression::DotMatchesEverythingOption);
        for (const QRegularExpressionMatch& match :
             block.globalMatch(QString::fromStdString(readFile("docs/projection.md"))))
            code[match.captured(1)] += match.captured(2).toStdString();
        // A statement that is followed by "// is TEXT" is checked; classes have to come last in a C# program.
        QString csharp = QString::fromStdString(code["csharp"]);
        csharp.replace(
            QRegularExpression(QStringLiteral("^_ = (.*); +// is (.*)$"), QRegularExpression::MultilineOption),
            QStringLiteral("Check.Equal(\"\\2\", $\"{(\\1)}\");"));
        const QRegularExpression type(QStringLiteral("^sealed .*?^}\n"),
                                      QRegularExpression::MultilineOption |
                                          QRegularExpression::DotMatchesEverythingOption);
        QString types;
        for (const QRegularExpressionMatch& match : type.globalMatch(csharp))
            types += match.captured();
        writeFile(folder + "/Shop/Shop.swift", code["swift"]);
        writeFile(folder + "/Program.cs", cat("using Martlet;\nusing Shop;\n", csharp.remove(type).toStdString(),
                                              "return Check.Done();\n", types.toStdString()));
        verifyChecksPass(folder);
    }

    void aStructWithHiddenStorageIsSkipped() {
        const std::string folder = m_scratch.path() + "/Secret";
        writeFile(folder + "/Secret.swift",
                  "public struct Whole { public var a = 1 }\n"
                  "public struct Partial { public var a = 1; @_spi(Inside) public var b = 2 }\n");
        const Outcome built = succeed({m_martlet, {"build", folder, "-o", m_scratch.path() + "/secret-out"}});
        VERIFY_HOLDS(built.err, "Secret.Partial is skipped");
        VERIFY_HOLDS(built.out + built.err, "4 APIs: 2 bound");
    }

    void whatEndsTheProcessSaysWhere() {
        const Command program = prepare("tests/e2e/endings");
        const auto run = [&](const std::string& ending) {
            return runCommand({program.program, {program.arguments[0], ending}, m_scratch.path()}, Job());
        };
        const Outcome trap = run("trap");
        QVERIFY(!trap.succeeded);
        VERIFY_HOLDS(trap.err, "Cliff.element(of: Swift.Array<Swift.Int>, at: Swift.Int)");
        VERIFY_HOLDS(trap.err, "g__Walk");
        const Outcome thrown = run("throw");
        QVERIFY(!thrown.succeeded);
        VERIFY_HOLDS(thrown.err, "Cliff.Guide.lead(), which Swift declares as not throwing");
        VERIFY_HOLDS(thrown.err, "no map");
    }

    void theSampleAppNeedsOnlyAProjectReference() {
        const std::string out = m_scratch.path() + "/sample";
        succeed({m_martlet, {"build", "resources/sample/sample.martlet.json", "-o", out}});
        const Outcome ran =
            succeed({findDotnet().host,
                     {"run", "--project", "resources/sample/app", "--artifacts-path", m_scratch.path() + "/artifacts",
                      "--disable-build-servers", "--property:MartletOutput=" + out},
                     "",
                     {"DOTNET_NOLOGO=1", "DOTNET_CLI_TELEMETRY_OPTOUT=1"}});
        QCOMPARE(QString::fromStdString(ran.out), QString::fromStdString(readFile("tests/e2e/sample_output.txt")));
    }
};

QTEST_GUILESS_MAIN(BindingsTest)
#include "bindings_test.moc"
