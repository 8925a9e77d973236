#pragma once

// For the .cpp files that use Qt.

#include <QString>

#include <string>
#include <string_view>

namespace martlet {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::string lowerCase(std::string_view text) {
    return toQt(text).toLower().toStdString();
}

} // namespace martlet
