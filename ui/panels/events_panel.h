#pragma once

#include "ui/panels/ledger_panel.h"

class QCheckBox;

namespace driftless {

class Caption;
class ValueTable;

/// Every merge and split with its own check. Clicking one seeks there.
class EventsPanel : public LedgerPanel {
    Q_OBJECT

public:
    EventsPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    void showRecording(const std::shared_ptr<const State>& state) override;
    void summarize(const LedgerRecording& recording);
    void seekTo(const QModelIndex& index);

    Caption* summary_;
    QCheckBox* onlyFailed_;
    ValueTable* table_;
    std::shared_ptr<const std::vector<BodyEvent>> rows_;
};

} // namespace driftless
