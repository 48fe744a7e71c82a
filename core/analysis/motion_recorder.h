#pragma once

#include "core/analysis/body_event_reader.h"
#include "core/analysis/recorder.h"
#include "core/analysis/trace.h"

namespace driftless {

/// A particle or a body to follow.
struct MotionSubject {
    /// For a body, nothing stands for any emitter, or none.
    std::optional<std::size_t> emitter;
    bool isBody = false;
    /// Nothing stands for the first. After a prewarm, that is the youngest at the clock's 0.
    std::optional<std::int64_t> id;
    /// A time at which a particle is likely to be alive, which saves playing up to it.
    Nanos seenAt = 0;

    bool operator==(const MotionSubject&) const = default;
};

struct MotionSample {
    double time = 0;   ///< s
    Vec2 position;     ///< m
    Vec2 velocity;     ///< m/s
    Vec2 displacement; ///< m, since the first sample
};

struct MotionRecording {
    std::optional<std::int64_t> id; ///< once the subject was found
    Trace<MotionSample> trace;
    std::deque<Mark> marks;
};

/// Follows one particle or body from its birth, or the clock's 0, to its end.
class MotionRecorder : public Recorder {
public:
    MotionRecorder(const Effect& effect, const MotionSubject& subject, double samplesPerSecond);

    const MotionRecording& recording() const { return recording_; }

private:
    bool start(const Progress& progress) override;
    void sample() override;

    std::optional<ParticleState> findParticle(const Progress& progress);
    void sampleParticle(std::size_t emitter, std::int64_t id);
    void sampleBody();
    std::optional<Body> findBody() const;
    void add(double seconds, Vec2 position, Vec2 velocity);

    MotionSubject subject_;
    MotionRecording recording_;
    /// A birth time worked out from an age may be a nanosecond early.
    bool missedOnce_ = false;
    BodyEventReader mergesAndSplits_;
    BodyEventReader bounces_;
};

} // namespace driftless
