// The C++ wrapper: sets off an effect above a floor, and prints when and where its particles hit it.
//
//     ./impacts explosion.json
#include <driftless/driftless.hpp>

#include <cstdio>

namespace runtime = driftless::runtime;

int main(int argc, char** argv) try {
    if (argc != 2) {
        std::fputs("usage: impacts EFFECT.json\n", stderr);
        return 2;
    }
    runtime::Options options;
    options.eventCapacity = 1024;
    options.colliderCapacity = 1;
    runtime::Instance instance(runtime::Effect::fromFile(argv[1]), options);
    instance.move(0, 1);
    instance.setColliders({{DRIFTLESS_COLLIDER_PLANE, 0, 0, 0, 1, 0}});

    for (int frame = 0; frame < 600 && !instance.finished(); ++frame) {
        instance.advance(1.0 / 60);
        const DriftlessEvents happened = instance.events();
        for (std::size_t index = 0; index < happened.count; ++index)
            if (const DriftlessEvent& event = happened.events[index]; event.kind == DRIFTLESS_EVENT_HIT)
                std::printf("hit at %.4f s, x = %.3f m\n", event.time, event.x);
    }
    return 0;
} catch (const runtime::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
