#include "state/preferences.h"
#include "widgets/theme.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace martlet::explorer;

    QApplication application(argc, argv);
    QApplication::setApplicationName("martlet-explorer");
    QApplication::setApplicationVersion(MARTLET_VERSION);
    applyLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Read, curate and build a Swift library's binding for .NET."));
    parser.addPositionalArgument("input", MainWindow::tr("A project file, or inputs as for martlet."), "[input...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    applyTheme(preference("theme").toString());
    MainWindow window;
    window.show();
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
