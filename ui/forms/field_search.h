#pragma once

#include "core/effect/node.h"

#include <QStringList>

namespace driftless {

/// Whether forms leave the field to the outline, the timeline, the preview or the Parameters panel.
bool isEditedElsewhere(const Field& field);

/// Finds fields by words in their labels, keys, synonyms, choices and help, and in the labels of the groups
/// that they are in.
class FieldSearch {
public:
    FieldSearch() = default;
    FieldSearch(const QString& text, bool readsGroupHelp);

    bool isActive() const { return active_; }
    /// Whether the field, or anything in it, has all the words. A block that is switched off is found by what
    /// it would hold.
    bool finds(const ConstNode& owner, const Field& field) const;
    /// The search for what is inside a nested field, without the words that its name has answered.
    FieldSearch inside(const Field& field) const;

    bool operator==(const FieldSearch&) const = default;

private:
    bool findsInTable(const Field& field) const;

    QStringList words_;
    bool active_ = false;
    bool readsGroupHelp_ = false;
};

} // namespace driftless
