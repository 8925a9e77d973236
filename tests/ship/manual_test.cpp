#include "../support/sandbox.h"

using namespace martlet;

class ManualTest : public QObject {
    Q_OBJECT

    const std::string m_martlet = QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet";

    /// What bash offers for the last word.
    std::string completed(const std::string& words) const {
        const std::string script =
            cat(runIn(".", m_martlet, {"manual", "bash"}), "COMP_WORDS=(martlet ", words,
                "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _martlet; printf %s \"${COMPREPLY[*]}\"");
        return runIn(".", "bash", {"-c", script});
    }

private Q_SLOTS:
    void bashCompletesCommandsOptionsAndValues() {
        QCOMPARE(completed("p"), "pack");
        QCOMPARE(completed("pack Shop --pa"), "--package-version");
        QCOMPARE(completed("build Shop --pa"), "");
        QCOMPARE(completed("dump Shop --stage invent"), "inventory");
        QCOMPARE(completed("manual z"), "zsh");
    }

    void everyFormHasTheGrammar() {
        const std::string page = runIn(".", m_martlet, {"manual", "man"});
        VERIFY_HOLDS(page, ".SS martlet build INPUT... \\-o DIR\n");
        VERIFY_HOLDS(page, ".SS martlet dump INPUT [ID] \\-\\-stage NAME\n");
        VERIFY_HOLDS(runIn(".", m_martlet, {"manual", "zsh"}), "'*-I[Look here for modules]:DIR:_files -/'");
        VERIFY_HOLDS(runIn(".", m_martlet, {"manual", "fish"}),
                     "'__fish_seen_subcommand_from build' -s o -l output -r");
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
