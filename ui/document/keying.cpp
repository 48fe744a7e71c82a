#include "ui/document/keying.h"

#include "core/effect/driven_properties.h"
#include "ui/document/tracked_property.h"
#include "ui/style/wording.h"

#include <algorithm>
#include <cmath>

namespace driftless {
namespace {

bool hasTimeKeys(const std::vector<Track>& tracks) {
    return std::ranges::any_of(
        tracks, [](const Track& track) { return track.parameter.empty() && track.mode == TrackMode::Set; });
}

template <typename Owner>
bool anyHasTimeKeys(const std::vector<Owner>& owners) {
    return std::ranges::any_of(owners, [](const Owner& owner) { return hasTimeKeys(owner.tracks); });
}

void poseAtTime(Effect& effect, double seconds) {
    forEachTrackOwner(effect, [&](const TrackOwner& owner) {
        for (const Track& track : owner.tracks)
            if (const std::optional<Located<Node>> place = targetOf(effect, owner.path, track))
                place->owner.set(*place->field,
                                 TrackedProperty{owner.path, track.property}.valueAt(effect, seconds));
    });
}

/// Takes the pose out of an effect that was posed and then changed, and keeps the changes as keys.
struct KeyTaker {
    const Effect& own;
    const Effect& posed;
    Effect& edited;
    double seconds;
    bool records;
    bool hasSetKey = false;

    template <typename Item>
    void takeList(std::vector<Item> Effect::*list, const std::string& name) {
        for (std::size_t index = 0; index < std::min((own.*list).size(), (edited.*list).size()); ++index) {
            if ((edited.*list)[index] == (posed.*list)[index])
                (edited.*list)[index] = (own.*list)[index];
            else
                takeStruct(name + '[' + std::to_string(index) + ']');
        }
    }

    void takeStruct(const std::string& path) {
        const std::optional<ConstNode> before = nodeAt(posed, path);
        const std::optional<ConstNode> after = nodeAt(edited, path);
        if (!before || !after)
            return;
        for (const Field& field : before->fields()) {
            if (field.key == "tracks" || !before->has(field) || !after->has(field))
                continue;
            for (std::size_t index = 0; field.isNested() && index < before->count(field); ++index)
                takeStruct(pathOf(path, field, index));
            if (field.read != ReadTime::Once)
                takeValue(pathOf(path, field), before->get(field));
        }
    }

    void takeValue(const std::string& path, const Value& shown) {
        const TrackedProperty property = *TrackedProperty::at(path);
        const auto [node, field] = *editFieldAt(edited, path);
        const Value value = node.get(*field);
        const bool starts = records && value != shown && property.replacingTrack(edited) == nullptr;
        if ((!starts && !property.isKeyed(own)) || !canBeTracked(*field, value) ||
            !canBeTracked(*field, shown))
            return;
        node.set(*field, fieldAt(own, path)->owner.get(*field));
        if (value == shown)
            return;
        // One key alone would be no motion.
        if (starts)
            property.setKeyAt(edited, 0, shown);
        property.setKeyAt(edited, seconds, value);
        hasSetKey = true;
    }
};

} // namespace

Keying::Keying(Document& document) : QObject(&document), document_(document) {
    connect(&document, &Document::replaced, this, [this] { setRecording(false); });
}

Keying& Keying::of(Document& document) {
    auto* known = document.findChild<Keying*>(QString(), Qt::FindDirectChildrenOnly);
    return known != nullptr ? *known : *new Keying(document);
}

void Keying::setClock(double clock) {
    if (std::exchange(clock_, clock) != clock)
        emit clockChanged();
}

double Keying::seconds() const {
    const Effect& effect = document_.effect();
    const double played = clock_ + effect.prewarm;
    // The clock is rounded to nanoseconds, which must not put a cycle's start into the cycle before.
    const double cycles = effect.loop ? std::floor((played + 1e-9) / effect.duration) : 0;
    return std::max(0.0, played - cycles * effect.duration);
}

void Keying::setRecording(bool recording) {
    if (std::exchange(recording_, recording) != recording)
        emit recordingChanged(recording);
}

bool Keying::hasKeyedProperties() const {
    const Effect& effect = document_.effect();
    const auto inParts = [](const Emitter& emitter) {
        return anyHasTimeKeys(emitter.emission.bursts) || anyHasTimeKeys(emitter.children);
    };
    return anyHasTimeKeys(effect.emitters) || anyHasTimeKeys(effect.colliders) ||
           anyHasTimeKeys(effect.fields) || anyHasTimeKeys(effect.groups) ||
           std::ranges::any_of(effect.emitters, inParts);
}

std::shared_ptr<const Effect> Keying::posedEffect() const {
    if (!hasKeyedProperties())
        return document_.sharedEffect();
    auto posed = std::make_shared<Effect>(document_.effect());
    poseAtTime(*posed, seconds());
    return posed;
}

Document::Change Keying::withKeys(Document::Change change) {
    if (!recording_ && !hasKeyedProperties())
        return change;
    return [this, change = std::move(change)](Effect& effect) {
        const Effect own = effect;
        poseAtTime(effect, seconds());
        const Effect posed = effect;
        change(effect);
        KeyTaker taker{own, posed, effect, seconds(), recording_};
        taker.takeList(&Effect::emitters, "emitters");
        taker.takeList(&Effect::colliders, "colliders");
        taker.takeList(&Effect::fields, "fields");
        taker.takeList(&Effect::groups, "groups");
        if (taker.hasSetKey)
            emit keyEdited();
    };
}

Problems Keying::toggleKeys(const std::vector<std::string>& paths) {
    emit keyEdited();
    const bool removes = TrackedProperty::at(paths.back())->hasKeyAt(document_.effect(), seconds());
    const QString label = translated(fieldAt(document_.effect(), paths.back())->field->label);
    return document_.edit(
        (removes ? tr("Remove Key of %1") : tr("Add Key to %1")).arg(label), [&](Effect& effect) {
            for (const std::string& path : paths) {
                const std::optional<TrackedProperty> property = TrackedProperty::at(path);
                if (property && removes)
                    property->removeKeyAt(effect, seconds());
                else if (property && property->canHaveKeys(effect))
                    property->setKeyAt(effect, seconds(), property->valueAt(effect, seconds()));
            }
        });
}

} // namespace driftless
