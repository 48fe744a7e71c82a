// What a game pays for an effect: instances are advanced and read as triangles at 60 Hz, on one thread. It
// uses only what release 1.0 had, so LD_LIBRARY_PATH can give it that library. Prints a line of JSON for each
// file.

#include <driftless/driftless.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <limits>
#include <span>

namespace {

constexpr int instanceCount = 16;
constexpr int warmUpFrames = 180;
constexpr int framesInRound = 120;
constexpr int rounds = 5;

using Instances = std::array<DriftlessInstance*, instanceCount>;

struct Round {
    double nanos = 0;
    double vertices = 0;
    double particles = 0;

    double nanosPerVertex() const {
        return vertices > 0 ? nanos / vertices : std::numeric_limits<double>::max();
    }
};

double threadNanos() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
}

/// One-shots restart as they finish.
Round play(const Instances& instances, int frames) {
    Round round{-threadNanos()};
    for (int frame = 0; frame < frames; ++frame) {
        for (int index = 0; index < instanceCount; ++index) {
            DriftlessTriangles triangles{};
            DriftlessSummary summary{};
            driftless_instance_advance(instances[index], 1.0 / 60);
            driftless_instance_triangles(instances[index], &triangles);
            driftless_instance_summary(instances[index], &summary);
            round.vertices += triangles.vertexCount;
            round.particles += static_cast<double>(summary.particles);
            if (summary.finished)
                driftless_instance_restart(instances[index], frame + index);
        }
    }
    round.nanos += threadNanos();
    return round;
}

bool measure(const char* file) {
    DriftlessEffect* effect = nullptr;
    if (driftless_effect_load_file(file, &effect, nullptr, 0) != DRIFTLESS_OK)
        return false;
    Instances instances{};
    for (int index = 0; index < instanceCount; ++index) {
        if (driftless_instance_create(effect, index, nullptr, &instances[index]) != DRIFTLESS_OK)
            return false;
        driftless_instance_advance(instances[index], index * 0.37);
    }
    play(instances, warmUpFrames);
    Round best;
    for (int round = 0; round < rounds; ++round)
        if (const Round played = play(instances, framesInRound);
            played.nanosPerVertex() <= best.nanosPerVertex())
            best = played;
    constexpr double frames = framesInRound * instanceCount;
    std::printf("{\"usPerFrame\": %g, \"vertices\": %g, \"particles\": %g}\n", best.nanos / 1e3 / frames,
                best.vertices / frames, best.particles / frames);
    for (DriftlessInstance* instance : instances)
        driftless_instance_destroy(instance);
    driftless_effect_destroy(effect);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    for (const char* file : std::span(argv + 1, argv + argc)) {
        if (!measure(file)) {
            std::fprintf(stderr, "%s cannot be played.\n", file);
            return 1;
        }
    }
}
