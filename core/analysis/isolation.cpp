#include "core/analysis/isolation.h"

#include <algorithm>
#include <set>
#include <utility>

namespace driftless {

namespace {

bool setsOff(const Emitter& parent, const std::string& name) {
    return std::ranges::any_of(parent.children, [&](const Child& child) { return child.emitter == name; });
}

struct Needs {
    std::set<std::string> emitters;
    bool bodies = false;

    void addBodies(const Effect& effect) {
        if (std::exchange(bodies, true))
            return;
        for (const Emitter& emitter : effect.emitters) {
            if (emitter.body)
                add(effect, emitter);
        }
    }

    void add(const Effect& effect, const Emitter& emitter) {
        if (!emitters.insert(emitter.name).second)
            return;
        if (emitter.body || emitter.motion.bodyPull != 0)
            addBodies(effect);
        for (const Emitter& parent : effect.emitters) {
            if (setsOff(parent, emitter.name))
                add(effect, parent);
        }
    }
};

} // namespace

Effect isolated(const Effect& effect, std::optional<std::size_t> emitter) {
    // Every emitter has a say in a seamless effect's warm-up.
    if (effect.seamless)
        return effect;
    Needs needs;
    if (emitter)
        needs.add(effect, effect.emitters[*emitter]);
    else
        needs.addBodies(effect);

    Effect rest = effect;
    for (Emitter& other : rest.emitters) {
        std::erase_if(other.children,
                      [&](const Child& child) { return !needs.emitters.contains(child.emitter); });
        if (!needs.emitters.contains(other.name)) {
            other.enabled = false;
            other.capacity = 1;
        }
    }
    if (rest.gravity && !needs.bodies)
        rest.gravity->bodies = {};
    return rest;
}

bool isSetOffByOthers(const Effect& effect, std::size_t emitter) {
    return std::ranges::any_of(effect.emitters, [&](const Emitter& parent) {
        return setsOff(parent, effect.emitters[emitter].name);
    });
}

} // namespace driftless
