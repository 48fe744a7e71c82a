#include "ui/forms/field_search.h"

#include "ui/style/wording.h"

#include <map>
#include <set>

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

/// What other tools, and people who come from them, call the fields of this key.
QString synonymsOf(std::string_view key) {
    static const std::map<std::string_view, Text> synonyms{
        {"acceleration", msg("gravity falling force")},
        {"arrival", msg("homing seek magnet")},
        {"blend", msg("glow")},
        {"bursts", msg("explosion one-shot")},
        {"capacity", msg("maximum limit amount")},
        {"color", msg("colour ramp")},
        {"count", msg("amount quantity")},
        {"direction", msg("angle aim")},
        {"drag", msg("damping friction resistance")},
        {"flipbook", msg("spritesheet sheet atlas animation")},
        {"lifetime", msg("duration lifespan")},
        {"opacity", msg("alpha transparency fade")},
        {"position", msg("location translation")},
        {"prewarm", msg("warmup preroll preprocess")},
        {"rate", msg("spawn frequency amount")},
        {"restitution", msg("bounciness elasticity")},
        {"rotation", msg("angle orientation")},
        {"size", msg("scale width diameter")},
        {"speed", msg("velocity")},
        {"spin", msg("angular velocity torque")},
        {"spread", msg("cone angle scatter")},
        {"texture", msg("image picture bitmap")}};
    const auto found = synonyms.find(key);
    return found == synonyms.end() ? QString()
                                   : toQString(found->second.english) + u' ' + translated(found->second);
}

} // namespace

bool isEditedElsewhere(const Field& field) {
    static const std::set<std::string_view> lists{"tracks", "parameters", "variants",
                                                  "values", "groups",     "paths"};
    return field.kind == FieldKind::Numbers || (field.kind == FieldKind::List && lists.contains(field.key));
}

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
    const QString synonyms = synonymsOf(field.key);
    FieldSearch rest = *this;
    rest.words_.removeIf([&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive) || hasWordStarting(help, word) ||
               hasWordStarting(synonyms, word);
    });
    return rest;
}

bool FieldSearch::findsInTable(const Field& field) const {
    if (isEditedElsewhere(field))
        return false;
    const FieldSearch rest = inside(field);
    return rest.words_.empty() ||
           std::ranges::any_of(field.table, [&](const Field& inner) { return rest.findsInTable(inner); });
}

bool FieldSearch::finds(const ConstNode& owner, const Field& field) const {
    if (!owner.matters(field) || isEditedElsewhere(field))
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
