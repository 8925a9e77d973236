#pragma once

#include <QPlainTextEdit>

#include <memory>

namespace martlet::explorer {

/// Read-only code. It is coloured as it comes into view, so a long file shows at once.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView(const char* name, const QString& title);
    ~CodeView() override;

    /// The language goes by the ending of `fileName`. The same text again keeps the cursor where it is.
    void setCode(const QString& code, const QString& fileName = {});
    /// The dotted name up to the end of the word at the cursor: "Shop.Cart" anywhere in the `Cart` of `Shop.Cart.add`.
    QString nameAtCursor() const;
    /// Selects the next occurrence, going round at the end.
    bool findAround(const QString& text, QTextDocument::FindFlags flags);

Q_SIGNALS:
    /// A Ctrl-click has moved the cursor.
    void nameClicked();

protected:
    void changeEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Colorist;

    void colorVisibleLines();

    QString m_code;
    std::unique_ptr<Colorist> m_colorist;
    QTimer* m_colorTimer;
};

} // namespace martlet::explorer
