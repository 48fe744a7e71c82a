#include "ui/gravity/threshold_extras.h"

#include "ui/gravity/threshold_band.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/number_text.h"

#include <QLabel>

namespace driftless {

QString ThresholdExtras::objectionTo(double mergeFactor, double splitFactor) {
    if (mergeFactor <= splitFactor)
        return {};
    return tr("The merge factor (%1) cannot be above the split factor (%2): a pair would have to do both.")
        .arg(formatNumber(mergeFactor), formatNumber(splitFactor));
}

void ThresholdExtras::decorate(EditorRow& row) {
    const bool merge = row.editor().field().key == "mergeThresholdFactor";
    if (!merge && row.editor().field().key != "splitThresholdFactor")
        return;
    auto* energy = new QLabel(&row);
    energy->setObjectName(merge ? "mergeEnergy" : "splitEnergy");
    energy->setProperty("role", "muted");
    energy->setIndent(4);
    energy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    energy->setToolTip(tr("The factor times ½ · (speed limit)², the energy of 1 kg at the limit."));
    row.addBeside(energy);
    row.setGuard([this, merge](const Value& value) {
        const double factor = std::get<double>(value);
        return merge ? objectionTo(factor, shown_.splitThresholdFactor)
                     : objectionTo(shown_.mergeThresholdFactor, factor);
    });
    (merge ? mergeRow_ : splitRow_) = &row;
    (merge ? mergeEnergy_ : splitEnergy_) = energy;
    if (!merge)
        addBand();
    present(shown_);
}

void ThresholdExtras::addBand() {
    band_ = new ThresholdBand(splitRow_);
    splitRow_->addBelow(band_);
    const ValueEditor* editor = &splitRow_->editor();
    QObject::connect(band_, &ThresholdBand::dragStarted, editor, &ValueEditor::gestureStarted);
    QObject::connect(band_, &ThresholdBand::dragFinished, editor, &ValueEditor::gestureFinished);
    QObject::connect(band_, &ThresholdBand::borderMoved, band_,
                     [this](ThresholdBand::Border border, double factor) {
                         if (EditorRow* row = border == ThresholdBand::Border::Merge ? mergeRow_ : splitRow_)
                             row->submit(factor);
                     });
}

void ThresholdExtras::present(const Gravity& gravity) {
    shown_ = gravity;
    if (mergeEnergy_ != nullptr)
        mergeEnergy_->setText("= " + joulesText(gravity.mergeEnergyThreshold()));
    if (splitEnergy_ == nullptr)
        return;
    splitEnergy_->setText("= " + joulesText(gravity.splitEnergyThreshold()));
    band_->setGravity(gravity);
}

} // namespace driftless
