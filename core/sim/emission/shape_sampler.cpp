#include "core/sim/emission/shape_sampler.h"

#include "core/math/angle.h"

namespace driftless {
namespace {

enum ShapeChannel : std::uint64_t { Along, Across, Pixel, Heading, FirstTry };

Vec2 awayFromCenter(Vec2 offset, RandomKey key) {
    return offset == Vec2{} ? directionOf(360 * uniform(key, Heading)) : normalizedOr(offset, {0, 1});
}

/// By the even-odd rule, so an outline may cross itself.
bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    bool inside = false;
    for (std::size_t index = 1; index < outline.size(); ++index) {
        const Vec2 from = outline[index - 1];
        const Vec2 to = outline[index];
        if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
            inside = !inside;
    }
    return inside;
}

} // namespace

ShapeSampler::ShapeSampler(const Shape& shape) : shape_(shape) {
    if (shape.type == ShapeType::Polygon || shape.type == ShapeType::Polyline)
        setOutline(shape.points, shape.type == ShapeType::Polygon);
    if (shape.type == ShapeType::Mask) {
        for (const std::string& row : shape.mask)
            maskWidth_ = std::max(maskWidth_, row.size());
        for (std::size_t y = 0; y < shape.mask.size(); ++y)
            for (std::size_t x = 0; x < shape.mask[y].size(); ++x)
                if (shape.mask[y][x] != '.')
                    opaquePixels_.push_back(static_cast<std::uint32_t>(y * maskWidth_ + x));
        colors_.fill(~0U);
        for (std::size_t index = 0; index < shape.palette.size(); ++index)
            colors_[static_cast<unsigned char>(paletteLetters[index])] =
                packed(colorFromHex(shape.palette[index]).value_or(Color{}));
    }
    follow();
}

void ShapeSampler::follow() {
    rotation_ = directionOf(shape_.rotation);
    const Vec2 half = shape_.size / 2;
    switch (shape_.type) {
    case ShapeType::Point:
    case ShapeType::Polygon:
    case ShapeType::Polyline:
    case ShapeType::Path:
        break;
    case ShapeType::Line:
        setOutline(std::array{shape_.from, shape_.to}, false);
        break;
    case ShapeType::Ring:
        innerShare_ = shape_.radius > 0 ? std::max(0.0, 1 - shape_.thickness / shape_.radius) : 0;
        closed_ = shape_.arcSweep >= 360;
        [[fallthrough]];
    case ShapeType::Disc:
        reach_ = shape_.radius * std::max(1.0, shape_.heightRatio);
        if (shape_.evenly)
            ellipse_.setRatio(shape_.heightRatio);
        break;
    case ShapeType::Rectangle:
        setOutline(std::array<Vec2, 4>{{-half, {-half.x, half.y}, half, {half.x, -half.y}}}, true);
        break;
    case ShapeType::Mask:
        reach_ = length(half);
        break;
    }
}

void ShapeSampler::setOutline(std::span<const Vec2> points, bool closed) {
    outline_.assign(points.begin(), points.end());
    lengthsUpTo_.clear();
    reach_ = 0;
    bounds_ = {};
    closed_ = closed;
    outline_.resize(std::max<std::size_t>(outline_.size(), 2));
    if (closed) {
        outline_.push_back(outline_.front());
        double area = 0;
        for (std::size_t index = 1; index < outline_.size(); ++index)
            area += cross(outline_[index - 1], outline_[index]);
        if (area > 0)
            std::reverse(outline_.begin(), outline_.end());
    }
    double total = 0;
    for (std::size_t index = 0; index < outline_.size(); ++index) {
        total += index == 0 ? 0 : length(outline_[index] - outline_[index - 1]);
        lengthsUpTo_.push_back(total);
        bounds_.include(outline_[index]);
        reach_ = std::max(reach_, length(outline_[index]));
    }
}

ShapePoint ShapeSampler::sample(RandomKey key, BatchPlace place) const {
    const ShapePoint point = unrotated(key, place);
    return {rotated(point.position, rotation_) * shape_.scale, rotated(point.outward, rotation_),
            point.color};
}

ShapePoint ShapeSampler::unrotated(RandomKey key, BatchPlace place) const {
    const bool isEven = shape_.evenly && place.count > 1;
    const double along = isEven ? place.share(closed_ ? 0 : 0.5) : uniform(key, Along);
    std::optional<Vec2> inside;
    switch (shape_.type) {
    case ShapeType::Point:
        inside = Vec2{};
        break;
    case ShapeType::Disc:
    case ShapeType::Ring:
        return inRing(along, uniform(key, Across), isEven);
    case ShapeType::Rectangle:
        if (!shape_.edgeOnly)
            inside = Vec2{(along - 0.5) * shape_.size.x, (uniform(key, Across) - 0.5) * shape_.size.y};
        break;
    case ShapeType::Polygon:
        if (!shape_.edgeOnly)
            inside = inPolygon(key);
        break;
    case ShapeType::Mask:
        return inMask(key, place);
    case ShapeType::Line:
    case ShapeType::Path:
    case ShapeType::Polyline:
        break;
    }
    if (!inside)
        return onOutline(along);
    return {*inside, shape_.outward ? awayFromCenter(*inside, key) : Vec2{0, 1}};
}

ShapePoint ShapeSampler::inRing(double along, double across, bool isEven) const {
    const double start = shape_.type == ShapeType::Ring ? shape_.arcStart : 0;
    const double sweep = shape_.type == ShapeType::Ring ? shape_.arcSweep : 360;
    const Vec2 direction =
        directionOf(isEven && shape_.heightRatio != 1 ? ellipse_.angleBetween(start, start + sweep, along)
                                                      : start + sweep * along);
    const double share = shape_.distribution == RadialDistribution::Area
                             ? std::sqrt(mix(innerShare_ * innerShare_, 1, across))
                             : mix(innerShare_, 1, across);
    const double ratio = shape_.heightRatio;
    return {Vec2{direction.x, direction.y * ratio} * (shape_.radius * share),
            ratio == 1 ? direction : normalizedOr({direction.x * ratio, direction.y}, direction)};
}

ShapePoint ShapeSampler::onOutline(double along) const {
    const double distance = along * lengthsUpTo_.back();
    const auto index = static_cast<std::size_t>(
        std::upper_bound(lengthsUpTo_.begin() + 1, lengthsUpTo_.end() - 1, distance) - lengthsUpTo_.begin());
    const Vec2 direction = normalizedOr(outline_[index] - outline_[index - 1], {1, 0});
    return {outline_[index - 1] + direction * (distance - lengthsUpTo_[index - 1]), perpendicular(direction)};
}

/// A polygon too thin to be hit in these tries is as good as its outline.
std::optional<Vec2> ShapeSampler::inPolygon(RandomKey key) const {
    constexpr std::uint64_t tries = 128;
    for (std::uint64_t channel = FirstTry; channel < FirstTry + 2 * tries; channel += 2) {
        const Vec2 point{mix(bounds_.min.x, bounds_.max.x, uniform(key, channel)),
                         mix(bounds_.min.y, bounds_.max.y, uniform(key, channel + 1))};
        if (encloses(outline_, point))
            return point;
    }
    return std::nullopt;
}

ShapePoint ShapeSampler::inMask(RandomKey key, BatchPlace place) const {
    const std::size_t count = opaquePixels_.size();
    if (count == 0)
        return {};
    const std::size_t pixel =
        opaquePixels_[shape_.evenly && place.count > 1
                          ? static_cast<std::size_t>(place.share(0.5) * static_cast<double>(count))
                          : static_cast<std::size_t>(subkey(key, Pixel) % count)];
    const std::size_t row = pixel / maskWidth_;
    const std::size_t column = pixel % maskWidth_;
    const Vec2 within = shape_.evenly ? Vec2{0.5, 0.5} : Vec2{uniform(key, Along), uniform(key, Across)};
    const double x = (static_cast<double>(column) + within.x) / static_cast<double>(maskWidth_);
    const double y = (static_cast<double>(row) + within.y) / static_cast<double>(shape_.mask.size());
    const Vec2 position{(x - 0.5) * shape_.size.x, (0.5 - y) * shape_.size.y};
    return {position, shape_.outward ? awayFromCenter(position, key) : Vec2{0, 1},
            colors_[static_cast<unsigned char>(shape_.mask[row][column])]};
}

double ShapeSampler::shareAcross(Vec2 position, Vec2 way) const {
    const Vec2 ownWay = rotated(way, {rotation_.x, -rotation_.y});
    const bool isRound = shape_.type == ShapeType::Disc || shape_.type == ShapeType::Ring;
    const Vec2 half = shape_.type == ShapeType::Mask ? shape_.size / 2
                      : bounds_.empty()              ? Vec2{}
                                                     : bounds_.size() / 2;
    const double middle = bounds_.empty() ? 0 : dot(bounds_.center(), ownWay);
    const double reach = isRound ? shape_.radius * length({ownWay.x, ownWay.y * shape_.heightRatio})
                                 : std::abs(half.x * ownWay.x) + std::abs(half.y * ownWay.y);
    if (!(reach * shape_.scale > 0))
        return 0;
    return std::clamp(0.5 + (dot(position, way) / shape_.scale - middle) / (2 * reach), 0.0, 1.0);
}

double ShapeSampler::shareWithin(double distance) const {
    if (!(reach() > 0))
        return 0;
    if (innerShare_ >= 1)
        return 0.5;
    const double share = std::clamp(distance / reach(), innerShare_, 1.0);
    if (shape_.distribution == RadialDistribution::Radius)
        return (share - innerShare_) / (1 - innerShare_);
    return (share * share - innerShare_ * innerShare_) / (1 - innerShare_ * innerShare_);
}

} // namespace driftless
