#include "runtimes/godot/extension/native_instance.h"

#include "runtimes/godot/extension/native_effect.h"
#include "runtimes/godot/extension/surfaces.h"

#include <bit>

namespace driftless::godot {
namespace {

struct NativeInstance : Native {
    runtime::Instance& playing() {
        if (!instance)
            throw std::logic_error("No instance has been created.");
        return *instance;
    }

    std::optional<runtime::Instance> instance;
    /// Unlike an instance's own colliders, a set can be replaced by a larger one while the effect plays.
    std::optional<runtime::ColliderSet> colliders;
    runtime::Options colliderRoom;
    std::vector<DriftlessOutline> outlines;
};

bool createInstance(NativeInstance& self, const NativeEffect& effect, std::int64_t seed,
                    std::uint32_t eventCapacity, bool acceptsWind, double headroom) {
    runtime::Options options;
    options.eventCapacity = eventCapacity;
    options.acceptsWind = acceptsWind;
    options.headroom = headroom;
    options.yDown = true;
    self.instance.emplace(effect.parsed(), seed, options);
    self.colliders.reset();
    return true;
}

/// Each collider is its type, the count of its points, and their coordinates. A circle's second point is
/// its radius and 0, and a plane's is its normal.
void readOutlines(std::span<const double> numbers, std::vector<DriftlessOutline>& outlines) {
    outlines.clear();
    while (!numbers.empty()) {
        const double count = numbers.size() >= 2 ? numbers[1] : 0;
        if (!(count >= 2 && 2 + 2 * count <= static_cast<double>(numbers.size())))
            throw std::invalid_argument("A collider lacks points.");
        const double* points = &numbers[2];
        outlines.push_back({static_cast<std::int32_t>(numbers[0]), points[0], points[1], points[2], points[3],
                            points[2], points, static_cast<std::uint32_t>(count)});
        numbers = numbers.subspan(2 + 2 * std::size_t{outlines.back().pointCount});
    }
}

void moveColliders(NativeInstance& self, std::span<const double> numbers, double seconds) {
    readOutlines(numbers, self.outlines);
    std::uint32_t pointCount = 0;
    for (DriftlessOutline& outline : self.outlines) {
        if (outline.type != DRIFTLESS_COLLIDER_POLYGON && outline.type != DRIFTLESS_COLLIDER_POLYLINE)
            outline.pointCount = 0;
        pointCount += outline.pointCount;
    }
    runtime::Options& room = self.colliderRoom;
    if (!self.colliders || self.outlines.size() > room.colliderCapacity ||
        pointCount > room.colliderPointCapacity) {
        room.colliderCapacity = std::bit_ceil(static_cast<std::uint32_t>(self.outlines.size()));
        room.colliderPointCapacity = std::bit_ceil(pointCount);
        room.yDown = true;
        self.playing().shareColliders(self.colliders.emplace(room));
    }
    self.colliders->move(self.outlines, seconds);
}

Array listEvents(NativeInstance& self) {
    const DriftlessEvents events = self.playing().events();
    const DriftlessImpact* impacts = self.playing().impacts();
    Array list;
    for (std::size_t index = 0; index < events.count; ++index) {
        const DriftlessEvent& event = events.events[index];
        const DriftlessImpact& impact = impacts[index];
        list.append(Dictionary{{"kind", event.kind},
                               {"emitter", event.emitter},
                               {"id", event.id},
                               {"time", event.time},
                               {"position", Array{event.x, event.y}},
                               {"velocity", Array{event.velocityX, event.velocityY}},
                               {"normal", Array{event.normalX, event.normalY}},
                               {"speed", impact.speed},
                               {"collider", impact.owner == DRIFTLESS_OWNER_SET ? impact.collider : -1}});
    }
    return list;
}

Dictionary drawMesh(NativeInstance& self, const NativeEffect& effect, double pixelSize) {
    const DriftlessMesh mesh = self.playing().mesh(effect.packed(), pixelSize);
    return {{"surfaces", surfacesOf(mesh)},
            {"table_rows", mesh.tableRows},
            {"table", Bytes(mesh.table, sizeof(float) * 4 * DRIFTLESS_TABLE_WIDTH * mesh.tableRows)}};
}

Array cornersOfBounds(NativeInstance& self) {
    const DriftlessBounds bounds = self.playing().bounds();
    return {bounds.minX, bounds.minY, bounds.maxX, bounds.maxY};
}

Bytes saveState(NativeInstance& self) {
    std::vector<unsigned char> bytes;
    self.playing().save(bytes);
    return {bytes.data(), bytes.size()};
}

bool restoreState(NativeInstance& self, std::span<const std::uint8_t> bytes) {
    self.playing().restore({bytes.begin(), bytes.end()});
    return true;
}

/// A method that the C++ wrapper has in just that form.
template <typename Result, typename... Arguments>
Method passedOn(const char* name, Result (runtime::InstanceView::*member)(Arguments...)) {
    return method(name, [member](NativeInstance& self, Arguments... arguments) {
        return (self.playing().*member)(arguments...);
    });
}

} // namespace

NativeClass nativeInstanceClass() {
    using runtime::InstanceView;
    return {
        "DriftlessNativeInstance",
        []() -> Native* { return new NativeInstance; },
        {
            method("create", createInstance),
            passedOn("restart", &InstanceView::restart),
            passedOn("advance", &InstanceView::advance),
            passedOn("seek", &InstanceView::seekKeepingInputs),
            method("save", saveState),
            method("restore", restoreState),
            method("place",
                   [](NativeInstance& self, double x, double y, double degrees, double scale, bool flipY,
                      double seconds) {
                       self.playing().setTransform({x, y, degrees, scale, false, flipY}, seconds);
                   }),
            method("set_variant",
                   [](NativeInstance& self, const std::string& name) {
                       self.playing().setVariant(name.empty() ? nullptr : name.c_str());
                   }),
            passedOn("set_number", &InstanceView::setNumber),
            passedOn("set_color", &InstanceView::setColor),
            passedOn("set_point", &InstanceView::setPoint),
            passedOn("set_switch", &InstanceView::setSwitch),
            passedOn("set_emitting", &InstanceView::setEmitting),
            passedOn("set_emitter_on", &InstanceView::setEmitterOn),
            passedOn("set_rate_multiplier", &InstanceView::setRateMultiplier),
            passedOn("set_quality", &InstanceView::setQuality),
            passedOn("set_wind", &InstanceView::setWind),
            passedOn("burst", &InstanceView::burst),
            method("move_colliders", moveColliders),
            passedOn("filter_events", &InstanceView::filterEvents),
            method("events", listEvents),
            method("dropped_events", [](NativeInstance& self) { return self.playing().events().dropped; }),
            method("mesh", drawMesh),
            method("bounds", cornersOfBounds),
            passedOn("finished", &InstanceView::finished),
            method("time", [](NativeInstance& self) { return self.playing().summary().time; }),
            method("particle_count", [](NativeInstance& self) { return self.playing().summary().particles; }),
            method("state_hash",
                   [](NativeInstance& self) { return static_cast<std::int64_t>(self.playing().hash()); }),
        },
        {{"ALL_EMITTERS", DRIFTLESS_ALL_EMITTERS},
         {"TABLE_WIDTH", DRIFTLESS_TABLE_WIDTH},
         {"BLEND_NORMAL", DRIFTLESS_BLEND_NORMAL},
         {"BLEND_MULTIPLY", DRIFTLESS_BLEND_MULTIPLY},
         {"BLEND_SCREEN", DRIFTLESS_BLEND_SCREEN},
         {"COLLIDER_PLANE", DRIFTLESS_COLLIDER_PLANE},
         {"COLLIDER_CIRCLE", DRIFTLESS_COLLIDER_CIRCLE},
         {"COLLIDER_POLYGON", DRIFTLESS_COLLIDER_POLYGON},
         {"COLLIDER_POLYLINE", DRIFTLESS_COLLIDER_POLYLINE},
         {"EVENT_HIT", DRIFTLESS_EVENT_HIT},
         {"EVENT_DEATH", DRIFTLESS_EVENT_DEATH},
         {"EVENT_MERGE", DRIFTLESS_EVENT_MERGE},
         {"EVENT_SPLIT", DRIFTLESS_EVENT_SPLIT},
         {"EVENT_ARRIVAL", DRIFTLESS_EVENT_ARRIVAL}}};
}

} // namespace driftless::godot
