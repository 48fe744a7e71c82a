#include "ui/export/export_preview.h"

#include "ui/document/document.h"
#include "ui/export/problem_label.h"
#include "ui/export/reel_view.h"
#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>

namespace driftless {

ExportPreview::ExportPreview(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), view_(new ReelView(this)), layout_(new QComboBox(this)),
      summary_(new QLabel(this)), state_(new QLabel(this)),
      problemLabel_(new ProblemLabel("exportProblems", this)) {
    layout_->setAccessibleName(tr("Show"));
    layout_->addItems({tr("Animation"), tr("Whole sheet")});
    connect(layout_, &QComboBox::currentIndexChanged, this,
            [this](int index) { view_->setShowsSheet(index == 1); });
    auto* backdrop = new QComboBox(this);
    backdrop->setAccessibleName(tr("Backdrop"));
    backdrop->setToolTip(tr("What is behind the preview. It is not exported."));
    backdrop->addItems({tr("On a checkerboard"), tr("On black"), tr("On white")});
    connect(backdrop, &QComboBox::currentIndexChanged, this,
            [this](int index) { view_->setBackdrop(static_cast<ReelView::Backdrop>(index)); });
    summary_->setObjectName("exportSummary");
    setStyleProperty(*state_, "role", "muted");

    auto* bar = new QHBoxLayout;
    bar->addWidget(backdrop);
    bar->addWidget(layout_);
    bar->addStretch();
    bar->addWidget(state_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(bar);
    column->addWidget(view_, 1);
    column->addWidget(summary_);
    column->addWidget(problemLabel_);

    connect(&document, &Document::changed, this, &ExportPreview::refresh);
    refresh();
}

QString ExportPreview::summaryOf(const ExportPlan& plan) const {
    const auto number = [&](double value) { return locale().toString(value, 'g', 4); };
    QStringList parts{(plan.frames == 1 ? tr("%1 frame of %2 × %3") : tr("%1 frames of %2 × %3"))
                          .arg(plan.frames)
                          .arg(plan.settings.width)
                          .arg(plan.settings.height),
                      tr("%1 s at %2 fps").arg(number(secondsOf(plan.length)), number(plan.frameRate()))};
    if (plan.sheetWidth > 0)
        parts << tr("a sheet of %1 × %2").arg(plan.sheetWidth).arg(plan.sheetHeight);
    return parts.join(u"  ·  ");
}

void ExportPreview::refresh() {
    const int request = ++request_;
    const Result<ExportPlan> plan = planExport(document_.effect());
    layout_->setVisible(document_.effect().exportSettings.format == ExportFormat::Sheet);
    summary_->setText(plan ? summaryOf(*plan) : QString());
    state_->setText(plan ? tr("Drawing…") : QString());
    setProblems(plan ? plan->warnings : Problems{plan.error()});
    if (!plan) {
        view_->setReel({});
        worker_.run([](Worker::Link&) {});
        return;
    }
    worker_.run([this, request, plan = *plan, effect = document_.sharedEffect(),
                 folder = document_.folder()](Worker::Link& link) {
        std::optional<Reel> reel =
            makeReel(*effect, folder, plan, [&](double) { return !link.isObsolete(); });
        if (!reel)
            return;
        link.post([this, request, shared = std::make_shared<const Reel>(std::move(*reel))] {
            if (request == request_)
                take(shared);
        });
    });
}

void ExportPreview::take(const std::shared_ptr<const Reel>& reel) {
    view_->setReel(reel);
    state_->setText(reel->isReduced ? tr("The preview is reduced") : QString());
    Problems problems = problems_;
    problems.insert(problems.end(), reel->problems.begin(), reel->problems.end());
    setProblems(std::move(problems));
}

void ExportPreview::setProblems(Problems problems) {
    problems_ = std::move(problems);
    problemLabel_->report(problems_);
    emit verdictChanged();
}

} // namespace driftless
