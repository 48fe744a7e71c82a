#include "ui/shapes/mask_recipe.h"

#include "core/effect/tables/row.h"

namespace driftless {
namespace {

Table makeMaskRecipeTable() {
    const auto isText = +[](const MaskRecipe& it) { return it.source == MaskSource::Text; };
    const auto isImage = +[](const MaskRecipe& it) { return it.source == MaskSource::Image; };
    Rows<MaskRecipe> rows;
    rows.add<&MaskRecipe::source>("source", msg("Made of"),
                                  msg("The effect keeps only the pixels, so a game needs no font or file."))
        .choices({{"text", msg("Text")}, {"image", msg("An image")}});
    rows.add<&MaskRecipe::bold>("bold", msg("Bold"), msg("Thick strokes hold more particles.")).when(isText);
    rows.add<&MaskRecipe::size>("size", msg("Font size"),
                                msg("A larger size gives finer letters, of more particles."))
        .unit(units::pixels)
        .within(4, 512)
        .when(isText);
    rows.add<&MaskRecipe::coloring>("coloring", msg("Coloring"),
                                    msg("Words and letters take the colors of the stops in turn."))
        .choices({{"single", msg("One color")},
                  {"word", msg("Word by word")},
                  {"letter", msg("Letter by letter")},
                  {"across", msg("From left to right")},
                  {"down", msg("From top to bottom")}})
        .when(isText);
    rows.add<&MaskRecipe::color>("color", msg("Color"), msg("White leaves the color to the emitter's look."))
        .when(+[](const MaskRecipe& it) {
            return it.source == MaskSource::Text && it.coloring == Coloring::Single;
        });
    rows.add<&MaskRecipe::colors>("colors", msg("Colors"),
                                  msg("Words and letters take the colors of the stops in turn."))
        .when(+[](const MaskRecipe& it) {
            return it.source == MaskSource::Text && it.coloring != Coloring::Single;
        });
    rows.add<&MaskRecipe::threshold>("threshold", msg("Threshold"),
                                     msg("How opaque a pixel must be to emit. In an image with no "
                                         "transparency, how much it must differ from the background."))
        .within(0, 1)
        .when(isImage);
    rows.add<&MaskRecipe::side>("side", msg("Detail"),
                                msg("A larger image is shrunk to this many pixels each way."))
        .unit(units::pixels)
        .within(1, limits::maskSide)
        .when(isImage);
    rows.add<&MaskRecipe::keepsColors>("keepsColors", msg("Keep the colors"),
                                       msg("Each particle takes its pixel's color, out of at most 62."))
        .when(isImage);
    rows.add<&MaskRecipe::width>("width", msg("Width"), msg("The height follows from it."))
        .unit(units::meters)
        .above(0);
    rows.add<&MaskRecipe::coversPixels>(
        "coversPixels", msg("Fill each pixel"),
        msg("Replaces the emission and the look by one burst of white squares, one on each pixel."));
    return std::move(rows.table);
}

} // namespace

const Table& maskRecipeTable() {
    static const Table table = makeMaskRecipeTable();
    return table;
}

} // namespace driftless
