#pragma once

#include "core/math/bounds.h"
#include "core/render/view_marks.h"

namespace driftless {

/// Sprites that may fly so far, for their size, that a view of them all shows nothing.
class SpriteScatter {
public:
    /// The marks were taken at this many moments.
    SpriteScatter(ViewMarks marks, double moments);

    /// A few specks are a path to follow, and many that fill the view are a haze. Neither is lost.
    bool isLostIn(const Bounds& view) const;
    /// Whether the view holds enough of the sprites to stand for them.
    bool showsIn(const Bounds& view) const;
    /// Zooms in on the middle of lost sprites until they show, unless they are as sparse there as anywhere.
    Bounds closedIn(const Bounds& whole) const;

private:
    /// What a square picture of a view shows.
    struct Sight {
        double weight = 0;
        double density = 0;  ///< weight for each square meter
        double coverage = 0; ///< the share of the picture, at a mean moment
        double size = 0;     ///< of a mean sprite, as a share of the picture's side
    };

    Sight sightOf(const Bounds& view) const;

    ViewMarks marks_;
    double moments_;
    double weight_ = 0;
};

} // namespace driftless
