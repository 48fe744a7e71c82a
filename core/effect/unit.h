#pragma once

#include <string_view>

namespace driftless {

/// A unit, with the powers by which a value in it changes when a whole effect is scaled or retimed.
struct Unit {
    std::string_view symbol;
    int lengthPower = 0;
    int timePower = 0;

    bool operator==(const Unit&) const = default;
};

namespace units {
constexpr Unit meters{"m", 1, 0};
constexpr Unit seconds{"s", 0, 1};
constexpr Unit kilograms{"kg"};
constexpr Unit degrees{"°"};
constexpr Unit pixels{"px"};
constexpr Unit pixelsPerMeter{"px/m"};
constexpr Unit framesPerSecond{"fps"};
constexpr Unit hertz{"Hz", 0, -1};
constexpr Unit perSecond{"/s", 0, -1};
constexpr Unit perMeter{"/m", -1, 0};
constexpr Unit metersPerSecond{"m/s", 1, -1};
constexpr Unit metersPerSecondSquared{"m/s²", 1, -2};
constexpr Unit degreesPerSecond{"°/s", 0, -1};
constexpr Unit degreesPerSecondSquared{"°/s²", 0, -2};
constexpr Unit gravitationalConstant{"m³/(kg·s²)", 3, -2};
} // namespace units

} // namespace driftless
