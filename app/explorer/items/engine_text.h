#pragma once

#include <QCoreApplication>

#include <string>

namespace martlet::explorer {

/// Translates what the engine says in English, by recognising its sentences. Any other is given as it is.
struct EngineText {
    Q_DECLARE_TR_FUNCTIONS(martlet::explorer::EngineText)

public:
    /// Why an API is skipped or excluded.
    static QString reason(const std::string& english);
    /// A step of the work, as progress names it.
    static QString stage(const std::string& english);
};

} // namespace martlet::explorer
