#pragma once

#include "core/effect/shared_list.h"

#include <cstdint>
#include <string>

namespace driftless {

/// Something in an effect file that is no part of the effect, and that a save writes back: a comment, or an
/// unknown key with its value.
struct Annotation {
    /// Where it stands, seen from the value that it belongs to.
    enum class Place : std::uint8_t {
        Before,
        After, ///< on the same line
        Start, ///< on the line of the opening bracket
        End    ///< before the closing bracket
    };

    std::string text;       ///< as it was written
    std::string unknownKey; ///< in quotes; empty for a comment
    Place place = Place::Before;
    std::string fieldKey; ///< empty if it belongs to the struct as a whole
    /// Within a value such as a curve: which of how many entries it belongs to. 0 of 0 is the whole value.
    std::uint32_t entry = 0;
    std::uint32_t entries = 0;

    bool operator==(const Annotation&) const = default;
};

/// Every definition struct holds its own, so that they are moved, copied and deleted with it.
using Annotations = SharedList<Annotation>;

} // namespace driftless
