#pragma once

#include "ui/timeline/timeline_model.h"

class QPainter;

namespace driftless {

struct ThemeColors;

/// Draws keys, on their rows or as curves, with the handles of the selected ones.
class KeyPainter {
    Q_DECLARE_TR_FUNCTIONS(driftless::KeyPainter)

public:
    KeyPainter(QPainter& painter, const TimelineModel& model, const std::optional<KeyGrip>& lit);

    void paint();

private:
    void valueScale(const KeyLane& lane);
    void curve(const KeyLane& lane, std::size_t part);
    void links(const KeyLane& lane);
    void keys(const KeyLane& lane, std::size_t part);
    void tangent(const KeyGrip& grip);
    void spanBox(const QRectF& box);
    QColor colorOf(const KeyLane& lane, std::size_t part) const;

    QPainter& painter_;
    bool showsCurves_;
    KeySheet sheet_;
    QRectF area_;
    const ThemeColors& colors_;
    std::optional<KeyGrip> lit_;
};

} // namespace driftless
