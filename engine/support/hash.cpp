#include "support/hash.h"

#include "model/text.h"
#include "support/files.h"

#include <QCryptographicHash>

namespace martlet {

std::string hashOf(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return QCryptographicHash::hash(view, QCryptographicHash::Blake2b_160).left(16).toHex().toStdString();
}

std::string hashOfContents(const std::string& path) {
    if (isFile(path))
        return hashOf(readFile(path));
    if (!isFolder(path))
        return {};
    Key key("folder");
    for (const std::string& file : filesBelow(path))
        key.add(file).add(hashOfContents(cat(path, "/", file)));
    return hashOf(key.name());
}

Key& Key::add(std::string_view part) {
    // With lengths, ("ab", "c") and ("a", "bc") differ.
    m_parts.append(std::to_string(part.size())).append(":").append(part);
    return *this;
}

Key& Key::add(const Words& parts) {
    m_parts.append(std::to_string(parts.size())).append("*");
    for (const std::string& part : parts)
        add(part);
    return *this;
}

std::string Key::name() const {
    return cat(m_kind, "-", hashOf(m_parts));
}

} // namespace martlet
