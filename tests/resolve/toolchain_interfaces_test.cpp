#include "graph_invariants.h"
#include "resolve/resolve.h"
#include "support/files.h"
#include "toolchain/toolchain.h"

#include <QTest>

using namespace martlet;

class ToolchainInterfacesTest : public QObject {
    Q_OBJECT

    Job m_job;
    std::vector<std::string> m_paths;

    InterfaceInput publicInterfaceOf(const std::string& module) const {
        for (const std::string& path : m_paths)
            if (nameOf(parentOf(path)) == module + ".swiftmodule" && extensionOf(stemOf(path)).empty())
                return {path};
        return {module + " is not in the toolchain"};
    }

private Q_SLOTS:
    void initTestCase() {
        m_job.onDiagnostic = [](const Diagnostic& warning) { QFAIL(format(warning).c_str()); };
        const std::string folder = findSwift(m_job).resourceFolder;
        for (const std::string& file : filesBelow(folder))
            if (extensionOf(file) == ".swiftinterface")
                m_paths.push_back(folder + '/' + file);
        QVERIFY(!m_paths.empty());
    }

    void eachLoadsSoundly() {
        for (const std::string& path : m_paths) {
            const Graph graph = loadGraph({{path}}, m_job);
            QCOMPARE(firstMalformed(graph).c_str(), "");
        }
    }

    void everyNameInSwiftSyntaxResolves() {
        const Graph graph = loadGraph({publicInterfaceOf("SwiftSyntax")}, m_job);
        QStringList unknown;
        const auto check = [&](const Type& type) {
            if (type.kind == TypeKind::Named && !type.decl && type.name != "Swift.AnyObject")
                unknown << type.name.c_str();
        };
        for (const Decl& decl : graph.decls) {
            forEachType(decl.type, check);
            for (const Parameter& parameter : decl.parameters)
                forEachType(parameter.type, check);
            for (const Type& inherited : decl.inherited)
                forEachType(inherited, check);
        }
        QCOMPARE(unknown.join(' '), "");
    }

    /// The outline may leave things out, but what it says must be so.
    void theOutlineAgreesWithTheStandardLibrary() {
        const Graph outline = loadGraph({}, m_job);
        const Graph real = loadGraph({publicInterfaceOf("Swift"), publicInterfaceOf("_Concurrency")}, m_job);
        int compared = 0;
        for (const auto& [path, id] : outline.byPath) {
            // An older toolchain lacks the newer types.
            const DeclId twin = real.findType(path);
            if (!twin || real.moduleOf(twin).role == ModuleRole::Prelude)
                continue;
            ++compared;
            QVERIFY2(outline[id].kind == real[twin].kind, path.c_str());
            if (outline[id].kind == DeclKind::TypeAlias && outline[id].generics.empty() && !outline[id].owner &&
                path != "Swift.CChar")
                QCOMPARE(spell(outline[id].type), spell(real[twin].type));
            if (isNominal(outline[id].kind))
                compareTypes(outline, id, real, twin);
        }
        QVERIFY(compared > 300);
    }

    void refusesWhatIsNotText() {
        const TemporaryFolder folder;
        const std::string path = folder.path() + "/Café Shop.swiftinterface";
        QVERIFY_THROWS_EXCEPTION(Failure, loadGraph({{path}}, m_job));
        writeFile(path, "// swift-module-flags: -module-name Shop\npublic func caf\xE9()\n");
        QVERIFY_THROWS_EXCEPTION(Failure, loadGraph({{path}}, m_job));
        writeFile(path, "// swift-module-flags: -module-name Shop\npublic func café()\n");
        QVERIFY(loadGraph({{path}}, m_job).find("Shop.café()"));
    }

private:
    static void compareTypes(const Graph& outline, DeclId id, const Graph& real, DeclId twin) {
        const Type type = declaredType(outline, id);
        const Type realType = declaredType(real, twin);
        QCOMPARE(spell(type).c_str(), spell(realType).c_str());
        for (const Conformance& conformance : conformancesOf(outline, id))
            QVERIFY2(refines(real, realType, conformance.protocol.name),
                     (type.name + ": " + conformance.protocol.name).c_str());
        for (const char* name : {"Element", "Index", "Indices", "Iterator", "SubSequence", "Magnitude", "Stride"})
            if (const auto member = memberType(outline, type, name), other = memberType(real, realType, name);
                member && other)
                QCOMPARE(spell(*member).c_str(), spell(*other).c_str());
    }
};

QTEST_APPLESS_MAIN(ToolchainInterfacesTest)
#include "toolchain_interfaces_test.moc"
