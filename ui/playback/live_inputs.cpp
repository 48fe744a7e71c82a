#include "ui/playback/live_inputs.h"

#include "core/effect/groups.h"
#include "core/effect/track_values.h"
#include "core/effect/variant_values.h"
#include "ui/document/document.h"

namespace driftless {
namespace {

/// The item that had this name before an edit, which may have renamed it. Null if it is gone.
template <typename Item>
const Item* successorOf(const std::string& name, const std::vector<Item>& before,
                        const std::vector<Item>& after) {
    if (const Item* same = findNamed(after, name))
        return same;
    const Item* old = findNamed(before, name);
    return old != nullptr && before.size() == after.size()
               ? &after[static_cast<std::size_t>(old - before.data())]
               : nullptr;
}

} // namespace

LiveInputs::LiveInputs(const Document& document) : document_(document), effect_(document.sharedEffect()) {
    connect(&document, &Document::changed, this, &LiveInputs::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        effect_ = document_.sharedEffect();
        variant_.clear();
        values_.clear();
    });
}

void LiveInputs::followDocument() {
    const std::shared_ptr<const Effect> before = std::exchange(effect_, document_.sharedEffect());
    const Variant* oldVariant = findNamed(before->variants, variant_);
    const Variant* newVariant = successorOf(variant_, before->variants, effect_->variants);
    variant_ = newVariant != nullptr ? newVariant->name : std::string();
    for (const auto& [name, value] : std::exchange(values_, {})) {
        const Parameter& old = *findNamed(before->parameters, name);
        const Parameter* now = successorOf(name, before->parameters, effect_->parameters);
        if (now != nullptr && now->type == old.type &&
            valueInVariant(*now, newVariant) == valueInVariant(old, oldVariant))
            values_[now->name] = *acceptedBy(*now, value);
    }
}

std::optional<std::size_t> LiveInputs::variant() const {
    const Variant* found = findNamed(effect_->variants, variant_);
    return found != nullptr ? std::optional(static_cast<std::size_t>(found - effect_->variants.data()))
                            : std::nullopt;
}

void LiveInputs::pickVariant(std::optional<std::size_t> variant) {
    variant_ = variant ? effect_->variants[*variant].name : std::string();
    values_.clear();
    emit variantPicked();
    emit valueChanged();
}

Numbers LiveInputs::value(std::size_t parameter) const {
    const auto found = values_.find(effect_->parameters[parameter].name);
    return found != values_.end() ? found->second : restingValue(parameter);
}

Numbers LiveInputs::restingValue(std::size_t parameter) const {
    return valueInVariant(effect_->parameters[parameter], findNamed(effect_->variants, variant_));
}

void LiveInputs::setValue(std::size_t parameter, const Numbers& value) {
    const std::optional<Numbers> accepted = acceptedBy(effect_->parameters[parameter], value);
    if (!accepted || *accepted == this->value(parameter))
        return;
    values_[effect_->parameters[parameter].name] = *accepted;
    emit valueChanged();
}

Script LiveInputs::script() const {
    Script script{.variant = variant()};
    for (const auto& [name, value] : values_)
        script.changes.push_back({0, *indexOfParameter(effect_->parameters, name), value});
    return script;
}

} // namespace driftless
