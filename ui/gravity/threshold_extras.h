#pragma once

#include "core/effect/gravity.h"

#include <QCoreApplication>

class QLabel;

namespace driftless {

class EditorRow;
class ThresholdBand;

/// Adds to the rows of the two factors: each one's energy in joules, and the band, which edits through them.
/// The labels' object names are "mergeEnergy" and "splitEnergy".
class ThresholdExtras {
    Q_DECLARE_TR_FUNCTIONS(ThresholdExtras)

public:
    /// Any other row is left alone.
    void decorate(EditorRow& row);
    void present(const Gravity& gravity);
    /// Null until the split factor's row has been decorated.
    ThresholdBand* band() const { return band_; }

    /// Why the factors cannot be these; empty if they can.
    static QString objectionTo(double mergeFactor, double splitFactor);

private:
    void addBand();

    Gravity shown_;
    EditorRow* mergeRow_ = nullptr;
    EditorRow* splitRow_ = nullptr;
    QLabel* mergeEnergy_ = nullptr;
    QLabel* splitEnergy_ = nullptr;
    ThresholdBand* band_ = nullptr;
};

} // namespace driftless
