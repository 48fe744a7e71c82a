#pragma once

#include "core/format/json_document.h"
#include "core/render/image.h"

// The JSON sprite sheets that pixi effects take frames from.

namespace driftless {

/// The entry of the frame with this name, in a sheet of either the hash or the array layout.
std::optional<JsonValue> findSheetFrame(JsonValue sheet, std::string_view name);

/// Its `meta.scale`: how large the frames are, against the art that they were made from.
double sheetScale(JsonValue sheet);

/// The frame at its full size, before it was trimmed or turned. Nothing if its numbers do not fit the image.
std::optional<Image> cutSheetFrame(const Image& sheet, JsonValue frame);

} // namespace driftless
