#pragma once

#include "core/math/range.h"

#include <QSlider>

namespace driftless {

class EditorRow;

/// A slider under the row of a number, which shows and edits the same value.
class RowSlider : public QSlider {
public:
    RowSlider(EditorRow& row, Range span, int steps);

    void setSpan(Range span);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void showValue();

    EditorRow& row_;
    Range span_;
};

} // namespace driftless
