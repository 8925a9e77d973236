#include "support/environment.h"

#include "model/text.h"
#include "support/mishap.h"

#include <QString>

namespace martlet {

std::uint64_t numberInEnvironment(const char* name, std::uint64_t otherwise) {
    const QString chosen = qEnvironmentVariable(name);
    if (chosen.isEmpty())
        return otherwise;
    bool isNumber = false;
    const std::uint64_t number = chosen.toUInt(&isNumber);
    if (!isNumber)
        throw Mishap({}, cat(name, " must be a whole number, not '", chosen.toStdString(), "'"));
    return number;
}

} // namespace martlet
