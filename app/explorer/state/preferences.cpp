#include "state/preferences.h"

#include "model/text.h"
#include "project/project.h"
#include "support/qt_text.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QLibraryInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>

namespace martlet::explorer {
namespace {

constexpr int recentLimit = 8;

QString settingsFile() {
    return homeFolder() + "/explorer.ini";
}

QStringList inputPaths(const Project& project) {
    QStringList paths;
    for (const std::string& input : project.inputs)
        paths.append(toQt(input));
    return paths;
}

/// What must be opened to get the project again.
QStringList pathsOf(const Project& project) {
    return project.file.empty() ? inputPaths(project) : QStringList{toQt(project.file)};
}

QVariant trustKey(const Project& project) {
    QStringList key = QStringList{toQt(project.file)} + inputPaths(project);
    for (const InteropModule& module : project.interopModules)
        key.append(toQt(module.name));
    for (const HeaderGroup& group : project.headerGroups)
        key << toQt(join(group.command, "\n")) << toQt(join(group.flags, "\n"));
    return key;
}

} // namespace

QString homeFolder() {
    return qEnvironmentVariable("MARTLET_EXPLORER_HOME",
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

QVariant preference(const QString& key) {
    return QSettings(settingsFile(), QSettings::IniFormat).value(key);
}

void setPreference(const QString& key, const QVariant& value) {
    QSettings(settingsFile(), QSettings::IniFormat).setValue(key, value);
}

QList<QStringList> recentProjects() {
    QList<QStringList> projects;
    for (const QVariant& entry : preference("recent").toList()) {
        const QStringList paths = entry.toStringList();
        if (!paths.isEmpty())
            projects.append(paths);
    }
    return projects;
}

void addRecentProject(const Project& project) {
    QVariantList entries{QVariant(pathsOf(project))};
    for (const QStringList& paths : recentProjects()) {
        if (paths != pathsOf(project) && entries.size() < recentLimit)
            entries.append(QVariant(paths));
    }
    setPreference("recent", entries);
}

bool isTrusted(const Project& project) {
    return preference("trusted").toList().contains(trustKey(project));
}

void trust(const Project& project) {
    if (!isTrusted(project))
        setPreference("trusted", preference("trusted").toList() << trustKey(project));
}

void forgetTrust() {
    setPreference("trusted", QVariantList());
}

QString chosenOutputFolder(const Project& project) {
    return preference("outputFolders").toMap().value(pathsOf(project).join('\n')).toString();
}

void setChosenOutputFolder(const Project& project, const QString& folder) {
    QVariantMap folders = preference("outputFolders").toMap();
    folders[pathsOf(project).join('\n')] = folder;
    setPreference("outputFolders", folders);
}

void applyLanguage() {
    if (const QString language = preference("language").toString(); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
    for (const auto& [name, folder] : {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("martlet", QString(":/translations"))}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        // English has no file, so a desktop's second language would otherwise win over it.
        if (translator->load(name + ('_' + QLocale().name()), folder))
            QCoreApplication::installTranslator(translator);
    }
}

QString sampleProject() {
    for (QDirIterator files(":/sample", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString original = files.next();
        const QString copy = homeFolder() + original.mid(1);
        QDir().mkpath(QFileInfo(copy).path());
        if (QFile::copy(original, copy))
            QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner);
    }
    return homeFolder() + "/sample/sample.martlet.json";
}

} // namespace martlet::explorer
