#pragma once

#include "core/effect/groups.h"
#include "ui/document/tracked_property.h"

// Edits of parameters, and the tracks by which they are first made to drive a property.

namespace driftless {

/// `wanted`, or with a number after it if an item has that name.
template <typename Item>
std::string freeNameAmong(const std::vector<Item>& items, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; findNamed(items, name) != nullptr; ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

/// With a free name, and a default that can be seen.
Parameter newParameter(const Effect& effect, ParameterType type);
/// Named after the property. A color or a point starts as the property is now.
Parameter newParameterFor(const Effect& effect, const TrackedProperty& property, ParameterType type);

/// Drops the variants' values for it, and the tracks that the new type cannot drive.
void retypeParameter(Effect& effect, std::size_t index, ParameterType type);
/// Moves its default and the variants' values into its range.
void holdWithinRange(Effect& effect, std::size_t index);

/// The types that can drive the field, the likeliest first.
std::vector<ParameterType> typesThatDrive(const Field& field);
/// The likeliest first. `mayReplace` is false while another track replaces the value.
std::vector<TrackMode> modesThatDrive(const Field& field, const Value& own, ParameterType type,
                                      bool mayReplace);
/// The values from which a number or a switch can run.
Range sourceRangeOf(const Parameter& parameter);
/// Keys that leave the value as it is at the parameter's default, and within its limits at both ends.
std::vector<TrackKey> suggestedKeys(const Field& field, const Value& own, const Parameter& parameter,
                                    TrackMode mode);

} // namespace driftless
