#include "ui/playback/replayer.h"

#include "ui/playback/stopwatch.h"

namespace driftless {

Replayer::Replayer(const Effect& effect, Executor& executor, double patienceSeconds)
    : executor_(executor), patienceSeconds_(patienceSeconds), simulation_(compile(effect)) {}

bool Replayer::seek(Nanos time, const Progress& progress) {
    constexpr double pieceBudget = 0.02; // s
    if (simulation_.seeksDirectly()) {
        hasInputs_ = false;
        ready_ = simulation_.seek(time, executor_, progress);
        return ready_;
    }
    if (!startNear(time, progress))
        return false;

    const Nanos from = simulation_.time();
    while (simulation_.time() < time) {
        const Nanos before = simulation_.time();
        const double done = static_cast<double>(before - from) / static_cast<double>(time - from);
        if (!keepGoing(progress, done))
            return false;
        const Nanos piece = std::clamp<Nanos>(nanosOf(affordableSeconds(pieceBudget)), 1, time - before);
        const Stopwatch work;
        ready_ = simulation_.advanceTo(before + piece, executor_, afterPatience(progressAt(progress, done)));
        if (!ready_)
            return false;
        noteWork(secondsOf(piece), work.elapsed());
    }
    return true;
}

bool Replayer::startNear(Nanos time, const Progress& progress) {
    const bool canPlayOn = ready_ && !hasInputs_ && simulation_.time() <= time;
    const Checkpoint* checkpoint = checkpoints_.latestBy(time);
    hasInputs_ = false;
    if (canPlayOn && (!checkpoint || checkpoint->time() <= simulation_.time()))
        return true;

    lastPlayed_ = 0;
    if (checkpoint) {
        checkpoint->restore(simulation_);
        ready_ = true;
        return true;
    }
    const Stopwatch work;
    ready_ = simulation_.seek(0, executor_, progress);
    if (ready_)
        checkpoints_.offer(simulation_, work.elapsed());
    return ready_;
}

double Replayer::play(double seconds, double budgetSeconds, const Progress& progress) {
    seconds = std::min(seconds, secondsOf(endOfTime - simulation_.time()));
    if (simulation_.seeksDirectly()) {
        ready_ = simulation_.advance(seconds, executor_, afterPatience(progress));
        return ready_ ? seconds : 0;
    }
    const Stopwatch total;
    double left = seconds;
    while (left > 0 && total.elapsed() < budgetSeconds) {
        const double piece = std::min(left, affordableSeconds(budgetSeconds));
        const Stopwatch work;
        ready_ = simulation_.advance(piece, executor_, afterPatience(progress));
        if (!ready_)
            return 0;
        noteWork(piece, work.elapsed());
        left -= piece;
    }
    return seconds - left;
}

void Replayer::moveTo(const Transform& place, double seconds) {
    simulation_.moveTo(place, seconds);
    hasInputs_ = true;
}

void Replayer::setParameter(std::size_t parameter, const Numbers& value) {
    if (simulation_.parameter(parameter) == value)
        return;
    simulation_.setParameter(parameter, value);
    hasInputs_ = true;
}

Progress Replayer::afterPatience(Progress progress) const {
    if (!progress)
        return {};
    return [progress = std::move(progress), patience = patienceSeconds_, waited = Stopwatch()](double done) {
        return waited.elapsed() < patience || progress(done);
    };
}

/// Never under a tick. It grows by doubling, since a quiet stretch says little about the next one.
double Replayer::affordableSeconds(double budgetSeconds) const {
    const double tick = simulation_.ticks().secondsPerTick();
    const double byCost = workPerSecond_ > 0 ? budgetSeconds / workPerSecond_ : tick;
    return std::max(tick, std::min(byCost, 2 * lastPlayed_));
}

void Replayer::noteWork(double playedSeconds, double workSeconds) {
    lastPlayed_ = playedSeconds;
    workPerSecond_ = std::max(workSeconds, 1e-7) / playedSeconds;
    if (!hasInputs_)
        checkpoints_.offer(simulation_, workSeconds);
}

} // namespace driftless
