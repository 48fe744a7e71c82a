#pragma once

#include "core/render/triangles.h"
#include "core/sim/simulation.h"

namespace driftless {

constexpr double costFrameRate = 60;

/// The frames that are measured.
struct FrameRun {
    double warmUp = 0; ///< s
    std::int64_t frames = 0;
};

/// A one-shot of up to a minute is measured over its whole life.
bool isMeasuredWhole(const Effect& effect);
/// That life, or else one cycle, of at most 20 s, from when the longest-lived particles begin to die.
FrameRun typicalRunOf(const Effect& effect);

/// How far the work of a frame goes.
enum class FrameWork { Snapshot, Triangles };

/// Plays an effect frame by frame, as a game does. Whatever returns nothing or false was canceled.
class FramePlayer {
public:
    FramePlayer(const Effect& effect, Executor& executor, Progress progress);

    bool start(double warmUp);
    /// Advances by a frame, and takes the snapshot.
    bool step();
    /// Of the layers of the snapshot that `counts` accepts.
    std::size_t vertexCount(const std::function<bool(const Layer&)>& counts);

    /// The seconds that each frame takes. The same frames are played a few times if that is quick, and each
    /// keeps its best time, which leaves out what other programs take from it.
    std::optional<std::vector<double>> time(FrameRun run, FrameWork work);

    const Simulation& simulation() const { return simulation_; }
    const Snapshot& snapshot() const { return snapshot_; }

private:
    void buildTriangles();

    Simulation simulation_;
    Executor& executor_;
    Progress progress_;
    Snapshot snapshot_;
    Likeness likeness_;
    TriangleList triangles_;
};

} // namespace driftless
