#pragma once

#include "ui/threads/worker.h"

#include <QDialog>

class QProgressBar;

namespace driftless {

class Document;
class ExportPreview;
class OptionsForm;
class OutputField;
class ProblemLabel;
struct ExportOutcome;

/// Edits the export settings that are saved with the effect, shows what they give, and writes the files in
/// the background.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Document& document, QWidget* parent = nullptr);

    /// Cancels an export that is running, and otherwise closes, also while the canceled one is still
    /// stopping.
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSettings();
    bool confirmReplacing();
    void start();
    void finish(const ExportOutcome& outcome);
    void setRunning(bool running);
    void updateButtons();

    Document& document_;
    OptionsForm* options_;
    ExportPreview* preview_;
    OutputField* output_;
    ProblemLabel* result_;
    QProgressBar* progress_;
    QPushButton* export_;
    QPushButton* close_;
    QWidget* settings_;
    bool running_ = false;
    bool canceling_ = false;
    Worker worker_;
};

} // namespace driftless
