#pragma once

// What ProcessPool shares with those that talk to a program while it runs.

#include "support/process.h"

#include <QProcess>

namespace martlet {

/// Throws Failure if it cannot be started.
std::unique_ptr<QProcess> startChild(const Command& command, const std::string& temporaryFolder, bool hasInput = false);
/// Ends it and all that it started.
void stopChild(QProcess& process);

} // namespace martlet
