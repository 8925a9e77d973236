#include "comments/comments.h"
#include "resolve/resolve.h"
#include "support/files.h"

#include <QTest>

#include <random>

using namespace martlet;

class CommentsTest : public QObject {
    Q_OBJECT

    const Job job;
    const Inputs inputs = locate({.inputs = {absolutePath("tests/comments/fixtures/Notes")}}, job);
    const Graph graph = loadGraph({{inputs.modules.back().interfacePath}}, job);
    const Comments comments = readComments(inputs, graph, job);

private Q_SLOTS:
    void reachTheirDeclarations_data() {
        QTest::addColumn<QString>("comment");
        QTest::newRow("Notes.Pad") << "A pad of notes.\n\n- Note: Pages count from 0.\n\n      pad[0]";
        QTest::newRow("Notes.Pad.init()") << "Makes one.";
        QTest::newRow("Notes.Pad.subscript(_:)") << "By number.";
        QTest::newRow("Notes.Pad.write(_:)#(String)") << "Text: <b>\"café\"</b> & more.";
        QTest::newRow("Notes.Pad.write(_:)#(Int)") << "A number.";
        QTest::newRow("Notes.Pad.undocumented()") << "";
        QTest::newRow("Notes.Pad.plain") << "";
        QTest::newRow("Notes.Pad.starred") << "Starred.\n\nSecond paragraph.";
        QTest::newRow("Notes.Pad.inlined()") << "Indented.";
        QTest::newRow("Notes.Pad.==(_:_:)") << "Equal pads.";
        QTest::newRow("Notes.Ink") << "Ink.";
        QTest::newRow("Notes.Ink.black") << "Black.";
        QTest::newRow("Notes.Ink.mixed(red:)") << "Mixed.";
        QTest::newRow("Notes.Writer") << "Writes.";
        QTest::newRow("Notes.Writer.write()#()") << "Required.";
        QTest::newRow("Notes.Writer.write()#extension ()") << "Provided.";
        QTest::newRow("Notes.Swift.String.noted") << "Foreign.";
        QTest::newRow("Notes.Pen") << "A pen.";
        QTest::newRow("Notes.Pen.init(ink:)") << "Takes ink.";
        QTest::newRow("Notes.tear(pages:)") << "Free.";
    }
    void reachTheirDeclarations() {
        const DeclId decl = graph.find(QTest::currentDataTag());
        QVERIFY(decl);
        QTEST(QString::fromStdString(comments.contains(decl.index) ? comments.at(decl.index) : ""), "comment");
    }

    /// Only Apple's compilers write such names.
    void reachObjectiveCDeclarations() {
        Comments tied;
        tieComments({{"c:@M@Notes@objc(cs)Pen", "Class."},
                     {"c:@M@Notes@objc(cs)Pen(im)initWithInk:", "Method."},
                     {"c:@M@Notes@objc(cs)Pad(py)plain", "Property."},
                     {"c:@M@Notes@objc(cs)Pad(im)write:", "Overloaded."},
                     {"c:@F@other", "Unknown."}},
                    graph, "Notes", tied);
        QCOMPARE(tied, (Comments{{graph.find("Notes.Pen").index, "Class."},
                                 {graph.find("Notes.Pen.init(ink:)").index, "Method."},
                                 {graph.find("Notes.Pad.plain").index, "Property."}}));
    }

    void aDamagedFileCostsOneWarning() {
        const TemporaryFolder folder;
        writeFile(folder.path() + "/Notes.swiftdoc", "not a swiftdoc");
        std::vector<Diagnostic> warnings;
        const Job watched{.onDiagnostic = [&](const Diagnostic& warning) { warnings.push_back(warning); }};
        QVERIFY(readComments({{{"Notes", true, folder.path() + "/Notes.swiftinterface"}}}, graph, watched).empty());
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings[0].file, folder.path() + "/Notes.swiftdoc");
    }

    void damageIsRefusedOrHarmless() {
        const std::string whole = readFile(findSwiftdoc(inputs.modules.back()));
        const std::size_t count = decodeSwiftdoc(whole, "Notes.swiftdoc").size();
        std::mt19937 random(5);
        for (int round = 0; round < 3000; ++round) {
            std::string bytes = whole.substr(0, round % 4 == 0 ? 1 + (random() % whole.size()) : whole.size());
            bytes[random() % bytes.size()] = static_cast<char>(random());
            try {
                QVERIFY(decodeSwiftdoc(bytes, "Notes.swiftdoc").size() <= 2 * count);
            } catch (const Failure& failure) {
                QCOMPARE(failure.diagnostics.at(0).file, "Notes.swiftdoc");
            }
        }
    }
};

QTEST_GUILESS_MAIN(CommentsTest)
#include "comments_test.moc"
