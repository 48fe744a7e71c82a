#include "ui/forms/form_item.h"

#include "ui/style/wording.h"

namespace driftless {

bool FormContext::wants(const std::string& path) const {
    return wantedPath == path || wantedPath.starts_with(path + '.') || wantedPath.starts_with(path + '[');
}

QString FormContext::warningAt(const std::string& path) const {
    const auto found = std::ranges::find(warnings, path, &Problem::path);
    return found == warnings.end() ? QString() : translated(*found);
}

bool differsFromDefault(const ConstNode& owner, const Field& field) {
    if (!owner.matters(field))
        return false;
    if (!field.isNested())
        return owner.get(field) != owner.defaultOf(field);
    if (field.kind != FieldKind::Object)
        return owner.count(field) > 0;
    const ConstNode child = owner.child(field);
    return std::ranges::any_of(field.table,
                               [&](const Field& inner) { return differsFromDefault(child, inner); });
}

QString explanationOf(const Problems& errors, const std::string& path, const Effect& effect) {
    if (errors.empty())
        return {};
    const auto own = std::ranges::find(errors, path, &Problem::path);
    const Problem& error = own != errors.end() ? *own : errors.front();
    const std::optional<Located<ConstNode>> other = fieldAt(effect, error.path);
    if (own != errors.end() || !other)
        return translated(error);
    return ValueEditor::tr("%1: %2").arg(translated(other->field->label), translated(error));
}

} // namespace driftless
