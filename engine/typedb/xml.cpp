// binding-tools-for-swift's databases: xamtypedatabase/entities/entity/typedeclaration.

#include "typedb/formats.h"

#include "model/diagnostic.h"
#include "model/text.h"

#include <QXmlStreamReader>

namespace martlet {
namespace {

std::string attribute(const QXmlStreamReader& xml, const char* name) {
    return xml.attributes().value(QLatin1String(name)).toString().toStdString();
}

template <typename Read>
void forEachChild(QXmlStreamReader& xml, const char* name, const Read& read) {
    while (xml.readNextStartElement()) {
        if (xml.name() == QLatin1String(name))
            read();
        else
            xml.skipCurrentElement();
    }
}

TypeRecord readEntity(QXmlStreamReader& xml) {
    TypeRecord record{.csharpNamespace = attribute(xml, "sharpNameSpace"),
                      .csharpName = attribute(xml, "sharpTypeName")};
    forEachChild(xml, "typedeclaration", [&] {
        const std::string name = attribute(xml, "name");
        const std::string module = attribute(xml, "module");
        const bool needsModule = !name.empty() && !module.empty() && !name.starts_with(module + '.');
        record.swiftName = needsModule ? cat(module, ".", name) : name;
        record.kind = attribute(xml, "kind");
        record.isObjectiveC = attribute(xml, "isObjC") == "true";
        xml.skipCurrentElement();
    });
    if (!xml.hasError() && (record.csharpName.empty() || record.swiftName.empty()))
        xml.raiseError(QStringLiteral("an entity needs a sharpTypeName, and a typedeclaration with a name"));
    return record;
}

} // namespace

std::vector<TypeRecord> decodeXml(std::string_view bytes, const std::string& file) {
    QXmlStreamReader xml(QByteArray(bytes.data(), std::ssize(bytes)));
    if (!xml.readNextStartElement() || xml.name() != QLatin1String("xamtypedatabase"))
        throw Failure(file, "this is not a type database: expected Martlet's types.db, "
                            "binding-tools-for-swift's XML or a .NET assembly");
    if (const std::string version = attribute(xml, "version"); std::strtol(version.c_str(), nullptr, 10) > 1)
        throw Failure(file,
                      cat("the type database has version ", version, ", which is newer than Martlet reads (1.0)"));
    std::vector<TypeRecord> records;
    forEachChild(xml, "entities", [&] { forEachChild(xml, "entity", [&] { records.push_back(readEntity(xml)); }); });
    if (xml.hasError())
        throw Failure(file, cat("the type database is damaged: ", xml.errorString().toStdString()),
                      static_cast<std::uint32_t>(xml.lineNumber()), static_cast<std::uint32_t>(xml.columnNumber()));
    return records;
}

} // namespace martlet
