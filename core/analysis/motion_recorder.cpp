#include "core/analysis/motion_recorder.h"

#include "core/analysis/first_birth.h"
#include "core/analysis/isolation.h"
#include "core/gravity/gravity_system.h"

#include <utility>

namespace driftless {

namespace {

/// Of all particles, between two samples.
constexpr std::size_t eventsPerSample = 1 << 15;

MarkKind markOf(BodyEventKind kind) {
    if (kind == BodyEventKind::Bounce)
        return MarkKind::Bounce;
    return kind == BodyEventKind::Split ? MarkKind::Split : MarkKind::Merge;
}

} // namespace

MotionRecorder::MotionRecorder(const Effect& effect, const MotionSubject& subject, double samplesPerSecond)
    : Recorder(isolated(effect, subject.isBody ? std::nullopt : subject.emitter),
               {.eventCapacity = subject.isBody ? 0 : eventsPerSample}, samplesPerSecond),
      subject_(subject) {}

bool MotionRecorder::start(const Progress& progress) {
    if (subject_.isBody)
        return simulation().gravity() && Recorder::start(progress);
    const std::optional<ParticleState> particle = findParticle(progress);
    if (!particle)
        return false;
    recording_.id = particle->id;
    const Nanos birth = std::max<Nanos>(0, time() - nanosOf(particle->age));
    return birth == time() || simulation().seek(birth, serialExecutor(), progress);
}

std::optional<ParticleState> MotionRecorder::findParticle(const Progress& progress) {
    if (!subject_.emitter || !simulation().seek(subject_.seenAt, serialExecutor(), progress))
        return std::nullopt;
    const std::size_t emitter = *subject_.emitter;
    if (!subject_.id) {
        const std::vector<ParticleState> alive = simulation().particles(emitter);
        return alive.empty() ? playToNextBirth(simulation(), emitter, progress)
                             : *std::ranges::min_element(alive, {}, &ParticleState::age);
    }
    const std::int64_t id = *subject_.id;
    if (const std::optional<ParticleState> particle = simulation().particle(emitter, id))
        return particle;

    // Its life is at another time, as after an edit of the rate.
    if (!simulation().seek(0, serialExecutor(), progress))
        return std::nullopt;
    const Nanos limit = subject_.seenAt + 600 * nanosPerSecond;
    while (!simulation().particle(emitter, id)) {
        const EmitterCounters counters = simulation().counters(emitter);
        const bool missed = counters.requested - counters.waiting > id;
        if (missed || time() > limit || simulation().finished() ||
            !simulation().advanceTo(nextSampleTime(), serialExecutor(), progress))
            return std::nullopt;
    }
    return simulation().particle(emitter, id);
}

void MotionRecorder::sample() {
    if (subject_.isBody)
        sampleBody();
    else if (subject_.emitter && recording_.id)
        sampleParticle(*subject_.emitter, *recording_.id);
}

void MotionRecorder::sampleParticle(std::size_t emitter, std::int64_t id) {
    for (const SimulationEvent& event : simulation().events()) {
        if (event.isBody || event.emitter != static_cast<std::int32_t>(emitter) || event.id != id ||
            recording_.trace.empty())
            continue;
        const bool died = event.kind == EventKind::Death;
        addToLatest(recording_.marks, {event.time, died ? MarkKind::Death : MarkKind::Hit});
        if (died || event.time < secondsOf(time()))
            add(event.time, event.position, event.velocity);
    }
    if (const std::optional<ParticleState> particle = simulation().particle(emitter, id))
        add(secondsOf(time()), particle->position, particle->velocity);
    else if (!recording_.trace.empty() || std::exchange(missedOnce_, true))
        end();
}

void MotionRecorder::sampleBody() {
    const std::optional<Body> body = findBody();
    if (body)
        recording_.id = body->id;

    bool mergedOrSplit = false;
    const auto mark = [&](const BodyEvent& event) {
        const double seconds = clockTimeOf(event, simulation().prewarm());
        if (seconds < 0 || (event.first != recording_.id && event.second != recording_.id))
            return;
        addToLatest(recording_.marks, {seconds, markOf(event.kind)});
        mergedOrSplit = mergedOrSplit || event.kind != BodyEventKind::Bounce;
    };
    bounces_.readNew(simulation().gravity()->bounces(), mark);
    mergesAndSplits_.readNew(simulation().gravity()->events(), mark);

    if (body) {
        add(secondsOf(time()), body->position, body->velocity);
    } else if (recording_.id || simulation().finished()) {
        if (recording_.id && !mergedOrSplit)
            addToLatest(recording_.marks, {secondsOf(time()), MarkKind::Death});
        end();
    }
}

std::optional<Body> MotionRecorder::findBody() const {
    const std::optional<BodyId> wanted = recording_.id ? recording_.id : subject_.id;
    const GravitySystem& gravity = *simulation().gravity();
    std::optional<Body> first;
    for (std::size_t index = 0; index < gravity.size(); ++index) {
        const Body body = gravity.body(index);
        if (body.id == wanted)
            return body;
        const bool fits =
            !subject_.emitter || body.origin.emitter == static_cast<std::int32_t>(*subject_.emitter);
        if (!wanted && fits && (!first || body.id < first->id))
            first = body;
    }
    return first;
}

void MotionRecorder::add(double seconds, Vec2 position, Vec2 velocity) {
    const Vec2 origin = recording_.trace.empty() ? position : recording_.trace.samples().front().position;
    recording_.trace.add({seconds, position, velocity, position - origin});
}

} // namespace driftless
