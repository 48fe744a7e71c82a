#include "ui/panels/ledger_panel.h"

#include "ui/document/document.h"
#include "ui/playback/playback.h"

namespace driftless {

LedgerPanel::LedgerPanel(Document& document, Playback& playback, QWidget* parent, bool measuresEnergy,
                         QString purpose)
    : Panel(document, playback, parent), measuresEnergy_(measuresEnergy), purpose_(std::move(purpose)),
      live_([this, &playback] {
          live_.follow(playback.time());
          if (!state())
              return;
          showContent();
          showRecording(state());
      }) {
    watch(live_.job());
    connect(&document, &Document::replaced, this, [this] { live_.clear(); });
}

std::shared_ptr<const LedgerPanel::State> LedgerPanel::state() const {
    return live_.state() && !live_.state()->recording.trace.empty() ? live_.state() : nullptr;
}

void LedgerPanel::rebuild() {
    if (!document().effect().gravity) {
        live_.clear();
        return showEmpty(tr("This effect has no gravity system"),
                         purpose_ + '\n' + tr("Add one in the outline, or open a gravity preset."));
    }
    if (!state())
        showEmpty(tr("Playing the gravity system…"), {});
    live_.restart(document().sharedEffect(), [energy = measuresEnergy_](const Effect& effect) {
        return std::make_unique<LedgerRecorder>(effect, energy);
    });
}

void LedgerPanel::refresh() {
    live_.follow(playback().time());
}

} // namespace driftless
