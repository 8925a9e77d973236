#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace martlet::explorer {

inline std::vector<std::string> toUtf8(const QStringList& paths) {
    std::vector<std::string> converted;
    for (const QString& path : paths)
        converted.push_back(path.toStdString());
    return converted;
}

} // namespace martlet::explorer
