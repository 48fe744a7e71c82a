#pragma once

#include "ui/panels/ledger_panel.h"

class QCheckBox;

namespace driftless {

class Caption;
class ValueTable;

/// The ledger's residuals and energies over time, the ledger by cause, and a verdict.
class ConservationPanel : public LedgerPanel {
    Q_OBJECT

public:
    ConservationPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    void refresh() override;
    void showRecording(const std::shared_ptr<const State>& state) override;

    ChartData residualChart(const LedgerRecording& recording) const;
    static ChartData energyChart(const LedgerRecording& recording);
    void showLedger();

    Caption* verdict_;
    QCheckBox* relative_;
    QCheckBox* logarithmic_;
    Chart* residuals_;
    Chart* energy_;
    ValueTable* ledger_;
};

} // namespace driftless
