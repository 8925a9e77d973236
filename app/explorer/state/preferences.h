#pragma once

// What the explorer remembers between runs.

#include <QStringList>

class QVariant;

namespace martlet {
struct Project;
}

namespace martlet::explorer {

/// Holds the settings, the drafts and the copy of the sample. MARTLET_EXPLORER_HOME overrides it.
QString homeFolder();

QVariant preference(const QString& key);
void setPreference(const QString& key, const QVariant& value);

/// Each is a project file or a list of inputs, the newest first.
QList<QStringList> recentProjects();
void addRecentProject(const Project& project);

/// Trust is given to a project file together with its inputs, so a file that gains an input is asked about again.
bool isTrusted(const Project& project);
void trust(const Project& project);
void forgetTrust();

/// Empty if none was chosen.
QString chosenOutputFolder(const Project& project);
void setChosenOutputFolder(const Project& project, const QString& folder);

/// Installs the translations for the chosen language, or else for the desktop's.
void applyLanguage();

/// Copies the files of the built-in sample that the home folder lacks, and gives its project file.
QString sampleProject();

} // namespace martlet::explorer
