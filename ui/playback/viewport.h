#pragma once

#include "core/math/bounds.h"

#include <QSize>

#include <functional>
#include <memory>

class QPainter;

namespace driftless {

/// Covers a picture of `size` device pixels that shows `view` with an opaque background, on any thread.
using BackdropPainter = std::function<void(QPainter& painter, const Bounds& view, QSize size)>;

/// What a frame's view is centered on.
enum class ViewAnchor { Fixed, Followed, CenterOfMass };

/// The picture that the preview asks for.
struct Viewport {
    Bounds view;
    QSize size;                                      ///< device pixels; nothing is drawn while it is empty
    std::shared_ptr<const BackdropPainter> backdrop; ///< black if there is none
    ViewAnchor anchor = ViewAnchor::Fixed;
    bool showsOverdraw = false; ///< a heat map takes the place of the picture

    bool operator==(const Viewport&) const = default;
};

} // namespace driftless
