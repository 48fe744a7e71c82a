#include "core/effect/flipbook.h"
#include "core/effect/strip_segments.h"
#include "core/effect/tables/row.h"
#include "core/effect/tables/tables.h"

namespace driftless {
namespace {

std::vector<Choice> blendChoices() {
    return {{"normal", msg("Normal")},
            {"additive", msg("Additive")},
            {"multiply", msg("Multiply")},
            {"screen", msg("Screen")}};
}

/// Keeps the products of a look's numbers within a float.
constexpr double largest = 1e9;

Table lifeValueTable(ReadTime read, Unit unit, double min, double max, double leastFactor = 0) {
    Rows<LifeValue> rows{read};
    rows.add<&LifeValue::start>("start", msg("Start"), msg("The value at birth."))
        .unit(unit)
        .within(min, max);
    rows.add<&LifeValue::end>("end", msg("End"),
                              msg("The value at death, drawn independently. Auto keeps the start value."))
        .unit(unit)
        .within(min, max);
    rows.add<&LifeValue::ease>("ease", msg("Ease"),
                               msg("The way from the start value (0) to the end value (1)."))
        .within(-largest, largest)
        .when(+[](const LifeValue& it) { return it.end.has_value(); });
    rows.add<&LifeValue::curve>("curve", msg("Over life"),
                                msg("Multiplies the value over a particle's life."))
        .within(leastFactor, largest);
    rows.add<&LifeValue::altCurve>("altCurve", msg("Second curve"),
                                   msg("Each particle takes a random blend of the two curves."))
        .within(leastFactor, largest)
        .nullMeans(msg("None"))
        .advanced();
    return std::move(rows.table);
}

Table colorVarianceTable() {
    Rows<ColorVariance> rows{ReadTime::Drawing};
    rows.add<&ColorVariance::start>("start", msg("At birth"),
                                    msg("How far each channel may differ either way at birth."));
    rows.add<&ColorVariance::end>("end", msg("At death"),
                                  msg("How far each channel may differ either way at death."));
    rows.add<&ColorVariance::overshoot>(
        "overshoot", msg("Overshoot"),
        msg("Lets a channel be drawn past 0 or 1, so that it stays at that limit for part of the life."));
    return std::move(rows.table);
}

Table flipbookTable() {
    Rows<Flipbook> rows;
    rows.add<&Flipbook::columns>("columns", msg("Columns"), msg("Frames across the texture."))
        .within(1, 1024);
    rows.add<&Flipbook::rows>("rows", msg("Rows"), msg("Frames down the texture.")).within(1, 1024);
    rows.add<&Flipbook::frames>("frames", msg("Frames"),
                                msg("How many of the cells are used. Auto is all of them."))
        .within(1, 1024 * 1024);
    rows.add<&Flipbook::animations>("animations", msg("Animations"),
                                    msg("Splits the frames into this many animations of equal length. Each "
                                        "particle plays one at random."))
        .within(1, 1024 * 1024)
        .when(+[](const Flipbook& it) { return it.mode != FlipbookMode::Random; });
    rows.add<&Flipbook::mode>("mode", msg("Play"), msg("How a particle's frame is chosen."))
        .choices({{"life", msg("Once over life")},
                  {"frameRate", msg("At a frame rate")},
                  {"random", msg("One random frame")}});
    rows.add<&Flipbook::frameRate>("frameRate", msg("Frame rate"), msg("Frames a second."))
        .unit(units::perSecond)
        .within(0, 1e4)
        .step(1)
        .when(+[](const Flipbook& it) { return it.mode == FlipbookMode::FrameRate; });
    rows.add<&Flipbook::loop>("loop", msg("Loop"),
                              msg("Starts over after the last frame, in place of holding it."))
        .when(+[](const Flipbook& it) { return it.mode != FlipbookMode::Random; });
    rows.add<&Flipbook::randomStart>("randomStart", msg("Random start"),
                                     msg("Starts each particle on a random frame."))
        .when(+[](const Flipbook& it) { return it.mode != FlipbookMode::Random; });
    rows.add<&Flipbook::blendFrames>("blendFrames", msg("Blend frames"),
                                     msg("Fades each frame into the next."))
        .when(+[](const Flipbook& it) { return it.mode != FlipbookMode::Random; });
    return std::move(rows.table);
}

Table arcTable() {
    Rows<Arc> rows{ReadTime::Drawing};
    rows.add<&Arc::thickness>("thickness", msg("Thickness"),
                              msg("How far the band reaches inward, as a share of the radius."))
        .within(0, 1);
    rows.add<&Arc::thicknessOverLife>("thicknessOverLife", msg("Thickness over life"),
                                      msg("Multiplies the thickness over a particle's life."))
        .within(0, 1000);
    rows.add<&Arc::thicknessAlong>("thicknessAlong", msg("Thickness along"),
                                   msg("Multiplies the thickness from the head to the tail."))
        .within(0, 1000);
    rows.add<&Arc::colorAlong>("colorAlong", msg("Color along"), msg("The color from the head to the tail."));
    rows.add<&Arc::sweep>(
            "sweep", msg("Sweep"),
            msg("The angle that it covers, counterclockwise from the sprite's right. 360 is a ring."))
        .unit(units::degrees)
        .within(-720, 720);
    rows.add<&Arc::head>("head", msg("Head over life"), msg("How much of the sweep the head has covered."))
        .within(0, 1);
    rows.add<&Arc::tail>("tail", msg("Tail over life"), msg("How much of the sweep the tail has covered."))
        .within(0, 1);
    return std::move(rows.table);
}

template <typename Strip>
Table stripTable() {
    Rows<Strip> rows{ReadTime::Drawing};
    rows.template add<&Strip::width>("width", msg("Width"), msg("The width where the curve is 1."))
        .unit(units::meters)
        .atLeast(0)
        .step(0.005);
    rows.template add<&Strip::widthAlong>("widthAlong", msg("Width along"),
                                          msg("Multiplies the width from the head to the tail."))
        .atLeast(0);
    rows.template add<&Strip::colorAlong>("colorAlong", msg("Color along"),
                                          msg("The color from the head to the tail."));
    rows.template add<&Strip::inheritColor>("inheritColor", msg("Particle's color"),
                                            msg("Multiplies the color by the particle's own."));
    rows.template add<&Strip::sprite>("sprite", msg("Sprite"),
                                      msg("A built-in picture, laid from the head to the tail."))
        .choices(spriteChoices())
        .when(+[](const Strip& it) { return it.texture.empty(); });
    rows.template add<&Strip::texture>("texture", msg("Texture"),
                                       msg("An image file, in place of the sprite."))
        .role(FieldRole::ImagePath);
    rows.template add<&Strip::tileLength>(
            "tileLength", msg("Tile length"),
            msg("Repeats the picture at this length, in place of stretching it."))
        .unit(units::meters)
        .above(0)
        .nullMeans(msg("Stretch"));
    rows.template add<&Strip::blend>("blend", msg("Blend"), msg("How it combines with what is behind it."))
        .choices(blendChoices())
        .when(+[](const Strip& it) { return !it.material || !it.material->additive; });
    rows.template add<&Strip::material>("material", msg("Material"),
                                        msg("Erosion, a gradient map, glow and flow."))
        .nested(materialTable());
    return std::move(rows.table);
}

Table trailTable() {
    Rows<Trail> rows;
    rows.add<&Trail::length>("length", msg("Length"), msg("How far back in time the trail reaches."))
        .unit(units::seconds)
        .within(0, 3600)
        .read(ReadTime::Drawing);
    rows.add<&Trail::segments>("segments", msg("Segments"), msg("More make a curved trail smoother."))
        .within(1, mostSegmentsOfTrail);
    rows.add<&Trail::runOut>("runOut", msg("Run out"),
                             msg("The trail shortens after its particle has died, in place of vanishing."))
        .advanced();
    const Table shared = stripTable<Trail>();
    rows.table.insert(rows.table.end(), shared.begin(), shared.end());
    return std::move(rows.table);
}

} // namespace

Table lookTable() {
    Rows<Look> rows{ReadTime::Drawing};
    rows.add<&Look::sprite>("sprite", msg("Sprite"), msg("A built-in picture."))
        .choices(spriteChoices())
        .when(+[](const Look& it) { return it.texture.empty(); });
    rows.add<&Look::texture>(
            "texture", msg("Texture"),
            msg("An image file, in place of the sprite. The path is relative to the effect's file."))
        .role(FieldRole::ImagePath);
    rows.add<&Look::blend>("blend", msg("Blend"),
                           msg("How particles combine with what is behind them. Additive glows."))
        .choices(blendChoices())
        .when(+[](const Look& it) { return !it.material || !it.material->additive; });
    rows.add<&Look::color>("color", msg("Color"), msg("The color over a particle's life."));
    rows.add<&Look::altColor>("altColor", msg("Second color"),
                              msg("Each particle takes a random blend of the two gradients."))
        .nullMeans(msg("None"))
        .advanced();
    rows.add<&Look::randomTint>("randomTint", msg("Random tint"),
                                msg("Each particle is tinted by one random point of this gradient."))
        .nullMeans(msg("None"))
        .advanced();
    rows.add<&Look::tint>("tint", msg("Tint"), msg("Multiplies the color of all particles.")).advanced();
    rows.add<&Look::brightness>("brightness", msg("Brightness"), msg("Multiplies red, green and blue."))
        .within(0, 1000)
        .advanced();
    rows.add<&Look::scale>("scale", msg("Scale"),
                           msg("Multiplies the size of all live particles, with their trails and ribbons."))
        .within(0, largest)
        .advanced();
    rows.add<&Look::birthScale>("birthScale", msg("Scale at birth"),
                                msg("Like the scale, but a particle keeps the one that it was born with."))
        .within(0, largest)
        .read(ReadTime::Birth)
        .advanced();
    rows.add<&Look::aspect>("aspect", msg("Aspect"), msg("Height over width."))
        .within(0, largest)
        .when(+[](const Look& it) { return !it.height; });
    rows.add<&Look::rotationOffset>(
            "rotationOffset", msg("Rotation offset"),
            msg("An angle drawn at birth and added to the rotation, which then acts as a turn from there."))
        .unit(units::degrees)
        .within(-largest, largest)
        .advanced()
        .when(+[](const Look& it) { return it.align != Alignment::Velocity; })
        .read(ReadTime::Birth);
    rows.add<&Look::spin>("spin", msg("Spin"), msg("How fast a sprite turns, counterclockwise."))
        .unit(units::degreesPerSecond)
        .within(-largest, largest)
        .read(ReadTime::Birth);
    rows.add<&Look::spinAcceleration>("spinAcceleration", msg("Spin acceleration"),
                                      msg("How fast the spin changes."))
        .unit(units::degreesPerSecondSquared)
        .within(-largest, largest)
        .advanced()
        .read(ReadTime::Birth);
    rows.add<&Look::align>("align", msg("Align"), msg("Points the sprite's right side along the motion."))
        .choices({{"none", msg("None")},
                  {"velocity", msg("Along the velocity")},
                  {"launch", msg("Along the launch")}});
    rows.add<&Look::stretch>("stretch", msg("Stretch"),
                             msg("Lengthens a sprite by the distance that it flies in this time."))
        .unit(units::seconds)
        .within(0, 3600)
        .step(0.002)
        .when(+[](const Look& it) { return it.align == Alignment::Velocity; });
    rows.add<&Look::pivot>("pivot", msg("Pivot"),
                           msg("The point of the sprite that sits on the particle, from bottom left (0, 0) "
                               "to top right (1, 1)."))
        .within(-100, 100)
        .advanced();
    rows.add<&Look::flipChance>(
            "flipChance", msg("Random flips"),
            msg("The chance that a sprite is mirrored left to right (x) and top to bottom (y)."))
        .within(0, 1)
        .read(ReadTime::Once)
        .advanced();
    rows.add<&Look::mirrorBelowZero>(
            "mirrorBelowZero", msg("Mirror below 0"),
            msg("A negative size or height mirrors the sprite, in place of hiding it, as when a coin turns."))
        .advanced();
    rows.add<&Look::filter>("filter", msg("Filter"), msg("Nearest keeps pixel art crisp."))
        .choices({{"linear", msg("Smooth")}, {"nearest", msg("Nearest")}})
        .advanced();
    rows.add<&Look::order>("order", msg("Order"), msg("Which particles cover the others."))
        .choices({{"newestOnTop", msg("Newest on top")}, {"oldestOnTop", msg("Oldest on top")}})
        .advanced();
    rows.add<&Look::showSprite>("showSprite", msg("Draw sprites"),
                                msg("Turn this off to draw only the trail or the ribbon."))
        .advanced();
    rows.add<&Look::size>("size", msg("Size"),
                          msg("The width of a sprite. At 0 it is hidden, and below 0 too unless it mirrors."))
        .nested(lifeValueTable(ReadTime::Birth, units::meters, -largest, largest));
    rows.add<&Look::height>("height", msg("Separate height"),
                            msg("The height of a sprite, in place of the aspect."))
        .nested(lifeValueTable(ReadTime::Birth, units::meters, -largest, largest));
    rows.add<&Look::opacity>("opacity", msg("Opacity"), msg("Multiplies the color's alpha."))
        .nested(lifeValueTable(ReadTime::Drawing, {}, 0, 1));
    rows.add<&Look::rotation>("rotation", msg("Rotation"), msg("The angle of a sprite, counterclockwise."))
        .nested(lifeValueTable(ReadTime::Birth, units::degrees, -largest, largest, -largest));
    rows.add<&Look::colorVariance>("colorVariance", msg("Color variance"),
                                   msg("Varies each channel of the color at random."))
        .nested(colorVarianceTable());
    rows.add<&Look::otherPictures>("otherPictures", msg("Other pictures"),
                                   msg("Each particle draws the first picture or one of these, at random."))
        .nested(pictureTable())
        .maxItems(mostPictures - 1);
    rows.add<&Look::material>("material", msg("Material"), msg("Erosion, a gradient map, glow and flow."))
        .nested(materialTable());
    rows.add<&Look::arc>("arc", msg("Ring or arc"),
                         msg("A band around each particle, in place of its sprite."))
        .nested(arcTable());
    rows.add<&Look::flipbook>("flipbook", msg("Flipbook"), msg("Plays a texture that is a grid of frames."))
        .nested(flipbookTable());
    rows.add<&Look::trail>("trail", msg("Trail"), msg("A streak behind each particle, along its real path."))
        .nested(trailTable());
    rows.add<&Look::ribbon>("ribbon", msg("Ribbon"),
                            msg("One band through all particles, from the newest to the oldest."))
        .nested(stripTable<StripLook>());
    return std::move(rows.table);
}

} // namespace driftless
