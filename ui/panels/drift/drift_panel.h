#pragma once

#include "ui/panels/panel.h"
#include "ui/threads/background_job.h"

namespace driftless {

class Caption;
class DriftControls;
class PageDeck;
class ValueTable;
class VerifyPage;
struct DriftStudy;

/// The drift lab: how far the common ways of stepping a particle miss at each frame rate, and why.
class DriftPanel : public Panel {
    Q_OBJECT

public:
    DriftPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    struct Findings;

    void rebuild() override;
    void changeEmitter() override { rebuild(); }
    void refresh() override;
    void suspend() override;

    void showFindings(const Findings& findings);
    void showTable(const DriftStudy& study);
    void showGhosts();
    void showHeader();

    PageDeck* deck_;
    DriftControls* controls_;
    QLabel* sentence_;
    Caption* caveat_;
    Chart* velocity_;
    Chart* displacement_;
    Chart* errors_;
    ValueTable* table_;
    Chart* emission_;
    VerifyPage* verify_;
    std::shared_ptr<const Findings> findings_;
    bool suspended_ = false;
    BackgroundJob job_;
};

} // namespace driftless
