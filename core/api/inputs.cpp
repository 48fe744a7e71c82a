#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/effect/track_values.h"

using namespace driftless;

namespace {

constexpr double highestMultiplier = 1000;
constexpr std::uint32_t largestBurst = 10'000'000;

void glide(DriftlessInstance& instance, const Transform& transform, double seconds) {
    within(seconds, 0, secondsOf(endOfTime), "seconds");
    instance.change().moveTo(transform, seconds);
}

void assignParameter(DriftlessInstance& instance, std::uint32_t index, ParameterType type,
                     const Numbers& value) {
    const std::vector<Parameter>& parameters = instance.simulation.effect().parameters;
    const Parameter& parameter = parameters[indexBelow(index, parameters.size(), "parameter")];
    require(parameter.type == type, "`parameter` is of another type.");
    instance.change().setParameter(index, *acceptedBy(parameter, value));
}

Color colorWithin(double red, double green, double blue, double alpha, double highest) {
    return {within(red, 0, highest, "red"), within(green, 0, highest, "green"),
            within(blue, 0, highest, "blue"), within(alpha, 0, highest, "alpha")};
}

Vec2 vectorOf(double x, double y, const Pose& game) {
    return game.vector({coordinate(x, "x"), coordinate(y, "y")});
}

} // namespace

Transform driftless::transformOf(const DriftlessTransform& given, const Pose& game) {
    return {vectorOf(given.x, given.y, game), coordinate(given.degrees, "degrees") * game.scale.y,
            within(given.scale, 1e-6, 1e6, "scale"), given.flipX, given.flipY};
}

DriftlessStatus driftless_instance_set_transform(DriftlessInstance* instance,
                                                 const DriftlessTransform* transform, double seconds) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        glide(self, transformOf(DRIFTLESS_GIVEN(transform), self.game), seconds);
    });
}

DriftlessStatus driftless_instance_move(DriftlessInstance* instance, double x, double y, double seconds) {
    return guarded([&] {
        Transform moved = DRIFTLESS_GIVEN(instance).simulation.transform();
        moved.position = vectorOf(x, y, instance->game);
        glide(*instance, moved, seconds);
    });
}

DriftlessStatus driftless_instance_set_emitting(DriftlessInstance* instance, bool emitting) {
    return guarded([&] { DRIFTLESS_GIVEN(instance).change().setEmitting(emitting); });
}

DriftlessStatus driftless_instance_set_emitter_on(DriftlessInstance* instance, uint32_t emitter, bool on) {
    return guarded(
        [&] { DRIFTLESS_GIVEN(instance).change().setEmitterOn(instance->checkedEmitter(emitter), on); });
}

DriftlessStatus driftless_instance_set_rate_multiplier(DriftlessInstance* instance, double multiplier) {
    return guarded([&] {
        DRIFTLESS_GIVEN(instance).change().setRateMultiplier(
            within(multiplier, 0, highestMultiplier, "multiplier"));
    });
}

DriftlessStatus driftless_instance_set_quality(DriftlessInstance* instance, double quality) {
    return guarded(
        [&] { DRIFTLESS_GIVEN(instance).change().setQuality(within(quality, lowestQuality, 1, "quality")); });
}

DriftlessStatus driftless_instance_burst(DriftlessInstance* instance, uint32_t emitter, uint32_t count) {
    return guarded([&] {
        const std::size_t index = DRIFTLESS_GIVEN(instance).checkedEmitter(emitter);
        within(count, 0, largestBurst, "count");
        instance->change().burst(index, count);
    });
}

DriftlessStatus driftless_instance_set_tint(DriftlessInstance* instance, double red, double green,
                                            double blue, double alpha) {
    return guarded([&] {
        DRIFTLESS_GIVEN(instance).change().setTint(colorWithin(red, green, blue, alpha, highestMultiplier));
    });
}

DriftlessStatus driftless_instance_set_wind(DriftlessInstance* instance, double x, double y) {
    return guarded([&] {
        const Vec2 wind = vectorOf(x, y, DRIFTLESS_GIVEN(instance).game);
        require(instance->acceptsWind, "The options lack `acceptsWind`.", DRIFTLESS_ERROR_NOT_ENABLED);
        instance->change().setWind(wind);
    });
}

DriftlessStatus driftless_instance_set_number(DriftlessInstance* instance, uint32_t parameter, double value) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        assignParameter(self, parameter, ParameterType::Number, {{coordinate(value, "value")}});
    });
}

DriftlessStatus driftless_instance_set_color(DriftlessInstance* instance, uint32_t parameter, double red,
                                             double green, double blue, double alpha) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        assignParameter(self, parameter, ParameterType::Color,
                        numbersOf(colorWithin(red, green, blue, alpha, 1)));
    });
}

DriftlessStatus driftless_instance_set_point(DriftlessInstance* instance, uint32_t parameter, double x,
                                             double y) {
    return guarded([&] {
        DriftlessInstance& self = DRIFTLESS_GIVEN(instance);
        assignParameter(self, parameter, ParameterType::Point, numbersOf(vectorOf(x, y, self.game)));
    });
}

DriftlessStatus driftless_instance_set_switch(DriftlessInstance* instance, uint32_t parameter, bool on) {
    return guarded([&] {
        assignParameter(DRIFTLESS_GIVEN(instance), parameter, ParameterType::Switch, Numbers::ofSwitch(on));
    });
}

DriftlessStatus driftless_instance_set_variant(DriftlessInstance* instance, const char* name) {
    return guarded([&] {
        const std::vector<Variant>& variants = DRIFTLESS_GIVEN(instance).simulation.effect().variants;
        std::optional<std::size_t> variant;
        if (name != nullptr)
            variant = indexOfName(variants, name, "No variant has the `name` \"");
        instance->change().setVariant(variant);
    });
}
