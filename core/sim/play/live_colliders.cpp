#include "core/sim/play/live_colliders.h"

#include <algorithm>

namespace driftless {
namespace {

/// A host's glide ends just after the frame does, whatever the rounding. So the next one follows without a
/// stop.
Nanos nanosOfGlide(double seconds) {
    return seconds > 0 ? nanosOf(seconds) + 2 : 0;
}

/// The same for a host that does not say how long its frames are, and whose frames are uneven.
Nanos guessGlide(Nanos sinceLastMove) {
    constexpr Nanos longestFrame = nanosPerSecond / 4;
    return sinceLastMove <= longestFrame ? sinceLastMove + sinceLastMove / 4 : nanosPerSecond / 30;
}

/// m/s: a collider that would have to be faster than this to glide to its new place is taken for another one.
constexpr double fastestGuess = 50;

std::size_t roomFor(std::size_t colliders, std::size_t points) {
    return 4 * colliders + 2 * points;
}

void show(ColliderLayer& layer, const ColliderSet& set, Nanos now) {
    layer.set = set.empty() ? nullptr : &set;
    layer.glide = set.glideSeconds() > 0 ? GlideTime{now, now + nanosOf(set.glideSeconds())} : GlideTime{};
}

} // namespace

SharedColliders::SharedColliders(std::size_t mostColliders, std::size_t mostPoints)
    : colliders_(mostColliders, roomFor(mostColliders, mostPoints)) {
    colliders_.clear();
}

bool SharedColliders::moveTo(std::span<const ColliderOutline> outlines, double seconds) {
    if (!colliders_.canHold(outlines))
        return false;
    justMoved_ = colliders_.moveTo(outlines, {secondsOf(nanosOfGlide(seconds))});
    return true;
}

LiveColliders::LiveColliders(const CompiledEffect& effect, const SimulationOptions& options,
                             ColliderLayers& layers)
    : compiled_(effect), effect_(effect.played), layers_(layers) {
    for (std::size_t index = 0; index < placementCount; ++index) {
        layers[index].placement = layerOf(index).placement = static_cast<Placement>(index);
        show(layers[index], effect.stillColliders[index], 0);
        std::size_t count = 0;
        std::size_t parts = 0;
        for (const Collider& collider : effect_.colliders) {
            if (!collider.enabled || compiled_.standsStill(collider) ||
                placementOf(collider) != layers[index].placement)
                continue;
            ++count;
            parts += partCountOf(outlineOf(collider, 0));
            followPoints_ |= followsPoint(collider.tracks, effect_.parameters);
        }
        outlines_.reserve(count);
        if (count > 0)
            moving_[index].emplace(count, parts);
    }
    if (options.hostColliders)
        moving_[hostLayer].emplace(*options.hostColliders,
                                   roomFor(*options.hostColliders, options.hostColliderPoints));
    layerOf(hostLayer).owner = ColliderOwner::Instance;
    layers[sharedLayer].owner = ColliderOwner::SharedSet;
}

Placement LiveColliders::placementOf(const Collider& collider) const {
    return followsPoint(collider.tracks, effect_.parameters) ? Placement::World : collider.placement;
}

void LiveColliders::clearHosts() {
    if (moving_[hostLayer])
        moving_[hostLayer]->clear();
    layerOf(hostLayer).set = nullptr;
}

void LiveColliders::rewind() {
    stopArrived(never);
    lastMoved_.fill(-nanosPerSecond);
    for (std::size_t index = 0; index < placementCount; ++index) {
        if (moving_[index])
            moving_[index]->clear();
        layerOf(index).set = nullptr;
    }
}

bool LiveColliders::move(std::size_t moving, std::span<const ColliderOutline> outlines, Nanos now,
                         std::optional<Nanos> arrival, double size) {
    ColliderLayer& layer = layerOf(moving);
    const Nanos since = now - std::exchange(lastMoved_[moving], now);
    const Nanos unfinished = std::max<Nanos>(0, layer.glide.arrival - now);
    const double seconds = secondsOf(arrival ? *arrival - now : since > 0 ? guessGlide(since) : unfinished);
    const ColliderGlide glide{seconds, secondsOf(unfinished),
                              arrival ? std::nullopt : std::optional(fastestGuess * size * seconds)};
    if (!moving_[moving]->moveTo(outlines, glide))
        return false;
    show(layer, moving_[moving]->present(), now);
    return true;
}

bool LiveColliders::moveHosts(std::span<const ColliderOutline> outlines, Nanos now,
                              std::optional<double> seconds, double size) {
    return move(hostLayer, outlines, now,
                seconds ? std::optional(now + nanosOfGlide(*seconds)) : std::nullopt, std::max(1.0, size));
}

bool LiveColliders::moveDriven(Placement placement, const Pose& instance, Nanos now,
                               std::optional<Nanos> arrival) {
    const auto moving = static_cast<std::size_t>(placement);
    if (!moving_[moving])
        return false;
    outlines_.clear();
    for (std::size_t index = 0; index < effect_.colliders.size(); ++index) {
        const Collider& collider = effect_.colliders[index];
        if (!collider.enabled || compiled_.standsStill(collider) || placementOf(collider) != placement)
            continue;
        ColliderOutline& outline = outlines_.emplace_back(compiled_.outlineAt(index));
        if (placement != collider.placement)
            outline.pose = placed(instance, collider.placement) * outline.pose;
    }
    return move(moving, outlines_, now, arrival, placement == Placement::World ? instance.size() : 1);
}

void LiveColliders::share(std::shared_ptr<const SharedColliders> shared) {
    if (shared == shared_)
        return;
    shared_ = std::move(shared);
    seen_ = unknown;
}

void LiveColliders::followShared(Nanos now, ColliderLayers& before) {
    ColliderLayer& layer = layers_[sharedLayer];
    const std::uint64_t generation = shared_ ? shared_->colliders_.generation() : 0;
    const bool sawTheLast = seen_ != unknown && generation == seen_ + 1;
    if (!sawTheLast)
        before[sharedLayer] = {.glide = {never, never}};
    seen_ = generation;
    seenFingerprint_ = shared_ ? shared_->colliders_.fingerprint() : 0;
    layer.set = nullptr;
    if (shared_)
        show(layer, shared_->colliders_.present(), now);
    if (!shared_ || !(sawTheLast || shared_->justMoved_))
        layer.glide = {};
}

Nanos LiveColliders::nextStop() const {
    Nanos next = never;
    for (const ColliderLayer& layer : layers_)
        if (layer.glide.isOn())
            next = std::min(next, layer.glide.arrival);
    return next;
}

void LiveColliders::stopArrived(Nanos now) {
    for (ColliderLayer& layer : layers_)
        if (layer.glide.arrival <= now)
            layer.glide = {};
}

bool LiveColliders::transfer(StateStream& stream) {
    for (std::size_t index = 0; index < moving_.size(); ++index) {
        if (!moving_[index])
            continue;
        stream(*moving_[index], layerOf(index).glide, lastMoved_[index]);
        stream.require(lastMoved_[index] >= -nanosPerSecond && lastMoved_[index] <= never);
        layerOf(index).set = moving_[index]->present().empty() ? nullptr : &moving_[index]->present();
    }
    stream(seenFingerprint_, layers_[sharedLayer].glide);
    if (!stream.reads())
        return true;
    const bool isSame = seenFingerprint_ == (shared_ ? shared_->colliders_.fingerprint() : 0);
    seen_ = !isSame ? unknown : shared_ ? shared_->colliders_.generation() : 0;
    const bool shows = isSame && shared_ && !shared_->colliders_.present().empty();
    layers_[sharedLayer].set = shows ? &shared_->colliders_.present() : nullptr;
    return isSame;
}

std::size_t LiveColliders::bytes() const {
    std::size_t bytes = 0;
    for (const std::optional<MovingColliders>& moving : moving_)
        bytes += moving ? moving->bytes() : 0;
    return bytes;
}

} // namespace driftless
