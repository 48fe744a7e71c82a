#include "core/motion/steering_integral.h"

#include "core/math/angle.h"
#include "core/math/assert.h"
#include "core/motion/contract.h"

namespace driftless {
namespace {

/// After this many time constants of drag, nothing of the launch is left.
constexpr double spentDrag = 40;

double shareOfPiece(const CurvePiece& piece, double life) {
    return (life - piece.start) / (piece.end - piece.start);
}

} // namespace

/// One span as one particle cuts it up. Places are shares of its life.
class SteeringIntegral::Panels {
public:
    Panels(const Span& span, const Flight& flight, double end)
        : span_(&span), angle_(flight.angle), drag_(flight.drag * flight.lifetime),
          to_(std::min(span.to, end)) {
        const bool straight = span.turn.c2 == 0 && span.turn.c3 == 0 && span.speed.c1 == 0 &&
                              span.speed.c2 == 0 && span.speed.c3 == 0;
        if (straight) {
            exponent_ = {-drag_ * span.speed.c0,
                         angle_ * radiansPerDegree * span.turn.c1 / (span.turn.end - span.turn.start)};
            return;
        }
        // Both are monotonic between keys. The root adds panels for the bend of a cubic.
        const double change = std::abs(turnAt(to_) - turnAt(span.from)) * radiansPerDegree +
                              std::clamp(drag_ * (areaTo(to_) - areaTo(span.from)), 0.0, spentDrag);
        count_ += static_cast<std::uint32_t>(change / 3 + std::sqrt(2 * change));
    }

    std::uint32_t count() const { return count_; }
    Vec2 exponent() const { return exponent_; }
    double edge(std::uint32_t panel) const {
        return panel >= count_ ? to_ : mix(span_->from, to_, static_cast<double>(panel) / count_);
    }

    Vec2 whole(std::uint32_t panel) const { return integral(edge(panel), edge(panel + 1)); }

    Vec2 integral(double from, double to) const {
        const double width = to - from;
        if (const Vec2 change = exponent_ * width; lengthSquared(change) > leastSquaredChange)
            return rotated(velocityAt(to) - velocityAt(from), {change.x, -change.y}) *
                   (width / lengthSquared(change));
        const double middle = from + width / 2;
        Vec2 sum;
        for (const auto& [offset, weight] : gaussPairs)
            sum += (velocityAt(middle - offset * width) + velocityAt(middle + offset * width)) * weight;
        return sum * width;
    }

private:
    double turnAt(double life) const { return angle_ * span_->turn.valueAt(shareOfPiece(span_->turn, life)); }
    double areaTo(double life) const {
        return span_->areaBefore + span_->speed.areaTo(shareOfPiece(span_->speed, life));
    }
    Vec2 velocityAt(double life) const {
        const double decay = drag_ > 0 ? motionWeights(drag_, areaTo(life)).decay : 1;
        return directionOf(turnAt(life)) * (decay * span_->speed.valueAt(shareOfPiece(span_->speed, life)));
    }

    const Span* span_;
    double angle_;
    double drag_; ///< in a lifetime
    double to_;
    Vec2 exponent_;
    std::uint32_t count_ = 1;
};

SteeringIntegral::SteeringIntegral(const Curve& turn, const Curve& speed) : speed_(speed) {
    const std::vector<CurvePiece> turns = piecesOf(turn);
    double area = 0;
    for (const CurvePiece& pace : piecesOf(speed)) {
        for (const CurvePiece& piece : turns)
            if (const Span span{std::max(pace.start, piece.start), std::min(pace.end, piece.end), piece, pace,
                                area};
                span.to > span.from)
                spans_.push_back(span);
        area += pace.areaTo(1);
    }
}

Vec2 SteeringIntegral::upTo(double age, const Flight& flight, SteeringCursor& cursor) const {
    const double life = lifeShare(age, flight.lifetime);
    const Panel panel = panelAt(life, flight, cursor);
    const Panels panels(spans_[cursor.span], flight, panel.spent);
    return (panel.sumBefore + panels.integral(panel.from, panel.reachAt(life))) * flight.lifetime;
}

SteeringIntegral::Panel SteeringIntegral::panelAt(double life, const Flight& flight,
                                                  SteeringCursor& cursor) const {
    DRIFTLESS_ASSERT(flight.lifetime != endless && cursor.span < spans_.size());
    const double drag = flight.drag * flight.lifetime;
    const double end = drag * speed_.integral().total() > spentDrag ? speed_.ageAt(spentDrag / drag, 1) : 1;
    life = Panel{.spent = end}.reachAt(life);
    Panels panels(spans_[cursor.span], flight, end);
    if (life < panels.edge(cursor.panel) && !cursor.reversible) {
        cursor = {};
        panels = Panels(spans_.front(), flight, end);
    }
    while (life < panels.edge(cursor.panel)) {
        if (cursor.panel == 0) {
            panels = Panels(spans_[--cursor.span], flight, end);
            cursor.panel = panels.count();
        }
        cursor.sum -= panels.whole(--cursor.panel);
    }
    while (life > panels.edge(cursor.panel + 1)) {
        cursor.sum += panels.whole(cursor.panel);
        if (++cursor.panel >= panels.count()) {
            panels = Panels(spans_[++cursor.span], flight, end);
            cursor.panel = 0;
        }
    }
    return {
        spans_[cursor.span].from, panels.edge(cursor.panel), panels.edge(cursor.panel + 1), end, cursor.sum,
        panels.exponent()};
}

} // namespace driftless
