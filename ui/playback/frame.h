#pragma once

#include "core/analysis/orbit_elements.h"
#include "core/effect/effect.h"
#include "core/effect/problem.h"
#include "core/gravity/event_log.h"
#include "core/gravity/ledger.h"
#include "core/math/bounds.h"
#include "core/sim/output/readouts.h"

#include <QImage>

namespace driftless {

struct GravityReadout {
    std::size_t bodies = 0;
    std::size_t capacity = 0;
    GravityCounters counters;
    std::vector<BodyEvent> events;  ///< the latest merges and splits, oldest first
    std::vector<BodyEvent> bounces; ///< the latest, oldest first
    std::size_t eventsInAll = 0;    ///< merges and splits since the start
};

/// One moment of the playing effect, as the editor shows it. It never changes once it is published.
struct Frame {
    /// What was played, which may be one edit behind the document. Null before the first frame.
    std::shared_ptr<const Effect> effect;
    double time = 0; ///< s, on the simulation's clock

    QImage image;          ///< opaque; null while there is no viewport
    double resolution = 1; ///< the image's pixels to a device pixel, along a side
    Bounds view;           ///< the part of the world that fills the image

    // Over the filled pixels of a heat map.
    double meanOverdraw = 0;
    int mostOverdraw = 0;

    std::vector<EmitterCounters> counters; ///< one for each emitter of `effect`
    std::optional<GravityReadout> gravity;
    std::optional<Vec2> followedPosition;       ///< while the followed particle or body lives
    std::optional<OrbitElements> followedOrbit; ///< of a body that the user has picked
    bool finished = false;                      ///< nothing is alive and nothing is to come

    // Totals over the enabled emitters and the gravity system.
    std::int64_t alive = 0;
    std::int64_t capacity = 0;
    std::int64_t skipped = 0;

    double simulationMs = 0; ///< stepping and taking the snapshot
    double drawMs = 0;
    std::optional<double> trialMs; ///< to draw the same at the request's trial resolution
    double lostSeconds = 0;        ///< cut from long frames since the last seek
    double owedSeconds = 0;        ///< still to be caught up
    Problems textureWarnings;
};

} // namespace driftless
