#include "driver.h"

#include "items/tree_model.h"
#include "items/tree_view.h"
#include "support/files.h"
#include "support/qt_text.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QWindow>

namespace martlet::explorer {
namespace {

const TreeModel& modelOf(const TreeView& tree) {
    return static_cast<const TreeModel&>(*tree.model());
}

int nodeCalled(const TreeView& tree, const QString& row) {
    const TreeModel& model = modelOf(tree);
    for (int node = 0; node < model.forest().size(); ++node) {
        if (model.forest().shows(node) && (toQt(model.apiOf(node)) == row || model.cellOf(node, 0).text == row))
            return node;
    }
    throw std::runtime_error((tree.objectName() + " has no row " + row).toStdString());
}

void ignoreOffscreenComplaints() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support"))
                next(type, context, message);
        });
}

} // namespace

Sandbox::Sandbox() {
    ignoreOffscreenComplaints();
    qputenv("MARTLET_EXPLORER_HOME", path("home").toUtf8());
}

QString Sandbox::path(const QString& name) const {
    return m_folder.filePath("Zoë's files/" + name);
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name).toStdString(), bytes.toStdString());
    return path(name);
}

QString Sandbox::copy(const QString& original, const QString& name) const {
    copyTree(original.toStdString(), path(name).toStdString());
    return path(name);
}

QString Sandbox::depot(const QByteArray& more) const {
    copy("tests/gui/fixtures/newer/Depot.swiftinterface", "Depot.swiftinterface");
    return write("depot.martlet.json", "{\n  \"version\": 1,\n  \"inputs\": [\"Depot.swiftinterface\"]" +
                                           (more.isEmpty() ? more : ",\n  " + more) + "\n}\n");
}

QByteArray Sandbox::read(const QString& name) const {
    return QByteArray::fromStdString(readFile(path(name).toStdString()));
}

Driver::Driver(const QStringList& paths, Models models) : m_models(models) {
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window.show();
    m_window.start(paths);
    settle();
}

QWidget* Driver::front() const {
    QWidget* modal = QApplication::activeModalWidget();
    return modal ? modal : m_window.window();
}

QString Driver::dialog() const {
    return front() == &m_window ? QString() : front()->objectName();
}

QWidget* Driver::visible(const QString& name) const {
    const QList<QWidget*> all = front()->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found == all.end() ? nullptr : *found;
}

QString Driver::text(const QString& name) const {
    const QWidget& widget = find(name);
    return widget.property(qobject_cast<const QPlainTextEdit*>(&widget) ? "plainText" : "text").toString();
}

QStringList Driver::column(const QString& tree, int column) const {
    const auto& view = find<TreeView>(tree);
    QStringList cells;
    for (QModelIndex index = view.model()->index(0, 0); index.isValid(); index = view.indexBelow(index))
        cells.append(index.siblingAtColumn(column).data().toString());
    return cells;
}

QStringList Driver::rows(const QString& tree) const {
    QStringList lines = column(tree);
    for (int next = 1; next < find<TreeView>(tree).model()->columnCount(); ++next) {
        const QStringList cells = column(tree, next);
        for (qsizetype row = 0; row < lines.size(); ++row)
            lines[row] += " | " + cells[row];
    }
    return lines;
}

QStringList Driver::selection(const QString& tree) const {
    const auto& view = find<TreeView>(tree);
    QStringList ids;
    for (const int node : view.selectedNodes())
        ids.append(toQt(modelOf(view).apiOf(node)));
    return ids;
}

Qt::CheckState Driver::checkState(const QString& id) const {
    const auto& tree = *m_window.findChild<TreeView*>("declarations");
    return static_cast<Qt::CheckState>(modelOf(tree).indexOf(nodeCalled(tree, id)).data(Qt::CheckStateRole).toInt());
}

void Driver::click(const QString& button) {
    QTest::mouseClick(&find(button), Qt::LeftButton);
    catchUp();
}

void Driver::showTab(const QString& pane) {
    QWidget* page = m_window.findChild<QWidget*>(pane);
    const auto& tabs = find<QTabWidget>(page->parent()->parent()->objectName());
    QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(tabs.indexOf(page)).center());
    catchUp();
}

void Driver::chooseInMenu(const QString& action) {
    auto* entry = m_window.findChild<QAction*>(action);
    auto* menu = qobject_cast<QMenu*>(entry->parent());
    menu->popup(m_window.pos());
    // Qt 6.8 ignores a click until the pointer has travelled in the menu.
    const QRect place = menu->actionGeometry(entry);
    for (int x = place.left(); x <= place.center().x(); x += 2)
        QTest::mouseMove(menu, {x, place.center().y()});
    QTest::mouseClick(menu, Qt::LeftButton, {}, place.center());
    menu->hide();
    catchUp();
}

void Driver::chooseInList(const QString& comboBox, const QString& text) {
    auto& box = find<QComboBox>(comboBox);
    const int wanted = box.findText(text, Qt::MatchStartsWith);
    if (wanted < 0)
        throw std::runtime_error((comboBox + " does not offer " + text).toStdString());
    box.showPopup();
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = 0; row < wanted; ++row)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    catchUp();
}

QRect Driver::bringIntoView(TreeView& tree, const QString& row, int column) {
    const QModelIndex index = modelOf(tree).indexOf(nodeCalled(tree, row), column);
    tree.scrollTo(index);
    return tree.visualRect(index);
}

void Driver::clickRow(const QString& tree, const QString& row, Qt::KeyboardModifiers modifiers) {
    auto& view = find<TreeView>(tree);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, bringIntoView(view, row).center());
    catchUp();
}

void Driver::doubleClickRow(const QString& tree, const QString& row, int column) {
    auto& view = find<TreeView>(tree);
    const QPoint place = bringIntoView(view, row, column).center();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, place);
    QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, place);
    catchUp();
}

void Driver::tick(const QString& id) {
    auto& tree = find<TreeView>("declarations");
    const QRect cell = bringIntoView(tree, id);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {cell.x() + 12, cell.center().y()});
    catchUp();
}

void Driver::rename(const QString& id, const QString& name) {
    select(id);
    press(Qt::Key_F2);
    fill("nameEditor", name);
    press(Qt::Key_Return);
}

void Driver::clickWord(const QString& code, const QString& word, Qt::KeyboardModifiers modifiers) {
    auto& view = find<QPlainTextEdit>(code);
    QTextCursor cursor = view.document()->find(word, 0, QTextDocument::FindCaseSensitively);
    cursor.setPosition(cursor.selectionEnd() - 1);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, view.cursorRect(cursor).center());
    catchUp();
}

void Driver::press(QKeyCombination keys) {
    QTest::keyClick(front()->focusWidget(), keys.key(), keys.keyboardModifiers());
    catchUp();
}

void Driver::type(const QString& text) {
    for (const QChar letter : text) // keyClicks takes ASCII only
        QTest::sendKeyEvent(QTest::Click, front()->focusWidget(), Qt::Key_unknown, letter, {});
    catchUp();
}

void Driver::fill(const QString& field, const QString& text) {
    find(field).setFocus();
    press(Qt::CTRL | Qt::Key_A);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
}

void Driver::enterPath(const QString& path) {
    find<QLineEdit>("fileNameEdit").setCompleter(nullptr);
    fill("fileNameEdit", path);
    press(Qt::Key_Return);
}

void Driver::drop(const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = m_window.rect().center();
    QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &entering);
    QApplication::sendEvent(m_window.windowHandle(), &dropping);
    catchUp();
}

void Driver::catchUp() {
    if (m_isPatient)
        settle();
}

void Driver::settle() {
    // A result may show a pane, whose layout then starts more work.
    for (int quietRounds = 0; quietRounds < 3; quietRounds = Lane::isAnyBusy() ? 0 : quietRounds + 1) {
        if (front()->isVisible() && !front()->isActiveWindow())
            front()->activateWindow();
        QApplication::processEvents(Lane::isAnyBusy() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (m_models == Models::Unchecked)
            continue;
        for (TreeModel* model : m_window.findChildren<TreeModel*>()) {
            if (!model->findChild<QAbstractItemModelTester*>())
                new QAbstractItemModelTester(model, model);
        }
    }
}

} // namespace martlet::explorer
