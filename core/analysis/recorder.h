#pragma once

#include "core/sim/simulation.h"

#include <array>
#include <deque>

namespace driftless {

enum class MarkKind { Hit, Death, Merge, Split, Bounce, Clamp };
inline constexpr std::array markKindNames{"hit", "death", "merge", "split", "bounce", "clamp"};

/// Something that happened at a point of a trace.
struct Mark {
    double time = 0; ///< s
    MarkKind kind = MarkKind::Hit;
};

/// Keeps the latest `limit` of a list.
template <typename Item>
void addToLatest(std::deque<Item>& items, const Item& item, std::size_t limit = 4096) {
    if (items.size() >= limit)
        items.pop_front();
    items.push_back(item);
}

/// Plays an effect of its own and samples it. An effect is the same however it is played, so this is what
/// the preview shows, while it can run ahead of the preview and owes nothing to its frame rate.
class Recorder {
public:
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    virtual ~Recorder() = default;

    /// Takes the next sample if it is due by `limit`, and returns whether it did. `progress` may cancel
    /// it; the recorder is of no use after that.
    bool sampleNext(Nanos limit, const Progress& progress = {});
    void recordUntil(Nanos limit);

    Nanos time() const { return simulation_.time(); }
    /// There is nothing more to record.
    bool ended() const { return ended_; }

protected:
    Recorder(const Effect& effect, const SimulationOptions& options, double samplesPerSecond);

    /// Brings the simulation to the first sample's time.
    virtual bool start(const Progress& progress);
    virtual Nanos nextSampleTime() const;
    virtual void sample() = 0;

    Simulation& simulation() { return simulation_; }
    const Simulation& simulation() const { return simulation_; }
    double samplesPerSecond() const { return samplesPerSecond_; }
    void end() { ended_ = true; }

private:
    Simulation simulation_;
    double samplesPerSecond_;
    bool started_ = false;
    bool sampled_ = false;
    bool ended_ = false;
};

} // namespace driftless
