#pragma once

#include "core/effect/effect.h"
#include "core/math/bounds.h"
#include "ui/document/selection.h"
#include "ui/preview/measure.h"

#include <functional>

// What the preview draws for an item and what dragging it does, as plain data in world meters.

namespace driftless {

enum class Stroke {
    Solid,
    Dashed,
    Area,  ///< closed, and faintly filled
    Arrow, ///< with a head at its last point
    Hint   ///< faint, and not for clicking
};

struct Outline {
    std::vector<Vec2> points;
    Stroke stroke = Stroke::Solid;
};

enum class HandleLook { Origin, Square, Round, Diamond, Tip, Insert };

struct Handle {
    /// Sets the values that put the handle at `to`. It may be applied again and again during one drag.
    using Drag = std::function<void(Effect& effect, Vec2 to, const Measure& measure)>;

    Vec2 position;
    HandleLook look = HandleLook::Square;
    QString name;  ///< such as "Radius"
    QString value; ///< such as "0.5 m"
    Drag drag;
    std::function<void(Effect&)> remove; ///< empty unless it is a point that can go
    std::size_t number = 0;              ///< tells handles of one name apart
};

struct Gizmo {
    Selection item;
    bool selected = false;
    bool enabled = true;
    std::vector<Outline> outlines;
    /// The first moves the whole item. An item that is not selected has only that one.
    std::vector<Handle> handles;
    bool marked = false; ///< it is selected along with the current item
};

/// One for each item that has a place, with the selected one last. A group and the effect have one only while
/// they are selected. Lines without an end cover `view`.
std::vector<Gizmo> gizmosOf(const Effect& effect, Selection selection, const Measure& measure,
                            const Bounds& view, const Selections& marked = {});

} // namespace driftless
