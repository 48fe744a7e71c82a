#pragma once

#include "ui/playback/frame.h"
#include "ui/playback/probe.h"
#include "ui/playback/viewport.h"

#include <filesystem>

// All that passes between the GUI thread and the one that plays.

namespace driftless {

struct FrameRequest {
    std::shared_ptr<const Effect> effect;
    std::filesystem::path folder;
    bool rebuilds = false;
    bool reloadsTextures = false;
    bool runsProbes = false; ///< even if the state stays the same

    std::optional<double> seekTo; ///< s
    std::vector<double> steps;    ///< s, played after the seek
    Script inputs;                ///< as they are now; a seek takes them as given from the start

    std::vector<bool> shown; ///< by emitter
    Viewport viewport;
    double resolution = 1; ///< the share of the viewport's width and height to draw
    std::optional<double> trialResolution;
    Followed followed;
    std::vector<std::shared_ptr<const Probe>> probes;
    std::vector<std::shared_ptr<const GhostSource>> ghosts;
};

struct ProbeOutcome {
    std::shared_ptr<const Probe> probe;
    ProbeResult result;
};

struct FrameOutcome {
    std::optional<Frame> frame; ///< none if the work was given up with nothing to show, or after a failure
    bool interrupted = false;   ///< the seek or a step was given up
    double played = 0;          ///< s, of the steps
    double seekSeconds = 0;     ///< real time
    std::vector<ProbeOutcome> probes;
    std::optional<Message> failure;
};

} // namespace driftless
