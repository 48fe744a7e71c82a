#include "ui/preview/effect_fitter.h"

#include "core/effect/groups.h"
#include "core/render/framing.h"

namespace driftless {
namespace {

Bounds boundsToShow(const Effect& effect, Worker::Link& link) {
    Bounds bounds = showcaseBounds(effect, [&link](double) { return !link.isObsolete(); });
    for (const Emitter& emitter : effect.emitters)
        bounds.include(standingOf(effect, emitter.group).pose.point(emitter.position));
    return bounds;
}

} // namespace

void EffectFitter::find(std::shared_ptr<const Effect> effect, std::function<void(const Bounds&)> found) {
    busy_ = true;
    worker_.run(
        [this, search = ++search_, effect = std::move(effect), found = std::move(found)](Worker::Link& link) {
            Bounds bounds;
            try {
                bounds = boundsToShow(*effect, link);
            } catch (const std::exception&) {
                // The view stays as it is, and playback says what is wrong.
            }
            link.post([this, search, bounds, found] {
                if (search != search_)
                    return;
                busy_ = false;
                found(bounds);
            });
        });
}

void EffectFitter::cancel() {
    ++search_;
    busy_ = false;
}

} // namespace driftless
