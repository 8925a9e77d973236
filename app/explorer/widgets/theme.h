#pragma once

#include <cstdint>

class QColor;
class QString;

namespace martlet::explorer {

enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Warning, Danger };

/// Sets the application's style and colours. Any name but "light" and "dark" follows the desktop.
void applyTheme(const QString& name);
bool isDarkTheme();
QColor colorOf(Tone tone);
/// The tone, thinned so that it can lie behind text.
QColor washOf(Tone tone);

} // namespace martlet::explorer
