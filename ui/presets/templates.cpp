#include "ui/presets/templates.h"

#include "ui/document/new_items.h"
#include "ui/style/wording.h"

namespace driftless {
namespace {

Effect templateOf(std::initializer_list<EmitterRecipe> recipes, double duration, bool loops = true) {
    Effect effect{.duration = duration, .loop = loops};
    for (const EmitterRecipe recipe : recipes)
        addEmitter(effect, recipe);
    return effect;
}

Effect orbitsTemplate() {
    // With a prewarm, the trails show from the start.
    Effect effect{.duration = 30, .prewarm = 6};
    for (int body = 0; body < 4; ++body)
        addBody(effect);
    effect.gravity.value().look.trailLength = 6;
    return effect;
}

Preset asTemplate(Text name, Text description, Effect effect) {
    effect.category = toStdString(translated(msg("Templates")));
    effect.description = toStdString(translated(description));
    return {.name = translated(name), .effect = std::make_shared<const Effect>(std::move(effect))};
}

} // namespace

std::vector<Preset> effectTemplates() {
    using enum EmitterRecipe;
    return {
        asTemplate(msg("Stream"), msg("One emitter that never stops."), starterEffect()),
        asTemplate(msg("Impact"), msg("A flash, a ring and sparks that play once."),
                   templateOf({Sprite, Ring, Burst}, 1.5, false)),
        asTemplate(msg("Rising smoke"), msg("Large, soft sprites that grow and fade."),
                   templateOf({Smoke}, 4)),
        asTemplate(msg("Waving ribbon"), msg("Particles that are joined into one strip."),
                   templateOf({Ribbon}, 2)),
        asTemplate(msg("Orbits"), msg("Three bodies that circle a heavy one."), orbitsTemplate()),
        asTemplate(msg("Blank"), msg("Nothing yet. Add an emitter with the plus button of the outline."),
                   templateOf({}, 3)),
    };
}

} // namespace driftless
