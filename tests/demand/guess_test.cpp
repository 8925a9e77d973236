#include "../support/sandbox.h"
#include "demand/demand.h"
#include "demand/mentions.h"
#include "facade/martlet.h"
#include "facade/value_of.h"

#include <random>

using namespace martlet;

namespace {

const std::string clockSource = R"(import Dispatch
public func wait(_ time: DispatchTimeInterval) {}
func hidden(_ group: DispatchGroup) {}
)";

Mentions mentionsOf(const Files& files) {
    const Sandbox box;
    return mentionsIn(listFolder(box.write("sources", files)), Job());
}

QString typesIn(const Files& files) {
    const std::set<std::string> types = mentionsOf(files).types;
    return shown(Words(types.begin(), types.end()));
}

} // namespace

class GuessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheTypesOfPublicSignatures_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("types");
        QTest::newRow("access") << "public func f(a: A) -> B {}\nfunc g(c: C) {}\nopen var d: D" << "A B D";
        QTest::newRow("body") << "public func f(a: A) { let b: B = C() }" << "A";
        QTest::newRow("lines") << "public func f(\na: A,\nb: (B) -> C)\n-> D\nlet e: E" << "A B C D";
        QTest::newRow("values") << "public func f(a: A = B(), c: C = { D() }) -> E {}" << "A C E";
        QTest::newRow("members") << "public extension A {\n@inlinable func f(b: B) {\nC()\n}\nprivate var d: D\n}"
                                 << "A B";
        QTest::newRow("cases") << "public enum Own { case a(A) }\nenum Other { case b(B) }" << "A";
        QTest::newRow("setter") << "public private(set) var a: A\nprivate(set) public var b: B" << "A B";
        QTest::newRow("nested") << "public var e: String.Encoding" << "String String.Encoding";
        QTest::newRow("own") << "public var p: Progress.State\nstruct Progress {}" << "";
        QTest::newRow("text") << "// public var a: A\nlet s = \"public var b: B\" /* open C */" << "";
        QTest::newRow("as Windows saves it") << QStringLiteral("\uFEFFpublic var a: A\r\nvar b: B\r\n") << "A";
    }

    void findsTheTypesOfPublicSignatures() {
        QFETCH(QString, source);
        QFETCH(QString, types);
        QCOMPARE(typesIn({{"a.swift", source.toStdString()}}), types);
    }

    void aDamagedFileCostsOnlyItsOwnTypes() {
        const Words pieces = splitAt("public private extension enum A . = : ( ) { } \" /* */ \\( # @ \n \xff", " ");
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::string text;
            while (random() % 30 != 0)
                text += cat(pieces[random() % pieces.size()], random() % 2 == 0 ? " " : "");
            QVERIFY2(mentionsOf({{"a.swift", text}, {"b.swift", clockSource}}).types.contains("DispatchTimeInterval"),
                     text.c_str());
        }
    }

    void aBuildFindsTheGuessedTypesCompiled() {
        const Sandbox box;
        const Project project = valueOf(projectFor({box.write("Clock", {{"Clock.swift", clockSource}})}));
        const Demands guessed = guessDemands(swiftSourcesOf(project, Job()), Job());
        QCOMPARE(guessed.parts.size(), 1U);
        compileParts(guessed, Job());

        Recorder job;
        valueOf(build(valueOf(curate(valueOf(openLibrary(project, job)), project)), {box.path("out")}, job));
        QVERIFY(isFile(box.path("out/lib/Martlet.Dispatch.DispatchTimeInterval.dll")));
        const auto runsOf = [&](const char* word) {
            return std::ranges::count_if(job.commands,
                                         [&](const std::string& line) { return line.find(word) != std::string::npos; });
        };
        QCOMPARE(runsOf("-module-name Martlet_Dispatch"), 0);
        QCOMPARE(runsOf("csc.dll"), 1);
    }
};

QTEST_GUILESS_MAIN(GuessTest)
#include "guess_test.moc"
