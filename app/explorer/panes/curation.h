#pragma once

// The edits that are made from the tree. APIs are given by id, since an edit may wait for a reload.

#include "state/session.h"

class QWidget;

namespace martlet::explorer {

/// Asks first if an exclusion would take other APIs along.
void setIncluded(Session& session, QWidget* parent, const std::vector<std::string>& ids, bool isIncluded);
/// For a module, sets its namespace. An empty name restores the default.
void rename(Session& session, const std::string& id, const QString& name);
/// Asks for the namespace of a module or a top-level type.
void askForNamespace(Session& session, QWidget* parent, const std::string& id);

} // namespace martlet::explorer
