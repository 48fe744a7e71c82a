#include "ui/panels/drift/drift_controls.h"

#include "ui/panels/caption.h"
#include "ui/style/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace driftless {

namespace {

constexpr Range allowedRates{0.1, 1000};
constexpr std::size_t mostRates = 8;

/// Rising, and each once. Nothing if any part is not an allowed rate.
std::optional<std::vector<FrameRate>> parsedRates(QString text) {
    std::vector<FrameRate> rates;
    for (const QString& part : text.replace(',', ' ').replace(';', ' ').split(' ', Qt::SkipEmptyParts)) {
        const double fps = part.toDouble();
        if (!(fps >= allowedRates.min && fps <= allowedRates.max))
            return std::nullopt;
        rates.push_back({fps});
    }
    std::ranges::sort(rates, {}, &FrameRate::fps);
    rates.erase(std::unique(rates.begin(), rates.end()), rates.end());
    return rates.empty() || rates.size() > mostRates ? std::nullopt : std::optional(rates);
}

QToolButton* sourceButton(const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

DriftControls::DriftControls(QWidget* parent)
    : QWidget(parent), emitter_(sourceButton("emitter")), reference_(sourceButton("reference")),
      method_(new QComboBox), rate_(new QComboBox), ghosts_(new QCheckBox(tr("Ghosts"))),
      rateList_(new QLineEdit), rateHint_(new QLabel),
      uneven_(new QCheckBox(tr("Also uneven frames, with hitches"))), seconds_(new QDoubleSpinBox),
      evenRates_(DriftSettings().rates) {
    reference_->setText(tr("Reference case"));
    reference_->setToolTip(tr("10 m/s under a drag of 2/s, for 1 s"));
    method_->setAccessibleName(tr("Method"));
    rate_->setAccessibleName(tr("Frame rate"));
    rate_->setObjectName("rate");
    rate_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const StepMethod method : std::span(stepMethods).subspan(1))
        method_->addItem(methodLabel(method), static_cast<int>(method));
    ghosts_->setObjectName("ghosts");
    ghosts_->setToolTip(
        tr("Show in the preview, in pink, where this method and rate would put your emitter's particles"));

    auto* compare = new QToolButton;
    compare->setText(tr("Compare…"));
    compare->setToolTip(tr("Choose the frame rates, the methods and the time"));
    compare->setPopupMode(QToolButton::InstantPopup);
    compare->setMenu(new QMenu(compare));
    auto* form = new QWidgetAction(compare);
    form->setDefaultWidget(makeComparisonForm());
    compare->menu()->addAction(form);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(rowOf({emitter_, reference_, nullptr, method_, rate_, ghosts_, compare}));
    listRates();

    for (QToolButton* source : {emitter_, reference_}) {
        connect(source, &QToolButton::clicked, this, [this, source] {
            wantsReference_ = source == reference_;
            showSource();
            emit changed();
        });
    }
    connect(method_, &QComboBox::activated, this, &DriftControls::changed);
    connect(rate_, &QComboBox::activated, this, &DriftControls::changed);
    connect(ghosts_, &QCheckBox::clicked, this, [this] {
        ghostsChosen_ = true;
        emit changed();
    });
}

QWidget* DriftControls::makeComparisonForm() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    QStringList rates;
    for (const FrameRate rate : evenRates_)
        rates.append(QString::number(rate.fps));
    rateList_->setObjectName("rates");
    rateList_->setText(rates.join(", "));
    rateHint_->setText(
        tr("Up to %1 rates, from %2 to %3").arg(mostRates).arg(allowedRates.min).arg(allowedRates.max));
    rateHint_->setProperty("role", "muted");
    uneven_->setObjectName("uneven");
    form->addRow(tr("Frame rates (Hz)"), rateList_);
    form->addRow(QString(), rateHint_);
    form->addRow(QString(), uneven_);
    for (const StepMethod method : stepMethods) {
        auto* box = new QCheckBox(methodLabel(method));
        box->setChecked(true);
        box->setToolTip(tr("A game that %1").arg(methodHabit(method)));
        form->addRow(methods_.isEmpty() ? tr("Methods") : QString(), box);
        methods_.append(box);
        connect(box, &QCheckBox::toggled, this, &DriftControls::changed);
    }
    seconds_->setRange(0, DriftSettings::longestTime);
    seconds_->setSingleStep(0.25);
    seconds_->setSuffix(" s");
    seconds_->setSpecialValueText(tr("The particle's life"));
    form->addRow(tr("Time"), seconds_);
    connect(rateList_, &QLineEdit::textEdited, this, &DriftControls::readRates);
    connect(uneven_, &QCheckBox::toggled, this, &DriftControls::readRates);
    connect(seconds_, &QDoubleSpinBox::valueChanged, this, &DriftControls::changed);
    return page;
}

DriftSettings DriftControls::settings() const {
    DriftSettings chosen{.reference = reference_->isChecked(),
                         .method = static_cast<StepMethod>(method_->currentData().toInt()),
                         .rate = rates_[rate_->currentIndex()],
                         .methods = {},
                         .rates = rates_,
                         .seconds = seconds_->value() > 0 ? std::optional(seconds_->value()) : std::nullopt,
                         .ghosts = ghosts_->isEnabled() && ghosts_->isChecked()};
    for (const StepMethod method : stepMethods) {
        if (method == chosen.method || methods_[static_cast<qsizetype>(method)]->isChecked())
            chosen.methods.push_back(method);
    }
    return chosen;
}

void DriftControls::offerEmitter(const QString& name, const QString& obstacle) {
    const QString shown = fontMetrics().elidedText(name, Qt::ElideRight, 80);
    emitter_->setText(name.isEmpty() ? tr("Your emitter") : plainMenuText(tr("“%1”").arg(shown)));
    emitter_->setToolTip(
        plainToolTip(obstacle.isEmpty() ? tr("The selected emitter's first particle") : obstacle));
    emitter_->setEnabled(obstacle.isEmpty());
    ghosts_->setEnabled(obstacle.isEmpty());
    showSource();
}

void DriftControls::suggestGhosts(bool shown) {
    if (!ghostsChosen_)
        ghosts_->setChecked(shown);
}

void DriftControls::showSource() {
    reference_->setChecked(wantsReference_ || !emitter_->isEnabled());
    emitter_->setChecked(!reference_->isChecked());
}

void DriftControls::readRates() {
    const std::optional<std::vector<FrameRate>> typed = parsedRates(rateList_->text());
    setStyleProperty(*rateList_, "invalid", !typed);
    setStyleProperty(*rateHint_, "role", typed ? "muted" : "error");
    evenRates_ = typed.value_or(evenRates_);
    listRates();
    emit changed();
}

void DriftControls::listRates() {
    const FrameRate before = rates_.empty() ? DriftSettings().rate : rates_[rate_->currentIndex()];
    rates_ = evenRates_;
    if (uneven_->isChecked())
        rates_.push_back({60, true});
    rate_->clear();
    for (const FrameRate rate : rates_)
        rate_->addItem(rateLabel(rate));
    const auto distance = [&](FrameRate rate) {
        return std::pair(rate.uneven != before.uneven, std::abs(rate.fps - before.fps));
    };
    rate_->setCurrentIndex(static_cast<int>(std::ranges::min_element(rates_, {}, distance) - rates_.begin()));
}

} // namespace driftless
