#include "model/diagnostic.h"

namespace martlet {

std::string format(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    if (!text.empty()) {
        if (diagnostic.line != 0)
            text += ':' + std::to_string(diagnostic.line);
        if (diagnostic.line != 0 && diagnostic.column != 0)
            text += ':' + std::to_string(diagnostic.column);
        text += ": ";
    }
    switch (diagnostic.severity) {
    case Severity::Note:
        return text + "note: " + diagnostic.message;
    case Severity::Warning:
        return text + "warning: " + diagnostic.message;
    case Severity::Error:
        break;
    }
    return text + "error: " + diagnostic.message;
}

} // namespace martlet
