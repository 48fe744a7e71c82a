#pragma once

#include "core/effect/field.h"

#include <span>

// What tracks make of a value. Everything here is a pure function, and allocates only where it returns a
// list.

namespace driftless {

/// A value of any kind that a track can drive. The parts that the kind lacks mean nothing.
using Parts = std::array<double, 4>;

/// At a step there are two values: the one that was arrived at, and the one that it goes on from.
enum class JumpSide : std::uint8_t { Before, After };

/// Times closer than this round to the same nanosecond, or to neighbors.
constexpr double halfNanosecond = 0.5e-9;

Parts partsOf(const Value& value);
/// As a track of this mode gives it to a property of this kind.
Parts partsOf(const Numbers& numbers, FieldKind kind, TrackMode mode);
/// In the field's kind, within its limits, and whole if it must be.
Value valueOf(const Parts& parts, const Field& field);
/// The form of a key for this value.
Numbers numbersOf(const Value& value);
inline Vec2 pointOf(const Numbers& value) {
    return {value.parts[0], value.parts[value.count == 1 ? 0 : 1]};
}
std::size_t partCountOf(FieldKind kind);
/// What a track of this mode makes of `value`.
Parts combined(Parts value, const Parts& driven, TrackMode mode);

/// The default of a parameter whose file gives none.
Numbers usualValueOf(ParameterType type);
/// The value as the parameter takes it, within its range. Nothing if it has another form or is not finite.
std::optional<Numbers> acceptedBy(const Parameter& parameter, const Numbers& value);
std::optional<std::size_t> indexOfParameter(std::span<const Parameter> parameters, std::string_view name);

/// The way from one key to the next, as a share from 0 to 1.
CurvePiece easeBetween(const TrackKey& from, const TrackKey& to);
/// How many keys lie before `at`. Those within half a nanosecond count only on the side `After`.
std::size_t keysBefore(std::span<const TrackKey> keys, double at, JumpSide side);
/// The keys are held before the first and after the last. There is at least one.
Parts keyedValue(const Track& track, FieldKind kind, double at, JumpSide side = JumpSide::After);
/// The keys of a single number, as pieces that cover `window`.
std::vector<CurvePiece> piecesWithin(const Track& track, Range window);
/// A track by time that gives the curve's values over `window`.
Track trackOfCurve(std::string property, TrackMode mode, const Curve& curve, Range window);

} // namespace driftless
