#pragma once

#include "core/render/image.h"

#include <string_view>

// A camera stores its pixels as the sensor lay, and notes how to turn them. EXIF and TIFF number the eight
// ways alike, and 1 is upright.

namespace driftless {

/// Starts the EXIF data in a JPEG file. Other formats may leave it out.
constexpr std::string_view exifMark{"Exif\0\0", 6};

/// 1 if the data gives none.
int exifOrientation(std::string_view exif);

/// Turns and mirrors the image as a viewer would. One without pixels gets the right size.
Image upright(Image stored, int orientation);

} // namespace driftless
