#pragma once

#include "core/effect/look.h"

namespace driftless {

/// Of one look, with its own.
constexpr std::size_t mostPictures = 16;

/// The look's own picture, and then its other ones.
std::vector<Picture> picturesOf(const Look& look);

/// How a built-in sprite plays where nothing says otherwise.
Flipbook flipbookOf(BuiltinSprite sprite);

/// A trail or a ribbon has no flipbook of its own, and no one life to play over, so a built-in one loops.
Flipbook flipbookOf(const StripLook& strip);

/// How one of a look's pictures plays, with the grid that holds for it, and a count of frames that fits.
Flipbook flipbookOf(const Look& look, const Picture& picture);

/// Whether a flipbook's columns and rows cut this picture. A built-in sprite knows its own, except that a
/// still one which is a look's only picture can be cut into pieces.
bool takesGrid(const Look& look, const Picture& picture);

} // namespace driftless
