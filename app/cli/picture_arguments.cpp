#include "app/cli/picture_arguments.h"

#include "core/effect/limits.h"

#include <cmath>

namespace driftless {

std::optional<Color> parseColor(const std::string& text) {
    if (text == "black")
        return Color{0, 0, 0, 1};
    return text == "white" ? Color() : colorFromHex(text.starts_with('#') ? text : '#' + text);
}

Argument PictureArguments::declareSize(Arguments& arguments) {
    return arguments.custom(
        "--size", "WxH",
        "a width and a height from 1 to " + std::to_string(limits::textureSide) + ", such as 256x256",
        [this](const std::string& text) { return parseSize(text); }, "The size of a frame in pixels");
}

Argument PictureArguments::declareView(Arguments& arguments) {
    return arguments.custom(
        "--view", "X0,Y0,X1,Y1", "the bottom left corner and then the top right one, such as -2,0,2,4",
        [this](const std::string& text) { return parseView(text); },
        "The rectangle of the world to show, in meters");
}

void PictureArguments::declareStyle(Arguments& arguments) {
    arguments.custom(
        "--background", "COLOR", "'#rrggbb', '#rrggbbaa', black, white or none",
        [this](const std::string& text) { return parseBackground(text); },
        "A color behind the effect: '#rrggbb', '#rrggbbaa', black, white or none");
    arguments.integer("--supersample", supersampling_, 1, 8,
                      "Draw this many times larger each way, then average");
    arguments.choice("--alpha", alpha_, {"straight", "premultiplied"}, "How colors are stored");
}

bool PictureArguments::parseSize(const std::string& text) {
    const auto sides = parseNumbers(text, 'x');
    const auto isSide = [](double side) {
        return side >= 1 && side <= limits::textureSide && side == std::floor(side);
    };
    if (!sides || sides->size() != 2 || !std::all_of(sides->begin(), sides->end(), isSide))
        return false;
    size_ = Vec2{sides->front(), sides->back()};
    return true;
}

bool PictureArguments::parseView(const std::string& text) {
    const auto edges = parseNumbers(text, ',');
    if (!edges || edges->size() != 4)
        return false;
    view_ = Bounds{{(*edges)[0], (*edges)[1]}, {(*edges)[2], (*edges)[3]}};
    return view_->size().x > 0 && view_->size().y > 0 && isFinite(view_->size());
}

bool PictureArguments::parseBackground(const std::string& text) {
    hasBackground_ = true;
    background_ = parseColor(text);
    return background_ || text == "none";
}

void PictureArguments::applyTo(ExportSettings& settings) const {
    if (size_) {
        settings.width = std::llround(size_->x);
        settings.height = std::llround(size_->y);
    }
    if (view_) {
        settings.framing = Framing::Manual;
        settings.viewMin = view_->min;
        settings.viewMax = view_->max;
    }
    if (hasBackground_)
        settings.background = background_;
    settings.supersampling = supersampling_.value_or(settings.supersampling);
    if (!alpha_.empty())
        settings.alpha = alpha_ == "straight" ? AlphaMode::Straight : AlphaMode::Premultiplied;
}

} // namespace driftless
