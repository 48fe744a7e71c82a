#include "ui/inspector/field_search.h"

#include "ui/style/wording.h"

namespace driftless {

FieldSearch::FieldSearch(const QString& text, bool readsHelp)
    : words_(text.simplified().split(u' ', Qt::SkipEmptyParts)), active_(!words_.empty()),
      readsHelp_(readsHelp) {}

FieldSearch FieldSearch::inside(const Field& field) const {
    if (words_.empty())
        return *this;
    QStringList names{translated(field.label), toQString(field.key)};
    for (const Choice& choice : field.choices)
        names << translated(choice.label);
    if (readsHelp_)
        names << translated(field.help);
    const QString text = names.join(u' ');
    FieldSearch rest = *this;
    rest.words_.removeIf([&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    return rest;
}

bool FieldSearch::findsInTable(const Field& field) const {
    const FieldSearch rest = inside(field);
    return rest.words_.empty() ||
           std::ranges::any_of(field.table, [&](const Field& inner) { return rest.findsInTable(inner); });
}

bool FieldSearch::finds(const ConstNode& owner, const Field& field) const {
    if (!owner.matters(field))
        return false;
    if (!field.isNested() || owner.count(field) == 0)
        return findsInTable(field);
    const FieldSearch rest = inside(field);
    for (std::size_t index = 0; index < owner.count(field); ++index) {
        const ConstNode child = owner.child(field, index);
        if (std::ranges::any_of(field.table, [&](const Field& inner) { return rest.finds(child, inner); }))
            return true;
    }
    return false;
}

} // namespace driftless
