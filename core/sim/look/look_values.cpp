#include "core/sim/look/look_values.h"

namespace driftless {

double lookDraw(std::uint32_t key, LookChannel channel, std::uint32_t offset) {
    std::uint32_t bits = key + (static_cast<std::uint32_t>(channel) + offset) * lookChannelStride;
    bits = (bits ^ bits >> 16) * lookMixFirst;
    bits = (bits ^ bits >> 15) * lookMixSecond;
    return (bits >> 8) * 0x1p-24;
}

double lifeValueAt(const LifeValue& overLife, LookChannel channel, std::uint32_t key, double life) {
    const auto drawFrom = [&](Range range, std::uint32_t offset) {
        return std::max(range.at(lookDraw(key, channel, offset)), leastDrawOf(channel));
    };
    double value = drawFrom(overLife.start, 0);
    if (overLife.end)
        value = mix(value, drawFrom(*overLife.end, 1), overLife.ease.at(life));
    const double factor = overLife.curve.at(life);
    return value *
           (overLife.altCurve ? mix(factor, overLife.altCurve->at(life), lookDraw(key, channel, 2)) : factor);
}

LookRow lookDrawsOf(const Look& look, std::uint32_t key) {
    const auto drawFrom = [&](const std::optional<Range>& range, LookChannel channel,
                              std::uint32_t offset = 0) {
        return static_cast<float>(range.value_or(0).at(lookDraw(key, channel, offset)));
    };
    const LifeValue& height = look.height ? *look.height : look.size;
    using enum LookChannel;
    return {drawFrom(look.size.start, Size),
            drawFrom(look.size.end, Size, 1),
            drawFrom(height.start, Height),
            drawFrom(height.end, Height, 1),
            drawFrom(look.rotation.start, Rotation),
            drawFrom(look.rotation.end, Rotation, 1),
            drawFrom(look.spin, Spin),
            static_cast<float>(look.spinAcceleration)};
}

Color colorAt(const Look& look, std::uint32_t key, double life) {
    Color color = look.color.at(life);
    if (look.altColor)
        color = mix(color, look.altColor->at(life), lookDraw(key, LookChannel::ColorBlend));
    if (look.colorVariance) {
        const bool overshoots = look.colorVariance->overshoot;
        std::uint32_t offset = 0;
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            const auto shift = [&](double t, const Color& variance, LookChannel first) {
                const double base = look.color.at(t).*channel;
                const double drawn = variance.*channel * (2 * lookDraw(key, first, offset) - 1);
                return overshoots ? drawn : std::clamp(drawn, -base, 1 - base);
            };
            color.*channel += mix(shift(-1, look.colorVariance->start, LookChannel::StartVariance),
                                  shift(1, look.colorVariance->end, LookChannel::EndVariance), life);
            if (overshoots)
                color.*channel = std::clamp(color.*channel, 0.0, 1.0);
            ++offset;
        }
    }
    return look.randomTint ? color * look.randomTint->at(lookDraw(key, LookChannel::Tint)) : color;
}

} // namespace driftless
