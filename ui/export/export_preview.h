#pragma once

#include "core/effect/problem.h"
#include "ui/preview/backdrop_source.h"
#include "ui/threads/worker.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace driftless {

class Document;
class OptionsForm;
class ProblemLabel;
class ReelView;
struct ExportPlan;
struct Reel;

/// What the document's export settings would give, and what is wrong with them. It is drawn in the
/// background, and the old picture stays until the new one is ready.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview(Document& document, const OptionsForm& options, QWidget* parent);

    /// False while an error is known that would stop the export.
    bool allowsExport() const { return !hasErrors(problems_); }

signals:
    void verdictChanged();

private:
    void refresh();
    void listTakes(const ExportPlan& plan);
    void showBackdrop();
    void take(const std::shared_ptr<const Reel>& reel);
    void setProblems(Problems problems);
    QString summaryOf(const ExportPlan& plan) const;

    Document& document_;
    const OptionsForm& options_;
    BackdropSource ownBackdrop_;
    ReelView* view_;
    QComboBox* backdrop_;
    QComboBox* layout_;
    QComboBox* takes_;
    QLabel* summary_;
    QLabel* state_;
    ProblemLabel* problemLabel_;
    Problems problems_;
    int request_ = 0;
    Worker worker_;
};

} // namespace driftless
