#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTime>
#include <QTimer>
#include <QToolTip>

#include <array>

namespace martlet::explorer {
namespace {

struct Colors {
    QRgb window;
    QRgb base;
    QRgb button;
    QRgb border;
    QRgb selection;
    std::array<QRgb, 6> tones;
};
constexpr Colors lightColors{0xf4f5f7, 0xffffff, 0xffffff,
                             0xd5d9e0, 0xd8e6ff, {0x1d2330, 0x636d80, 0x2360d4, 0x187a47, 0xa35a00, 0xc22f2f}};
constexpr Colors darkColors{0x24272e, 0x1a1c21, 0x31353e,
                            0x414652, 0x2c4470, {0xe3e6ec, 0x9aa3b2, 0x74a7ff, 0x58c98d, 0xf0b254, 0xff8078}};

const Colors* activeColors = &lightColors;

QPalette paletteOf(const Colors& colors) {
    QPalette palette(QColor(colors.button), QColor(colors.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        QColor faded = colorOf(Tone::Plain);
        faded.setAlpha(95);
        palette.setColor(role, colorOf(Tone::Plain));
        palette.setColor(QPalette::Disabled, role, faded);
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::PlaceholderText, colorOf(Tone::Muted));
    palette.setColor(QPalette::Link, colorOf(Tone::Accent));
    palette.setColor(QPalette::BrightText, colorOf(Tone::Danger));
    return palette;
}

void drawRounded(QPainter& painter, const QRect& rect, const QColor& line, const QBrush& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool isPartial = option.state.testFlag(QStyle::State_NoChange);
    if (!isPartial && !option.state.testFlag(QStyle::State_On)) {
        drawRounded(painter, option.rect, colorOf(Tone::Muted), option.palette.base());
        return;
    }
    drawRounded(painter, option.rect, colorOf(Tone::Accent), colorOf(Tone::Accent));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(option.rect).center());
    painter.setPen(QPen(option.palette.base(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(isPartial ? QPolygonF(QList<QPointF>{{-3, 0}, {3, 0}})
                                   : QPolygonF(QList<QPointF>{{-3.2, 0.2}, {-1, 2.6}, {3.3, -2.6}}));
    painter.restore();
}

/// Work of unknown length gets a block that goes round.
void drawProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    QRect done = bar.rect;
    if (bar.maximum > 0) {
        done.setWidth(static_cast<int>(qint64(done.width()) * bar.progress / bar.maximum));
    } else {
        done.setWidth(done.width() / 3);
        done.translate(QTime::currentTime().msec() * done.width() * 4 / 1000 - done.width(), 0);
        if (auto* widget = qobject_cast<QWidget*>(bar.styleObject))
            QTimer::singleShot(40, widget, qOverload<>(&QWidget::update));
    }
    drawRounded(painter, done & bar.rect, Qt::transparent, colorOf(Tone::Accent));
}

/// Fusion without its bevels, whose shades are derived for a light palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        const QColor line = hasFocus ? colorOf(Tone::Accent) : option->palette.mid().color();
        switch (element) {
        case PE_IndicatorItemViewItemCheck:
            drawCheckBox(*painter, *option);
            break;
        case PE_FrameLineEdit:
        case PE_Frame:
            drawRounded(*painter, option->rect, line, Qt::NoBrush);
            break;
        case PE_PanelButtonCommand:
        case PE_PanelButtonTool:
            drawButton(*painter, *option, line);
            break;
        case PE_PanelItemViewItem:
        case PE_PanelItemViewRow:
            if (option->state.testFlag(State_Selected))
                painter->fillRect(option->rect, option->palette.highlight());
            break;
        case PE_FrameFocusRect:
            if (option->state.testFlag(State_KeyboardFocusChange))
                drawRounded(*painter, option->rect, colorOf(Tone::Accent), Qt::NoBrush);
            break;
        case PE_PanelScrollAreaCorner:
            painter->fillRect(option->rect, option->palette.base());
            break;
        case PE_FrameTabWidget:
        case PE_FrameTabBarBase:
            painter->fillRect(option->rect.x(), option->rect.y() + 1, option->rect.width(), 1, option->palette.mid());
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect& rect = option->rect;
        const QRect underline(rect.x(), rect.bottom(), rect.width(), 1);
        switch (element) {
        case CE_TabBarTabShape:
            if (option->state.testFlag(State_Selected))
                painter->fillRect(underline.adjusted(4, -1, -4, 0), colorOf(Tone::Accent));
            break;
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
        case CE_ToolBar:
            painter->fillRect(rect, element == CE_ToolBar ? option->palette.window() : option->palette.base());
            painter->fillRect(underline, option->palette.mid());
            if (element == CE_HeaderSection && rect.right() < widget->rect().right())
                painter->fillRect(rect.right(), rect.y() + 5, 1, rect.height() - 10, option->palette.mid());
            break;
        case CE_MenuBarItem:
            if (option->state.testFlag(State_Selected))
                painter->fillRect(rect, option->palette.highlight());
            QCommonStyle::drawControl(element, option, painter, widget);
            break;
        case CE_ProgressBarGroove:
            drawRounded(*painter, rect, option->palette.mid().color(), option->palette.base());
            break;
        case CE_ProgressBarContents:
            drawProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
            break;
        case CE_MenuBarEmptyArea:
            break;
        case CE_Splitter:
            painter->fillRect(rect, option->palette.mid());
            break;
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        QColor handle = colorOf(Tone::Muted);
        handle.setAlpha(option->state.testFlag(State_MouseOver) ? 170 : 90);
        painter->fillRect(option->rect, option->palette.base());
        drawRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    Qt::transparent, handle);
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subElementRect(element, option, widget);
        return element == SE_TabWidgetTabContents ? rect.adjusted(-2, 0, 2, 2) : rect;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_ItemViewItem)
            return size.expandedTo({0, 18}) + QSize(0, 5);
        const bool isRoomy = type == CT_TabBarTab || type == CT_LineEdit || type == CT_ComboBox ||
                             type == CT_PushButton || type == CT_MenuBarItem;
        return isRoomy ? size + QSize(type == CT_PushButton ? 12 : 0, 5) : size;
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_SplitterWidth:
            return 1;
        case PM_ScrollBarExtent:
            return 12;
        case PM_HeaderMargin:
            return 5;
        case PM_FocusFrameHMargin: // the padding of a cell's text
            return 4;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

private:
    static void drawButton(QPainter& painter, const QStyleOption& option, const QColor& line) {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
        const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
        const bool isActive = option.state.testFlag(State_Enabled) &&
                              (isDefault || option.state.testAnyFlags(State_MouseOver | State_Sunken));
        drawRounded(painter, option.rect, line, isActive ? option.palette.highlight() : option.palette.button());
    }
};

} // namespace

void applyTheme(const QString& name) {
    static const bool isDesktopDark = QApplication::palette().window().color().lightness() < 128;
    activeColors = name == "dark" || (name != "light" && isDesktopDark) ? &darkColors : &lightColors;
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(*activeColors));
    QToolTip::setPalette(QApplication::palette());
}

bool isDarkTheme() {
    return activeColors == &darkColors;
}

QColor colorOf(Tone tone) {
    return activeColors->tones[static_cast<std::size_t>(tone)];
}

QColor washOf(Tone tone) {
    QColor color = colorOf(tone);
    color.setAlpha(isDarkTheme() ? 46 : 32);
    return color;
}

} // namespace martlet::explorer
