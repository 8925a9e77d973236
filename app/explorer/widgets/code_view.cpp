#include "widgets/code_view.h"

#include "widgets/parts.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QDeadlineTimer>
#include <QFontDatabase>
#include <QTextBlock>
#include <QTimer>

namespace martlet::explorer {
namespace {

constexpr int coloringSliceMs = 10;
constexpr int longestColoredLine = 4000;

KSyntaxHighlighting::Repository& repository() {
    static KSyntaxHighlighting::Repository shared;
    return shared;
}

} // namespace

/// Colours a document line by line from the top.
class CodeView::Colorist : public KSyntaxHighlighting::AbstractHighlighter {
public:
    void restart(const QString& fileName) {
        m_fileName = fileName;
        m_nextLine = 0;
    }
    void restart() { m_nextLine = 0; }

    /// False if the time ran out first.
    bool colorUpTo(QTextDocument& document, int lastLine) {
        if (m_fileName.isEmpty() || document.isEmpty())
            return true;
        if (m_nextLine == 0) {
            setDefinition(repository().definitionForFileName(m_fileName));
            setTheme(repository().theme(isDarkTheme() ? "GitHub Dark" : "GitHub Light"));
            m_state = {};
        }
        const QDeadlineTimer deadline(coloringSliceMs);
        for (QTextBlock block = document.findBlockByNumber(m_nextLine); block.isValid() && m_nextLine <= lastLine;
             block = block.next()) {
            m_ranges.clear();
            if (block.length() <= longestColoredLine)
                m_state = highlightLine(block.text(), m_state);
            block.layout()->setFormats(m_ranges);
            document.markContentsDirty(block.position(), block.length());
            ++m_nextLine;
            if (deadline.hasExpired())
                return false;
        }
        return true;
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        if (format.isDefaultTextStyle(theme()))
            return;
        QTextCharFormat style;
        style.setForeground(colorFor(format));
        m_ranges.append({offset, length, style});
    }

private:
    /// The themes' comments are too faint on our dark background, and their diffs are not red and green.
    QColor colorFor(const KSyntaxHighlighting::Format& format) const {
        using Theme = KSyntaxHighlighting::Theme;
        if (format.textStyle() == Theme::Comment || format.textStyle() == Theme::Documentation)
            return colorOf(Tone::Muted);
        if (format.name() == "Added line" || format.name() == "Removed line")
            return colorOf(format.name() == "Added line" ? Tone::Good : Tone::Danger);
        return format.textColor(theme());
    }

    QString m_fileName;
    int m_nextLine = 0;
    KSyntaxHighlighting::State m_state;
    QList<QTextLayout::FormatRange> m_ranges;
};

CodeView::CodeView(const char* name, const QString& title)
    : m_colorist(std::make_unique<Colorist>()), m_colorTimer(new QTimer(this)) {
    named(this, name, title);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(9);

    m_colorTimer->setSingleShot(true);
    connect(m_colorTimer, &QTimer::timeout, this, &CodeView::colorVisibleLines);
    connect(this, &QPlainTextEdit::updateRequest, m_colorTimer, qOverload<>(&QTimer::start));
}

CodeView::~CodeView() = default;

void CodeView::setCode(const QString& code, const QString& fileName) {
    if (code == m_code && !code.isEmpty())
        return;
    m_code = code;
    m_colorist->restart(fileName);
    setPlainText(code.endsWith('\n') ? code.chopped(1) : code);
    colorVisibleLines();
}

void CodeView::colorVisibleLines() {
    const int lastLine = firstVisibleBlock().blockNumber() + height() / fontMetrics().height() + 1;
    if (!m_colorist->colorUpTo(*document(), lastLine))
        m_colorTimer->start();
}

QString CodeView::nameAtCursor() const {
    const QString line = textCursor().block().text();
    const auto isInWord = [](QChar letter) { return letter.isLetterOrNumber() || letter == '_'; };
    qsizetype end = textCursor().positionInBlock();
    while (end < line.size() && isInWord(line[end]))
        ++end;
    qsizetype start = end;
    while (start > 0 && (isInWord(line[start - 1]) || line[start - 1] == '.'))
        --start;
    return line.mid(start, end - start).split('.', Qt::SkipEmptyParts).join('.');
}

bool CodeView::findAround(const QString& text, QTextDocument::FindFlags flags) {
    if (find(text, flags))
        return true;
    const int otherEnd = flags.testFlag(QTextDocument::FindBackward) ? document()->characterCount() - 1 : 0;
    const QTextCursor found = document()->find(text, otherEnd, flags);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

void CodeView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_colorist->restart();
        m_colorTimer->start();
    }
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier)
        Q_EMIT nameClicked();
}

} // namespace martlet::explorer
