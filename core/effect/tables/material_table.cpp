#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table erosionTable() {
    Rows<Erosion> rows{ReadTime::Drawing};
    rows.add<&Erosion::amount>("amount", msg("Amount"),
                               msg("How much is eaten away over life: 0 is whole and 1 is gone."))
        .within(0, 1);
    rows.add<&Erosion::along>("along", msg("More at the tail"),
                              msg("Added to the amount toward the tail of a trail, a ribbon or an arc."))
        .within(-1, 1)
        .advanced();
    rows.add<&Erosion::source>(
            "source", msg("Source"),
            msg("What is eaten, from its lowest value on: noise, or a channel of the texture."))
        .choices({{"noise", msg("Noise")},
                  {"gray", msg("Gray")},
                  {"alpha", msg("Alpha")},
                  {"red", msg("Red")},
                  {"green", msg("Green")},
                  {"blue", msg("Blue")}});
    rows.add<&Erosion::noiseScale>("noiseScale", msg("Noise scale"),
                                   msg("Higher makes more and smaller holes."))
        .within(0.05, 32)
        .when(+[](const Erosion& it) { return it.source == ErosionSource::Noise; });
    rows.add<&Erosion::softness>("softness", msg("Softness"),
                                 msg("How gradually the edge fades. 0 is a hard cut."))
        .within(0, 1);
    rows.add<&Erosion::edgeWidth>("edgeWidth", msg("Edge width"), msg("How far the edge's color reaches in."))
        .within(0, 1);
    rows.add<&Erosion::edgeColor>("edgeColor", msg("Edge color"), msg("The color along the eaten edge."))
        .when(+[](const Erosion& it) { return it.edgeWidth > 0; });
    return std::move(rows.table);
}

Table gradientMapTable() {
    Rows<GradientMap> rows;
    rows.add<&GradientMap::colors>(
        "colors", msg("Colors"), msg("The color of each gray of the picture, from dark or faint to white."));
    rows.add<&GradientMap::bands>(
            "bands", msg("Bands"),
            msg("Cuts the grays into this many hard steps, for a toon look. 0 is smooth."))
        .within(0, 32);
    rows.add<&GradientMap::shift>("shift", msg("Shift over life"),
                                  msg("Added to the gray, so that a falling curve cools the picture."))
        .within(-1, 1);
    rows.add<&GradientMap::keepAlpha>(
        "keepAlpha", msg("Keep alpha"),
        msg("Turn this off to let the gradient's alpha alone make the outline."));
    return std::move(rows.table);
}

Table glowTable() {
    Rows<Glow> rows{ReadTime::Drawing};
    rows.add<&Glow::radius>("radius", msg("Radius"),
                            msg("How far the halo reaches, as a share of the picture's side."))
        .within(0.02, 1)
        .read(ReadTime::Once);
    rows.add<&Glow::strength>("strength", msg("Strength"), msg("How dense the halo is.")).within(0, 16);
    rows.add<&Glow::color>("color", msg("Color"), msg("The halo's color. The particle's own multiplies it."));
    return std::move(rows.table);
}

Table flowTable() {
    Rows<Flow> rows{ReadTime::Drawing};
    rows.add<&Flow::scroll>("scroll", msg("Scroll"),
                            msg("How many pictures pass in a second, to the right and upward."))
        .unit(units::perSecond)
        .within(-1000, 1000)
        .read(ReadTime::Once);
    rows.add<&Flow::tiling>("tiling", msg("Tiling"), msg("How often the picture repeats each way."))
        .within(0.01, 256);
    rows.add<&Flow::warp>("warp", msg("Warp"),
                          msg("How far noise pushes the picture about, as a share of its side."))
        .within(0, 1);
    rows.add<&Flow::warpScale>("warpScale", msg("Warp scale"), msg("Higher makes finer ripples."))
        .within(0.05, 32)
        .when(+[](const Flow& it) { return it.warp > 0; });
    rows.add<&Flow::warpScroll>("warpScroll", msg("Warp scroll"), msg("How fast the ripples travel."))
        .unit(units::perSecond)
        .within(-1000, 1000)
        .read(ReadTime::Once)
        .when(+[](const Flow& it) { return it.warp > 0; });
    return std::move(rows.table);
}

} // namespace

Table materialTable() {
    Rows<Material> rows{ReadTime::Drawing};
    rows.add<&Material::intensity>(
            "intensity", msg("Intensity"),
            msg("Multiplies the light. Above 1, faint parts fill in and the core burns toward white."))
        .within(0, 16);
    rows.add<&Material::intensityOverLife>("intensityOverLife", msg("Intensity over life"),
                                           msg("Multiplies the intensity over a particle's life."))
        .within(0, 16);
    rows.add<&Material::additive>("additive", msg("Additive over life"),
                                  msg("Slides the blend from normal (0) to additive (1)."))
        .within(0, 1)
        .nullMeans(msg("As the blend says"));
    rows.add<&Material::erosion>("erosion", msg("Erosion"),
                                 msg("Eats the picture away over a particle's life."))
        .nested(erosionTable());
    rows.add<&Material::gradientMap>("gradientMap", msg("Gradient map"),
                                     msg("Colors a gray picture through a gradient."))
        .nested(gradientMapTable());
    rows.add<&Material::glow>("glow", msg("Glow"), msg("A soft halo from the picture's own shape."))
        .nested(glowTable());
    rows.add<&Material::flow>("flow", msg("Flow"), msg("Scrolls, repeats and warps the picture."))
        .nested(flowTable());
    rows.add<&Material::mask>("mask", msg("Mask"),
                              msg("A second picture, which stays in place and cuts the first to its shape."))
        .nested(pictureTable());
    return std::move(rows.table);
}

} // namespace driftless
