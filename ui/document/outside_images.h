#pragma once

#include "core/exchange/output/image_copies.h"

class QWidget;

namespace driftless {

class Document;

/// Asks before the document's images are copied from outside its folder, and gives those to leave out;
/// nothing if it was canceled. An untitled effect's folder is `store`, where imports and presets keep their
/// images.
std::optional<RealFiles> confirmOutsideImages(QWidget* parent, const Document& document,
                                              const std::filesystem::path& store);

} // namespace driftless
