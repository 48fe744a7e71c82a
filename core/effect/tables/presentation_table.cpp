#include "core/effect/pixel_palette.h"
#include "core/effect/presentation.h"
#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

Table pixelArtTable() {
    Rows<PixelArt> rows;
    rows.add<&PixelArt::snap>("snap", msg("Snap to pixels"),
                              msg("Puts each sprite on whole pixels, so that it does not shimmer."));
    rows.add<&PixelArt::colors>("colors", msg("Colors"),
                                msg("How many colors are chosen from all the frames."))
        .within(2, 255)
        .when(+[](const PixelArt& it) { return it.palette.empty(); });
    rows.add<&PixelArt::palette>("palette", msg("Palette"), msg("Your own colors, each as #rrggbb."))
        .maxItems(mostPaletteColors);
    rows.add<&PixelArt::alphaThreshold>("alphaThreshold", msg("Alpha threshold"),
                                        msg("A pixel is opaque from this alpha on, and empty below it."))
        .within(0.01, 1);
    rows.add<&PixelArt::outline>("outline", msg("Outline"), msg("A line of one pixel around the shapes."))
        .nullMeans(msg("None"));
    return std::move(rows.table);
}

} // namespace

Table backgroundTable() {
    Rows<Background> rows;
    rows.add<&Background::type>("type", msg("Type"), msg("The kind of background."))
        .choices({{"theme", msg("Theme")},
                  {"color", msg("Color")},
                  {"checkerboard", msg("Checkerboard")},
                  {"image", msg("Image")}});
    rows.add<&Background::color>("color", msg("Color"), msg("The color of the background."))
        .onlyFor(BackgroundType::Color, BackgroundType::Image);
    rows.add<&Background::image>("image", msg("Image"),
                                 msg("A picture centered on the origin, at the effect's pixels per meter."))
        .role(FieldRole::ImagePath)
        .onlyFor(BackgroundType::Image);
    return std::move(rows.table);
}

Table exportSettingsTable() {
    const auto isSheet = +[](const ExportSettings& it) { return it.format == ExportFormat::Sheet; };
    const auto byHand = +[](const ExportSettings& it) { return it.framing == Framing::Manual; };
    Rows<ExportSettings> rows;
    rows.add<&ExportSettings::format>("format", msg("Format"), msg("The kind of file to write."))
        .choices({{"sheet", msg("Sprite sheet")},
                  {"sequence", msg("PNG sequence")},
                  {"gif", msg("Animated GIF")},
                  {"webp", msg("Animated WebP")}});
    rows.add<&ExportSettings::start>("start", msg("Start"), msg("The time of the first frame."))
        .unit(units::seconds)
        .within(0, 3600);
    rows.add<&ExportSettings::length>(
            "length", msg("Length"),
            msg("The time that the frames cover. Auto is a cycle, or all of a one-shot effect."))
        .unit(units::seconds)
        .within(0.001, 3600);
    rows.add<&ExportSettings::frameRate>("frameRate", msg("Frame rate"), msg("Frames a second."))
        .unit(units::framesPerSecond)
        .within(0.01, 1000)
        .step(1)
        .when(+[](const ExportSettings& it) { return !it.frames; });
    rows.add<&ExportSettings::frames>("frames", msg("Frames"),
                                      msg("A fixed number of frames. Auto follows the frame rate."))
        .within(1, 100000);
    rows.add<&ExportSettings::width>("width", msg("Width"), msg("The width of a frame."))
        .unit(units::pixels)
        .within(1, limits::textureSide);
    rows.add<&ExportSettings::height>("height", msg("Height"), msg("The height of a frame."))
        .unit(units::pixels)
        .within(1, limits::textureSide);
    rows.add<&ExportSettings::columns>("columns", msg("Columns"),
                                       msg("Frames in each row of the sheet. Auto makes it about square."))
        .within(1, 100000)
        .when(isSheet);
    rows.add<&ExportSettings::padding>("padding", msg("Padding"), msg("Empty pixels between frames."))
        .unit(units::pixels)
        .within(0, 256)
        .when(isSheet);
    rows.add<&ExportSettings::powerOfTwo>("powerOfTwo", msg("Power of two"),
                                          msg("Rounds the sheet's sides up to powers of two."))
        .when(isSheet);
    rows.add<&ExportSettings::framing>("framing", msg("Framing"),
                                       msg("Which part of the world the frames show."))
        .choices({{"fit", msg("Fit the effect")}, {"manual", msg("By hand")}});
    rows.add<&ExportSettings::viewMin>("viewMin", msg("View min"), msg("The bottom left corner of the view."))
        .unit(units::meters)
        .when(byHand);
    rows.add<&ExportSettings::viewMax>("viewMax", msg("View max"), msg("The top right corner of the view."))
        .unit(units::meters)
        .when(byHand);
    rows.add<&ExportSettings::supersampling>("supersampling", msg("Supersampling"),
                                             msg("Draws this many times larger each way, then averages."))
        .within(1, 8);
    rows.add<&ExportSettings::blurSamples>("blurSamples", msg("Motion blur"),
                                           msg("Moments averaged into each frame; 1 is no blur."))
        .within(1, 64);
    rows.add<&ExportSettings::shutter>("shutter", msg("Shutter"),
                                       msg("The share of a frame's time that the blur covers."))
        .within(0, 1)
        .when(+[](const ExportSettings& it) { return it.blurSamples > 1; });
    rows.add<&ExportSettings::background>("background", msg("Background"), msg("A color behind the effect."))
        .nullMeans(msg("Transparent"));
    rows.add<&ExportSettings::alpha>("alpha", msg("Alpha"),
                                     msg("Whether colors are stored multiplied by their alpha."))
        .choices({{"straight", msg("Straight")}, {"premultiplied", msg("Premultiplied")}});
    rows.add<&ExportSettings::pixelArt>("pixelArt", msg("Pixel art"),
                                        msg("Few colors, hard alpha and an outline."))
        .nested(pixelArtTable());
    return std::move(rows.table);
}

} // namespace driftless
