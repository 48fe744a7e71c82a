#pragma once

#include "core/effect/field.h"

#include <QString>

class QMenu;

namespace driftless {

struct LibraryEntry {
    QString name;
    Value value; ///< a curve or a gradient
};

/// Adds the entries to a menu as a grid of pictures. Clicking one closes the menu and calls `choose`.
void addLibraryGrid(QMenu& menu, const std::vector<LibraryEntry>& entries,
                    const std::function<void(const Value&)>& choose);

} // namespace driftless
