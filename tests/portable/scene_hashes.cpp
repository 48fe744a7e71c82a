#include "tests/portable/scene_hashes.h"

#include "app/cli/state_json.h"
#include "core/math/random.h"
#include "core/sim/output/snapshot.h"
#include "tests/support/runtime_effects.h"

#include <bit>

namespace driftless {
namespace {

constexpr int frameCount = 7;

struct Hasher {
    std::uint64_t hash = 0;

    /// Every number is taken as a double, which holds a float or a count exactly and has no padding.
    template <typename... Numbers>
    void add(Numbers... numbers) {
        ((hash = subkey(hash, std::bit_cast<std::uint64_t>(static_cast<double>(numbers)))), ...);
    }

    void addBytes(const void* bytes, std::size_t count) {
        for (const std::uint8_t byte : std::span(static_cast<const std::uint8_t*>(bytes), count))
            hash = (hash ^ byte) * 0x100000001b3;
    }
};

void addShades(Hasher& hasher, const Layer& layer) {
    const auto add = [&](const ShadeValues& it) {
        hasher.add(it.erosion, it.shift, it.intensity, it.additive, it.age, it.random);
    };
    for (std::size_t index = 0; index < layer.sprites.count; ++index)
        add(layer.sprites.shadeAt(index));
    for (std::size_t vertex = 0; vertex < layer.strips.vertexCount(); vertex += 2)
        add(layer.strips.shadeAt(vertex));
}

void addLayer(Hasher& hasher, const Layer& layer) {
    if (layer.shading)
        addShades(hasher, layer);
    for (std::size_t index = 0; index < layer.sprites.count; ++index) {
        const Sprite s = layer.sprites[index];
        hasher.add(s.x, s.y, s.width, s.height, s.rotation, s.color, s.uv.left, s.uv.top);
    }
    for (std::size_t strip = 0; strip < layer.strips.count; ++strip)
        for (const StripVertex& vertex : layer.strips[strip])
            hasher.add(vertex.x, vertex.y, vertex.u, vertex.v, vertex.color);
}

void setParameters(runtime::Instance& instance, const runtime::Effect& effect, int frame) {
    const double share = static_cast<double>(frame * 3 % frameCount) / frameCount;
    std::uint32_t index = 0;
    for (const DriftlessParameter& parameter : effect.parameters()) {
        if (parameter.type == DRIFTLESS_PARAMETER_NUMBER)
            instance.setNumber(index, mix(parameter.min, parameter.max, share));
        else if (parameter.type == DRIFTLESS_PARAMETER_COLOR)
            instance.setColor(index, 1, share, 0.5);
        else if (parameter.type == DRIFTLESS_PARAMETER_POINT)
            instance.setPoint(index, 2 * share, 3 - share);
        else
            instance.setSwitch(index, frame != 2);
        ++index;
    }
}

} // namespace

SceneHashes playedHashesOf(const GoldenScene& scene) {
    Simulation simulation(compile(scene.effect), {.measureEnergy = true, .eventCapacity = 4096});
    Snapshot snapshot;
    Hasher frames;
    for (int frame = 1; frame <= frameCount; ++frame) {
        simulation.advanceTo(nanosOf(scene.seconds) * frame / frameCount);
        for (const SimulationEvent& e : simulation.events())
            frames.add(e.kind, e.emitter, e.id, e.time, e.position.x, e.position.y, e.velocity.x,
                       e.velocity.y, e.normal.x, e.normal.y, e.impactSpeed, e.collider);
        simulation.takeSnapshot(snapshot);
        for (const Layer& layer : snapshot.layers)
            addLayer(frames, layer);
    }
    Hasher text;
    printState(simulation, true, serialExecutor(),
               [&](std::string_view piece) { text.addBytes(piece.data(), piece.size()); });
    return {simulation.stateHash(), text.hash, frames.hash};
}

std::uint64_t gameHashOf(const GoldenScene& scene) {
    const runtime::Effect effect = runtime::Effect::fromFile(scene.file);
    const runtime::Jobs jobs(2);
    runtime::Options options = withEverything();
    options.jobs = jobs.get();
    runtime::Instance instance(effect, -0x123456789abcdef, options);
    Hasher hasher;
    for (int frame = 0; frame < frameCount; ++frame) {
        if (effect.info().emitterCount > 0)
            meddleWith(instance.get(), frame);
        setParameters(instance, effect, frame);
        instance.advance(scene.seconds / frameCount);
        // The same bytes everywhere, and playing on from them, show that a saved state is valid on any
        // machine.
        if (frame == frameCount / 2) {
            std::vector<unsigned char> saved;
            instance.save(saved);
            hasher.addBytes(saved.data(), saved.size());
            instance = runtime::Instance(effect, 0, options);
            instance.restore(saved);
        }
        hasher.hash = subkey(hasher.hash, instance.hash());
        const DriftlessTriangles mesh = instance.triangles();
        hasher.addBytes(mesh.vertices, mesh.vertexCount * sizeof *mesh.vertices);
        hasher.addBytes(mesh.indices, mesh.indexCount * sizeof *mesh.indices);
        const DriftlessBounds bounds = instance.bounds();
        hasher.add(bounds.minX, bounds.minY, bounds.maxX, bounds.maxY);
    }
    for (std::uint32_t index = 0; index < effect.info().textureCount; ++index) {
        const DriftlessTexture texture = effect.texture(index);
        hasher.addBytes(texture.pixels, std::size_t{4} * texture.width * texture.height);
    }
    return hasher.hash;
}

} // namespace driftless
