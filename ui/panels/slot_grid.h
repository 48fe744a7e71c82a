#pragma once

#include "core/analysis/pool_recorder.h"

#include <QWidget>

namespace driftless {

/// A cell for each slot of a pool: dark while it is free, lit while it is taken, and bright just after a
/// birth.
class SlotGrid : public QWidget {
    Q_OBJECT

public:
    explicit SlotGrid(QWidget* parent = nullptr);

    /// How many cells there is room for.
    std::int64_t room() const;
    void setUse(SlotUse use);
    const SlotUse& use() const { return use_; }

private:
    void paintEvent(QPaintEvent* event) override;
    QRect gridArea() const;
    QColor cellColor(std::size_t cell) const;
    void drawKey(QPainter& painter) const;

    SlotUse use_;
};

} // namespace driftless
