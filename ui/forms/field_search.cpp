#include "ui/forms/field_search.h"

#include "ui/style/wording.h"

namespace driftless {
namespace {

/// In a sentence, "rate" should not find "accelerates". Chinese has no spaces, so any character starts a
/// word.
bool hasWordStarting(const QString& sentence, const QString& start) {
    for (qsizetype at = 0; (at = sentence.indexOf(start, at, Qt::CaseInsensitive)) >= 0; ++at)
        if (at == 0 || sentence[at - 1].script() != QChar::Script_Latin)
            return true;
    return false;
}

} // namespace

FieldSearch::FieldSearch(const QString& text, bool readsGroupHelp)
    : words_(text.simplified().split(u' ', Qt::SkipEmptyParts)), active_(!words_.empty()),
      readsGroupHelp_(readsGroupHelp) {}

FieldSearch FieldSearch::inside(const Field& field) const {
    if (words_.empty())
        return *this;
    QStringList names{translated(field.label), toQString(field.key)};
    for (const Choice& choice : field.choices)
        names << translated(choice.label);
    const QString help = readsGroupHelp_ || !field.isNested() ? translated(field.help) : QString();
    const QString text = names.join(u' ');
    FieldSearch rest = *this;
    rest.words_.removeIf([&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) || hasWordStarting(help, word);
    });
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
