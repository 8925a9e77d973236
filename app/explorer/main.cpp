#include "state/preferences.h"
#include "widgets/theme.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

bool lacksDisplay() {
    return QSysInfo::kernelType() == "linux" && qEnvironmentVariableIsEmpty("DISPLAY") &&
           qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace

int main(int argc, char** argv) {
    using namespace martlet::explorer;

    // Without a display QApplication aborts, even for --help.
    const bool isHeadless = lacksDisplay();
    const auto application =
        isHeadless ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QApplication::setApplicationName("martlet-explorer");
    QApplication::setApplicationVersion(MARTLET_VERSION);
    applyLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Read, curate and build a Swift library's binding for .NET."));
    parser.addPositionalArgument("input", MainWindow::tr("A project file, or inputs as for martlet."), "[input...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);
    if (isHeadless) {
        qCritical().noquote() << MainWindow::tr("There is no display. The martlet command works without one.");
        return 1;
    }

    applyTheme(preference("theme").toString());
    MainWindow window;
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
