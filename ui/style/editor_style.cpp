#include "ui/style/editor_style.h"

#include "ui/style/icons.h"

#include <QPainter>
#include <QStyleOption>

namespace driftless {
namespace {

/// Paints in a square of 14 units around the middle of the option's rectangle.
class MarkPainter {
public:
    MarkPainter(QPainter& painter, const QStyleOption& option) : painter_(painter), state_(option.state) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.translate(QRectF(option.rect).center());
        painter_.setOpacity(state_.testFlag(QStyle::State_Enabled) ? 1 : disabledOpacity);
    }
    ~MarkPainter() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(MarkPainter)

    void checkBox() {
        frame(3);
        if (state_.testFlag(QStyle::State_On))
            stroke({{-3.2, 0.2}, {-1, 2.5}, {3.3, -2.5}}, colors_.accentText);
    }

    void radioButton() {
        frame(6.5);
        painter_.setBrush(colors_.accentText);
        if (state_.testFlag(QStyle::State_On))
            painter_.drawEllipse(QPointF(), 3, 3);
    }

    /// `turn` is in degrees, clockwise from pointing down.
    void chevron(double turn) {
        painter_.rotate(turn);
        stroke({{-3, -1.5}, {0, 1.5}, {3, -1.5}}, colors_.mutedText);
    }

private:
    void frame(double cornerRadius) {
        const bool on = state_.testFlag(QStyle::State_On);
        const bool lit = state_.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        painter_.setPen(on || lit ? colors_.accent : colors_.disabledText);
        painter_.setBrush(on ? colors_.accent : colors_.field);
        painter_.drawRoundedRect(QRectF(-6.5, -6.5, 13, 13), cornerRadius, cornerRadius);
    }

    void stroke(const QList<QPointF>& points, const QColor& color) {
        painter_.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(points);
    }

    QPainter& painter_;
    QStyle::State state_;
    const ThemeColors& colors_ = Theme::instance().colors();
};

} // namespace

EditorStyle::EditorStyle() : QProxyStyle("Fusion") {}

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return MarkPainter(*painter, *option).checkBox();
    case PE_IndicatorRadioButton:
        return MarkPainter(*painter, *option).radioButton();
    case PE_IndicatorArrowDown:
        return MarkPainter(*painter, *option).chevron(0);
    case PE_IndicatorArrowLeft:
        return MarkPainter(*painter, *option).chevron(90);
    case PE_IndicatorArrowUp:
        return MarkPainter(*painter, *option).chevron(180);
    case PE_IndicatorArrowRight:
        return MarkPainter(*painter, *option).chevron(270);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            MarkPainter(*painter, *option).chevron(option->state.testFlag(State_Open) ? 0 : 270);
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

int EditorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

int EditorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarIconSize:
        return 18;
    case PM_MessageBoxIconSize:
        return 36;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon EditorStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                                const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return themedIcon("close", &ThemeColors::mutedText);
    case SP_TitleBarNormalButton:
        return themedIcon("float", &ThemeColors::mutedText);
    case SP_ToolBarHorizontalExtensionButton:
        return themedIcon("more");
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return themedIcon("info", &ThemeColors::accent);
    case SP_MessageBoxWarning:
        return themedIcon("warning", &ThemeColors::warning);
    case SP_MessageBoxCritical:
        return themedIcon("error", &ThemeColors::error);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace driftless
