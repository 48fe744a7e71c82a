#include "ui/export/export_preview.h"

#include "ui/document/document.h"
#include "ui/export/options_form.h"
#include "ui/export/problem_label.h"
#include "ui/export/reel_controls.h"
#include "ui/export/reel_view.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QComboBox>

namespace driftless {

ExportPreview::ExportPreview(Document& document, const OptionsForm& options, QWidget* parent)
    : QWidget(parent), document_(document), options_(options), ownBackdrop_(document),
      view_(new ReelView(this)), backdrop_(new QComboBox(this)), layout_(new QComboBox(this)),
      takes_(new QComboBox(this)), summary_(new QLabel(this)), state_(new QLabel(this)),
      problemLabel_(new ProblemLabel("exportProblems", this)) {
    layout_->setAccessibleName(tr("Show"));
    layout_->addItems({tr("Animation"), tr("Whole sheet")});
    connect(layout_, &QComboBox::currentIndexChanged, this,
            [this](int index) { view_->setShowsSheet(index == 1); });
    backdrop_->setAccessibleName(tr("Backdrop"));
    backdrop_->setToolTip(tr("What is behind the preview. It is not exported."));
    backdrop_->addItems(
        {tr("On the effect's background"), tr("On a checkerboard"), tr("On black"), tr("On white")});
    connect(backdrop_, &QComboBox::currentIndexChanged, this, &ExportPreview::showBackdrop);
    connect(&ownBackdrop_, &BackdropSource::changed, this, &ExportPreview::showBackdrop);
    takes_->setAccessibleName(tr("Variant and seed"));
    takes_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    takes_->setMaximumWidth(180);
    connect(takes_, &QComboBox::activated, this, &ExportPreview::refresh);
    summary_->setObjectName("exportSummary");
    setStyleProperty(*state_, "role", "muted");

    auto* bar = new QHBoxLayout;
    bar->addWidget(backdrop_);
    bar->addWidget(layout_);
    bar->addWidget(takes_);
    bar->addStretch();
    bar->addWidget(state_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(bar);
    column->addWidget(view_, 1);
    column->addWidget(new ReelControls(*view_, this));
    column->addWidget(summary_);
    column->addWidget(problemLabel_);

    connect(&document, &Document::changed, this, &ExportPreview::refresh);
    connect(&options, &OptionsForm::changed, this, &ExportPreview::refresh);
    showBackdrop();
    refresh();
}

void ExportPreview::showBackdrop() {
    // In the order of the choices.
    const std::array backdrops{ownBackdrop_.backdrop(),
                               Backdrop{.color = QColor(0x3c3f46), .checkered = true},
                               Backdrop{.color = Qt::black}, Backdrop{.color = Qt::white}};
    view_->setBackdrop(backdrops.at(backdrop_->currentIndex()));
}

void ExportPreview::listTakes(const ExportPlan& plan) {
    const int shown = takes_->currentIndex();
    takes_->clear();
    for (const Take& take : plan.takes)
        takes_->addItem(toQString(take.suffix).mid(1));
    takes_->setCurrentIndex(std::clamp(shown, 0, takes_->count() - 1));
    takes_->setVisible(plan.takes.size() > 1);
}

QString ExportPreview::summaryOf(const ExportPlan& plan) const {
    const auto number = [&](double value) { return locale().toString(value, 'g', 4); };
    QStringList parts{
        (plan.frames == 1 ? tr("%1 frame of %2 × %3") : tr("%1 frames of %2 × %3"))
            .arg(plan.frames)
            .arg(plan.settings.width)
            .arg(plan.settings.height),
        tr("%1 s at %2 fps").arg(number(secondsOf(plan.keptLength())), number(plan.frameRate()))};
    const std::size_t outputs = plan.takes.size() * layersOf(plan.options).size();
    if (plan.sheetWidth > 0 && outputs == 1)
        parts << tr("a sheet of %1 × %2").arg(plan.sheetWidth).arg(plan.sheetHeight);
    else if (plan.sheetWidth > 0)
        parts << tr("%1 sheets of %2 × %3").arg(outputs).arg(plan.sheetWidth).arg(plan.sheetHeight);
    else if (outputs > 1)
        parts << tr("%1 animations").arg(outputs);
    return parts.join(u"  ·  ");
}

void ExportPreview::refresh() {
    const int request = ++request_;
    const Result<ExportPlan> plan = planExport(document_.effect(), options_.options());
    layout_->setVisible(document_.effect().exportSettings.format == ExportFormat::Sheet);
    summary_->setText(plan ? summaryOf(*plan) : QString());
    state_->setText(plan ? tr("Drawing…") : QString());
    setProblems(plan ? plan->warnings : Problems{plan.error()});
    if (!plan) {
        view_->setReel({});
        worker_.run([](Worker::Link&) {});
        return;
    }
    listTakes(*plan);
    worker_.run([this, request, plan = *plan, shown = plan->takes[takes_->currentIndex()],
                 effect = document_.sharedEffect(), folder = document_.folder()](Worker::Link& link) {
        std::optional<Reel> reel =
            makeReel(*effect, folder, plan, shown, [&](double) { return !link.isObsolete(); });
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
    summary_->setText(summaryOf(reel->plan));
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
