#include "tests/ui/support/shown_preview.h"

namespace driftless {

ShownPreview::ShownPreview(Effect effect, Selection selection) : PlayedDocument(std::move(effect)) {
    document.select(selection);
    panel.resize(640, 480);
    panel.show();
    view.setOptions({});
    view.zoomBy(100 / view.camera().scale);
    view.panBy(QPointF(320, 240) - at({}));
}

QPointF ShownPreview::handle(const QString& name, std::size_t number) const {
    for (const Handle& each : view.gizmos().back().handles) {
        if (each.name == name && each.number == number)
            return at(each.position);
    }
    QTest::qFail(qPrintable("No handle is named " + name), __FILE__, __LINE__);
    return {};
}

QColor ShownPreview::colorAt(Vec2 world) {
    if (!QTest::qWaitFor([this] { return panel.isSettled(); }, playbackTimeout))
        return {};
    return view.grab().toImage().pixelColor((at(world) * view.devicePixelRatioF()).toPoint());
}

void ShownPreview::showPictureOnly() {
    view.setOptions({.grid = false, .handles = false});
}

} // namespace driftless
