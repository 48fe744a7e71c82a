#pragma once

#include "core/effect/effect.h"
#include "ui/document/selection.h"

// The clipboard holds an effect file as text, so it passes between windows, and the path of the item in it
// that is meant. The text of any effect file can be pasted too, and then all of it is meant.

namespace driftless {

class Document;

struct CopiedItem {
    Effect effect; ///< with absolute image paths
    Selection item;
};

void copySelectionToClipboard(const Document& document);
std::optional<CopiedItem> itemOnClipboard();

} // namespace driftless
