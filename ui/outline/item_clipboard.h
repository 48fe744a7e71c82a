#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

// The clipboard holds an effect file as text, so it passes between windows, and the paths of the items in it
// that are meant. The text of any effect file can be pasted too, and then all of it is meant.

namespace driftless {

class Document;

struct CopiedItems {
    Effect effect; ///< with absolute image paths
    Selections items;
};

void copySelectionToClipboard(const Document& document);
std::optional<CopiedItems> itemsOnClipboard();

} // namespace driftless
