#pragma once

#include <QProxyStyle>

namespace driftless {

/// Fusion, with the marks that a style sheet cannot draw in the theme's colors: check boxes and arrows.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace driftless
