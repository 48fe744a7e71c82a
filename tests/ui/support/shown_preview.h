#pragma once

#include "tests/ui/support/played_document.h"
#include "ui/preview/preview_panel.h"
#include "ui/preview/preview_view.h"

namespace driftless {

/// A preview of 640 x 480 pixels, 100 to the meter, with the origin in its middle.
struct ShownPreview : PlayedDocument {
    explicit ShownPreview(Effect effect, Selection selection = {});

    QPointF at(Vec2 world) const { return view.camera().toScreen(world); }
    /// Where the selected item's first handle of this name is. The test fails if there is none.
    QPointF handle(const QString& name, std::size_t number = 0) const;
    /// What the widget shows there, once it has settled.
    QColor colorAt(Vec2 world);
    /// Without the grid and the handles.
    void showPictureOnly();

    PreviewPanel panel{document, playback};
    PreviewView& view = panel.view();
    Pointer pointer{view.viewport()};
};

} // namespace driftless
