#include "ui/forms/form_edits.h"

#include "core/effect/edits.h"
#include "core/effect/track_values.h"
#include "core/effect/validate.h"
#include "core/math/random.h"
#include "ui/document/item_grouping.h"
#include "ui/forms/parameter_edits.h"
#include "ui/forms/picture_edits.h"
#include "ui/shapes/mask_setups.h"
#include "ui/style/wording.h"
#include "ui/widgets/number_text.h"

namespace driftless {
namespace {

void fitSizeToMask(Shape& shape, const std::vector<std::string>& before) {
    const auto aspectOf = [](const std::vector<std::string>& rows) {
        return rows.empty() || rows.front().empty()
                   ? 1
                   : static_cast<double>(rows.size()) / static_cast<double>(rows.front().size());
    };
    if (aspectOf(shape.mask) != aspectOf(before))
        shape.size.y = roundedToDigits(shape.size.x * aspectOf(shape.mask), 6);
}

void setUpBurst(std::vector<Burst>& bursts, double duration) {
    if (bursts.size() < 2)
        return;
    const Burst last = bursts[bursts.size() - 2];
    const double later = roundedToDigits(std::min(last.time + 0.5, mix(last.time, duration, 0.5)), 6);
    bursts.back() = {later < duration ? later : last.time, last.count};
}

/// Takes an emitter that only others set off, or makes one.
void setUpChild(Effect& effect, std::size_t parentIndex) {
    Emitter& parent = effect.emitters[parentIndex];
    Child& child = parent.children.back();
    child.on = parent.body                                            ? ChildTrigger::Merge
               : parent.collision.response != CollisionResponse::None ? ChildTrigger::Collision
                                                                      : ChildTrigger::Death;
    for (const Emitter& other : effect.emitters) {
        const Emission& own = other.emission;
        const bool idle = own.rate == 0 && own.perMeter == 0 && own.minAlive == 0 && own.bursts.empty();
        child.emitter = other.name;
        if (idle && std::ranges::count(parent.children, other.name, &Child::emitter) == 1 &&
            !hasErrors(validate(effect)))
            return;
    }
    Emitter made;
    made.name = child.emitter =
        unusedEmitterName(effect, toStdString(translated(Message{msg("{0} child"), {parent.name}})));
    made.seed = seedFromName(made.name);
    made.lifetime = {0.3, 0.6};
    made.motion.speed = {0.3, 1};
    made.motion.spread = 360;
    made.look.blend = parent.look.blend;
    made.look.size.start = 0.06;
    made.look.opacity.curve = Curve::line(1, 0);
    child.count = 3;
    effect.emitters.push_back(std::move(made));
}

/// The first of the effect's paths, or else a new circle.
bool isRoundSprite(BuiltinSprite sprite) {
    using enum BuiltinSprite;
    return sprite == SoftDisc || sprite == Glow || sprite == Disc || sprite == Ring;
}

std::string nameOfSomePath(Effect& effect) {
    if (effect.paths.empty())
        effect.paths.push_back(
            {.type = CurvedPathType::Circle, .name = toStdString(translated(msg("Circle")))});
    return effect.paths.front().name;
}

void setParameterField(Effect& effect, const Located<Node>& target, const Value& value) {
    const std::size_t index = *indexOfParameter(
        effect.parameters, std::get<std::string>(target.owner.get(*target.owner.find("name"))));
    if (target.field->key == "name")
        return renameParameter(effect, index, std::get<std::string>(value));
    if (target.field->key == "type")
        return retypeParameter(effect, index, static_cast<ParameterType>(std::get<ChoiceIndex>(value).index));
    target.owner.set(*target.field, value);
    holdWithinRange(effect, index);
}

void setEmitterField(Effect& effect, std::size_t index, const Located<Node>& target, const Value& value,
                     const std::filesystem::path& folder) {
    if (target.field->key == "name")
        return renameEmitter(effect, index, std::get<std::string>(value));
    Emitter& emitter = effect.emitters[index];
    const Emitter before = emitter;
    target.owner.set(*target.field, value);
    followPictures(emitter.look, before.look, folder);
    if (target.field->role == FieldRole::Mask)
        fitSizeToMask(emitter.shape, before.shape.mask);
    followShapeChange(effect, index, before.shape);
    if (emitter.shape.type == ShapeType::Path && emitter.shape.path.empty())
        emitter.shape.path = nameOfSomePath(effect);
}

} // namespace

void setFieldValue(Effect& effect, const std::string& path, const Value& value,
                   const std::filesystem::path& folder) {
    const std::optional<Located<Node>> target = editFieldAt(effect, path);
    if (!target)
        return;
    if (const Selection item = Selection::containing(path);
        (item.kind == ItemKind::Group || item.kind == ItemKind::Path) && path == item.path() + ".name")
        return renameWithReferences(effect, item, std::get<std::string>(value));
    const auto& [node, field] = *target;
    if (path.starts_with("parameters["))
        return setParameterField(effect, *target, value);
    if (const std::optional<std::size_t> owner = indexOfItem(effect.emitters, node.item()))
        setEmitterField(effect, *owner, *target, value, folder);
    else
        node.set(*field, value);
    if (field->key == "type" || (field->read != ReadTime::Once && !canBeTracked(*field, value)))
        dropIdleTracks(effect, path);
}

void addBlock(Effect& effect, const std::string& path, const std::filesystem::path& folder) {
    const std::optional<Located<Node>> target = editFieldAt(effect, path);
    if (!target)
        return;
    target->owner.insert(*target->field, target->owner.count(*target->field));
    const std::optional<std::size_t> owner = indexOfItem(effect.emitters, target->owner.item());
    if (!owner)
        return;
    Emitter& emitter = effect.emitters[*owner];
    const std::string_view key = target->field->key;
    if (key == "bursts") {
        setUpBurst(emitter.emission.bursts, effect.duration);
    } else if (key == "children") {
        setUpChild(effect, *owner);
    } else if (key == "height") {
        LifeValue& height = emitter.look.height.emplace(emitter.look.size);
        height.annotations = {};
        const auto scaled = [&](Range range) {
            return Range(range.min * emitter.look.aspect, range.max * emitter.look.aspect);
        };
        height.start = scaled(height.start);
        if (height.end)
            height.end = scaled(*height.end);
    } else if (key == "flipbook") {
        Look before = emitter.look;
        before.flipbook.reset();
        followPictures(emitter.look, before, folder);
    } else if (key == "arc" && isRoundSprite(emitter.look.sprite)) {
        // It fades at both ends, which would leave a gap in the ring.
        emitter.look.sprite = BuiltinSprite::Beam;
    } else if (key == "ride") {
        emitter.ride->path = nameOfSomePath(effect);
    } else if (key == "follow") {
        emitter.motion.follow->path = nameOfSomePath(effect);
    } else if (key == "body" && !effect.gravity) {
        effect.gravity.emplace();
    }
}

void removeBlock(Effect& effect, const std::string& path, std::size_t index,
                 const std::filesystem::path& folder) {
    const std::optional<Located<Node>> target = editFieldAt(effect, path);
    if (!target || index >= target->owner.count(*target->field))
        return;
    const std::optional<std::size_t> owner = indexOfItem(effect.emitters, target->owner.item());
    const Look before = owner ? effect.emitters[*owner].look : Look();
    target->owner.erase(*target->field, index);
    if (owner)
        followPictures(effect.emitters[*owner].look, before, folder);
    if (target->field->kind == FieldKind::Optional)
        dropIdleTracks(effect, path);
}

} // namespace driftless
