#include "widgets/icons.h"

#include "support/qt_text.h"
#include "widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <array>
#include <functional>
#include <map>

namespace martlet::explorer {
namespace {

class DrawnIcon : public QIconEngine {
public:
    using Drawing = std::function<void(QPainter&, const QRectF&)>;

    explicit DrawnIcon(Drawing draw) : m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        m_draw(*painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

private:
    Drawing m_draw;
};

QIcon svgIcon(std::string_view name, Tone tone) {
    QFile file(":/icons/" + toQt(name) + ".svg");
    const QByteArray svg = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    return QIcon(new DrawnIcon([svg, tone](QPainter& painter, const QRectF& rect) {
        QSvgRenderer(QByteArray(svg).replace("currentColor", colorOf(tone).name().toLatin1())).render(&painter, rect);
    }));
}

struct KindLook {
    std::string_view kind;
    std::string_view letter;
    int hue = 0;
    bool isSolid = false; ///< types stand out from their members
};
constexpr std::array<KindLook, 15> kindLooks{{
    {"module", "M", 16, true},
    {"struct", "S", 268, true},
    {"class", "C", 215, true},
    {"actor", "A", 190, true},
    {"enum", "E", 32, true},
    {"protocol", "P", 325, true},
    {"category", "+", 215, true},
    {"function", "ƒ", 150},
    {"method", "m", 215},
    {"initializer", "i", 268},
    {"subscript", "[]", 325},
    {"property", "p", 180},
    {"variable", "v", 180},
    {"case", "c", 32},
    {"operator", "±", 150},
}};

QIcon letterIcon(const QString& letter, int hue, bool isSolid) {
    return QIcon(new DrawnIcon([=](QPainter& painter, const QRectF& rect) {
        const QColor ink = QColor::fromHsl(hue, 150, isDarkTheme() ? 170 : 100);
        QColor wash = ink;
        wash.setAlpha(45);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isSolid ? QColor::fromHsl(hue, 140, 115) : wash);
        painter.drawRoundedRect(rect, rect.width() / 4, rect.width() / 4);
        QFont font = painter.font();
        font.setBold(true);
        font.setPixelSize(qRound(rect.height() * 0.68));
        painter.setFont(font);
        painter.setPen(isSolid ? Qt::white : ink);
        painter.drawText(rect, Qt::AlignCenter, letter);
    }));
}

QIcon makeKindIcon(std::string_view kind) {
    if (kind == "folder" || kind == "file" || kind == "symbol" || kind == "note")
        return svgIcon(kind, Tone::Muted);
    if (kind == "error" || kind == "warning")
        return svgIcon(kind, kind == "error" ? Tone::Danger : Tone::Warning);
    const auto look = std::ranges::find(kindLooks, kind, &KindLook::kind);
    return look == kindLooks.end() ? letterIcon(toQt(kind).left(1), 215, false)
                                   : letterIcon(toQt(look->letter), look->hue, look->isSolid);
}

} // namespace

QIcon iconNamed(std::string_view name) {
    return svgIcon(name, Tone::Plain);
}

QIcon iconOfKind(std::string_view kind) {
    static std::map<std::string, QIcon, std::less<>> icons;
    const auto known = icons.find(kind);
    return known != icons.end() ? known->second : icons.emplace(kind, makeKindIcon(kind)).first->second;
}

} // namespace martlet::explorer
