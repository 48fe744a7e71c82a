#pragma once

#include "core/gravity/body.h"
#include "core/math/buffer.h"

#include <algorithm>

namespace driftless {

class StateStream;

/// A capture is the merge of two bodies that cannot touch, and that the speed limit has trapped.
enum class BodyEventKind { Merge, Split, Bounce, Capture };

struct BodyEvent {
    BodyEventKind kind = BodyEventKind::Merge;
    Instant time;     ///< on the effect's own clock, which counts the prewarm
    BodyId first = 0; ///< the one that survives a merge, or splits
    BodyId second = 0;
    Vec2 position;
    double radius = 0;           ///< m, of the merged body or the one that split
    double energy = 0;           ///< J, the pair's E
    double threshold = 0;        ///< J, the one that decided it
    double massResidual = 0;     ///< kg
    double momentumResidual = 0; ///< kg m/s
    bool passed = true;
};

/// The latest events, oldest first.
class BodyEventLog {
public:
    explicit BodyEventLog(std::size_t capacity = 1024) : ring_(capacity) {}

    void add(const BodyEvent& event) { ring_[total_++ % ring_.size()] = event; }
    void clear() { total_ = 0; }
    void transfer(StateStream& stream);

    std::size_t size() const { return std::min(total_, ring_.size()); }
    const BodyEvent& operator[](std::size_t index) const {
        return ring_[(total_ - size() + index) % ring_.size()];
    }
    /// How many were ever added, so that a reader can tell which are new.
    std::size_t total() const { return total_; }
    std::size_t usedBytes() const { return ring_.bytes(); }

private:
    Buffer<BodyEvent> ring_;
    std::size_t total_ = 0;
};

} // namespace driftless
