#pragma once

#include <QWidget>

namespace martlet::explorer {

class ListingModel;
struct Actions;

/// What the window shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Actions& actions);

Q_SIGNALS:
    void recentChosen(const QStringList& paths);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ListingModel* m_model;
    QWidget* m_list;
    QList<QStringList> m_recent;
};

} // namespace martlet::explorer
