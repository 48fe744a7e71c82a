#include "tests/support/playing.h"

#include "core/format/effect_file.h"

#include <cstdio>

namespace driftless {

Effect effectWith(std::string members) {
    std::replace(members.begin(), members.end(), '\'', '"');
    ReadEffect read = readEffect(R"({"format": "driftless-effect", "version": 1, )" + members + "}");
    for (const Problem& problem : read.problems)
        if (!read.effect)
            std::fprintf(stderr, "%s\n", describe(problem).c_str());
    return std::move(read.effect).value();
}

Effect oneParticleWith(const std::string& emitterMembers, const std::string& effectMembers) {
    const std::string lifetime =
        emitterMembers.find("'lifetime'") == std::string::npos ? "'lifetime': 100, " : "";
    return effectWith("'loop': false, 'emitters': [{'name': 'a', " + lifetime +
                      "'emission': {'bursts': [{'time': 0, 'count': 1}]}, " + emitterMembers + "}]" +
                      (effectMembers.empty() ? "" : ", " + effectMembers));
}

Simulation playedTo(const Effect& effect, double seconds, double frame, Executor& executor) {
    Simulation simulation(compile(effect));
    while (frame > 0 && secondsOf(simulation.time()) + frame < seconds)
        simulation.advance(frame, executor);
    simulation.advanceTo(nanosOf(seconds), executor);
    return simulation;
}

ParticleState firstParticleAt(const Effect& effect, double seconds) {
    return playedTo(effect, seconds).particles(0).at(0);
}

bool isNear(double actual, double expected, double tolerance) {
    if (std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected)))
        return true;
    std::fprintf(stderr, "got %.17g, expected %.17g\n", actual, expected);
    return false;
}

bool isNear(Vec2 actual, Vec2 expected, double tolerance) {
    const bool x = isNear(actual.x, expected.x, tolerance);
    return isNear(actual.y, expected.y, tolerance) && x;
}

} // namespace driftless
