#pragma once

class QWidget;

namespace martlet::explorer {

class Session;

/// Lets the user change the inputs, search paths, target and type databases, as one edit.
void editSettings(Session& session, QWidget* parent);

} // namespace martlet::explorer
