#include "pack/nupkg.h"

#include "model/text.h"
#include "pack/zip_writer.h"
#include "project/keys.h"
#include "support/cache.h"
#include "support/qt_text.h"

#include <QUrl>
#include <QXmlStreamWriter>

namespace martlet {
namespace {

/// Writes a document with one root, and whatever `fill` writes inside it.
std::string document(const char* root, const char* space, const std::function<void(QXmlStreamWriter&)>& fill) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(root);
    xml.writeDefaultNamespace(space);
    fill(xml);
    xml.writeEndDocument();
    return bytes.toStdString();
}

void writeEmpty(QXmlStreamWriter& xml, const char* name,
                std::initializer_list<std::pair<const char*, std::string>> attributes) {
    xml.writeEmptyElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(key, toQt(value));
}

std::string escaped(const std::string& text) {
    return QUrl::toPercentEncoding(toQt(text), "/").toStdString();
}

std::string nuspecOf(const NugetPackage& package) {
    return document("package", "http://schemas.microsoft.com/packaging/2013/05/nuspec.xsd", [&](QXmlStreamWriter& xml) {
        xml.writeStartElement("metadata");
        for (const PackageKey& key : packageKeys) {
            const std::string& value = package.metadata.*key.text;
            if (value.empty())
                continue;
            xml.writeStartElement(toQt(key.name));
            if (key.text == &PackageMetadata::license)
                xml.writeAttribute("type", "expression");
            xml.writeCharacters(toQt(value));
            xml.writeEndElement();
        }
        xml.writeStartElement("dependencies");
        xml.writeStartElement("group");
        xml.writeAttribute("targetFramework", "net10.0");
        for (const auto& [id, version] : package.dependencies)
            writeEmpty(xml, "dependency", {{"id", id}, {"version", cat("[", version, "]")}});
    });
}

std::string relationshipsOf(const std::string& nuspec) {
    constexpr const char* space = "http://schemas.openxmlformats.org/package/2006/relationships";
    return document("Relationships", space, [&](QXmlStreamWriter& xml) {
        const std::string type = "http://schemas.microsoft.com/packaging/2010/07/manifest";
        writeEmpty(xml, "Relationship", {{"Type", type}, {"Target", "/" + nuspec}, {"Id", "manifest"}});
    });
}

std::string contentTypesOf(const std::vector<OutputFile>& files) {
    constexpr const char* space = "http://schemas.openxmlformats.org/package/2006/content-types";
    return document("Types", space, [&](QXmlStreamWriter& xml) {
        const std::string relationships = "application/vnd.openxmlformats-package.relationships+xml";
        writeEmpty(xml, "Default", {{"Extension", "rels"}, {"ContentType", relationships}});
        for (const OutputFile& file : files)
            writeEmpty(xml, "Override", {{"PartName", "/" + file.path}, {"ContentType", "application/octet"}});
    });
}

std::vector<OutputFile> entriesOf(const NugetPackage& package) {
    const std::string nuspec = package.metadata.id + ".nuspec";
    std::vector<OutputFile> entries = package.files;
    entries.push_back({nuspec, nuspecOf(package)});
    for (OutputFile& entry : entries)
        entry.path = escaped(entry.path);
    std::ranges::sort(entries, {}, &OutputFile::path);
    entries.push_back({"[Content_Types].xml", contentTypesOf(entries)});
    entries.push_back({"_rels/.rels", relationshipsOf(nuspec)});
    return entries;
}

} // namespace

OutputFile nupkgOf(const NugetPackage& package, const Job& job) {
    const std::string name = cat(package.metadata.id, ".", package.metadata.version, ".nupkg");
    job.progress({"pack", name});
    const std::vector<OutputFile> entries = entriesOf(package);
    Key key("nupkg");
    for (const OutputFile& entry : entries)
        key.add(entry.path).add(entry.copyOf.empty() ? hashOf(entry.text) : hashOfContents(entry.copyOf));
    const auto fill = [&](const std::string& folder) { writeScratchFile(folder + "/package", zipOf(entries, job)); };
    return {name, {}, cachedEntry(key, fill) + "/package"};
}

} // namespace martlet
