#include "ui/panels/cost_panel.h"

#include "core/effect/edits.h"
#include "ui/charts/value_table.h"
#include "ui/document/document.h"
#include "ui/panels/caption.h"
#include "ui/playback/live_inputs.h"
#include "ui/playback/playback.h"
#include "ui/style/wording.h"
#include "ui/widgets/number_field.h"

#include <QSettings>
#include <QVBoxLayout>

namespace driftless {
namespace {

/// Something that can have a budget.
struct CostFigure {
    const char* key;
    const char* name;
    const char* help;
    const char* unit;
    double scale; ///< from a `Cost` to the unit
    int decimals;
    double step;
    std::optional<MeanAndPeak> (*of)(const Cost&);

    QString setting() const { return QString("budget/") + key; }
};

const std::array<CostFigure, 3> costFigures{{
    {"time", QT_TRANSLATE_NOOP("driftless::CostPanel", "Time"),
     QT_TRANSLATE_NOOP("driftless::CostPanel",
                       "To advance by a frame and make its triangles, on one thread of this computer."),
     "µs", 1e6, 1, 5, [](const Cost& cost) { return cost.seconds; }},
    {"vertices", QT_TRANSLATE_NOOP("driftless::CostPanel", "Vertices"),
     QT_TRANSLATE_NOOP("driftless::CostPanel", "What a frame hands to the GPU. A plain sprite has four."), "",
     1, 0, 100, [](const Cost& cost) { return std::optional(cost.vertices); }},
    {"overdraw", QT_TRANSLATE_NOOP("driftless::CostPanel", "Overdraw"),
     QT_TRANSLATE_NOOP(
         "driftless::CostPanel",
         "The pixels that a GPU fills in a frame, transparent ones too, as a share of a 1920 × 1080 "
         "screen. The effect is taken at its actual size."),
     "%", 100, 1, 5, [](const Cost& cost) { return std::optional(cost.overdraw); }},
}};

TableCell costCell(double value, const CostFigure& figure, const NumberField& budget) {
    const QString text = QLocale().toString(value, 'f', figure.decimals);
    if (!budget.isNull() && value > budget.value())
        return {"▲ " + text, value, &ThemeColors::error};
    return {text, value, value == 0 ? &ThemeColors::mutedText : &ThemeColors::text};
}

} // namespace

CostPanel::CostPanel(Document& document, Playback& playback, QWidget* parent)
    : Panel(document, playback, parent), verdict_(new Caption), method_(new Caption),
      table_(new ValueTable(tr("Cost"))) {
    verdict_->setObjectName("verdict");
    QWidget* header = rowOf({verdict_});
    QStringList titles{tr("Emitter"), tr("Most alive")};
    for (std::size_t index = 0; index < costFigures.size(); ++index) {
        const CostFigure& figure = costFigures[index];
        auto* label = new QLabel(tr(figure.name));
        label->setToolTip(plainToolTip(tr(figure.help)));
        label->setContentsMargins(4, 0, 0, 0);
        header->layout()->addWidget(label);
        header->layout()->addWidget(budgets_.emplace_back(makeBudgetField(index)));
        titles << (*figure.unit != '\0' ? tr(figure.name) + " (" + figure.unit + ')' : tr(figure.name))
               << tr("Peak");
    }
    table_->setColumns(titles);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 5, 6, 2);
    column->setSpacing(3);
    column->addWidget(header);
    column->addWidget(table_);
    column->addWidget(method_);
    setContent(content);

    watch(job_);
    connect(table_, &ValueTable::clicked, this, &CostPanel::selectRow);
    connect(table_, &ValueTable::activated, this, &CostPanel::selectRow);
    connect(&document, &Document::selectionChanged, this, &CostPanel::markSelection);
    connect(&document, &Document::replaced, this, [this] {
        job_.cancel();
        rows_.clear();
        showRows();
    });
    connect(&playback.inputs(), &LiveInputs::valueChanged, this, &CostPanel::invalidate);
    connect(&playback.inputs(), &LiveInputs::variantPicked, this, &CostPanel::invalidate);
    showRows();
}

NumberField* CostPanel::makeBudgetField(std::size_t figure) {
    const CostFigure& own = costFigures[figure];
    auto* field = new NumberField;
    field->setObjectName(own.setting());
    field->setAccessibleName(tr("Budget: %1").arg(tr(own.name)));
    field->setToolTip(plainToolTip(field->accessibleName() + '\n' + tr(own.help)));
    field->setFixedWidth(88);
    field->setUnit(own.unit);
    field->setLimits({0, 1e9});
    field->setStep(own.step);
    field->setWhole(own.decimals == 0);
    field->setNullLabel(tr("No budget"));
    const QVariant kept = QSettings().value(own.setting());
    field->setValue(kept.isValid() ? std::optional(kept.toDouble()) : std::nullopt);
    connect(field, &NumberField::valueEdited, this, [this, &own](double budget) {
        QSettings().setValue(own.setting(), budget);
        showRows();
    });
    connect(field, &NumberField::cleared, this, [this, &own] {
        QSettings().remove(own.setting());
        showRows();
    });
    return field;
}

void CostPanel::rebuild() {
    constexpr double patience = 1; // s
    showContent();
    method_->say(tr("Measuring…"), &ThemeColors::mutedText);
    job_.start([this, source = document().sharedEffect(),
                script = playback().inputs().script()](const Progress& progress) -> BackgroundJob::Delivery {
        Effect effect = *source;
        effect.script = script;
        if (script.variant)
            chooseVariant(effect, *script.variant);
        const std::optional<EffectCost> cost =
            measureCost(effect, {typicalRunOf(effect), patience}, serialExecutor(), progress);
        if (!cost)
            return {};
        return [this, source, measured = *cost] { takeCost(*source, measured); };
    });
}

void CostPanel::suspend() {
    if (!job_.isBusy())
        return;
    job_.cancel();
    invalidate();
}

void CostPanel::takeCost(const Effect& effect, const EffectCost& cost) {
    rows_ = {{tr("Whole effect"), {}, cost.total}};
    for (std::size_t index = 0; index < cost.emitters.size(); ++index)
        rows_.push_back(
            {shortName(effect.emitters[index].name), {ItemKind::Emitter, index}, cost.emitters[index]});
    if (cost.gravity)
        rows_.push_back({tr("Gravity"), {ItemKind::Gravity}, *cost.gravity});
    showRows();
    markSelection();
    if (job_.isBusy())
        return;
    const QString words =
        cost.isCutShort ? tr("Mean and peak of a frame at 60 Hz, over only %L1 s, since the effect is heavy.")
        : isMeasuredWhole(effect)
            ? tr("Mean and peak of a frame at 60 Hz, over the effect's whole life of %L1 s.")
            : tr("Mean and peak of a frame at 60 Hz, over %L1 s of steady play.");
    method_->say(words.arg(static_cast<double>(cost.run.frames) / costFrameRate, 0, 'f', 1) + ' ' +
                     tr("Overdraw is a share of a 1920 × 1080 screen."),
                 &ThemeColors::mutedText);
}

void CostPanel::showRows() {
    QList<QList<TableCell>> cells;
    QStringList exceeded;
    for (const Row& row : rows_) {
        const bool isTotal = cells.isEmpty();
        QList<TableCell>& line = cells.emplace_back();
        line << TableCell{row.name, {}, isTotal ? &ThemeColors::accent : &ThemeColors::text}
             << TableCell::count(std::llround(row.cost.alive.peak));
        for (std::size_t index = 0; index < costFigures.size(); ++index) {
            const CostFigure& figure = costFigures[index];
            const std::optional<MeanAndPeak> value = figure.of(row.cost);
            for (const auto part : {&MeanAndPeak::mean, &MeanAndPeak::peak})
                line << (value ? costCell(*value.*part * figure.scale, figure, *budgets_[index])
                               : TableCell{"–", {}, &ThemeColors::mutedText});
            if (isTotal && line.back().color == &ThemeColors::error)
                exceeded << tr(figure.name);
        }
    }
    table_->setRows(cells);

    if (!exceeded.isEmpty())
        verdict_->say(tr("Over budget: %1").arg(exceeded.join(tr(", "))), &ThemeColors::error);
    else if (std::ranges::all_of(budgets_, &NumberField::isNull))
        verdict_->say(tr("Set a budget to mark what is over it."), &ThemeColors::mutedText);
    else
        verdict_->say(rows_.empty() ? QString() : tr("Within budget"), &ThemeColors::success);
}

void CostPanel::markSelection() {
    const auto row = std::ranges::find(rows_, document().selection(), &Row::item);
    if (row == rows_.end() || row == rows_.begin())
        return table_->clearSelection();
    table_->selectRow(static_cast<int>(row - rows_.begin()));
}

void CostPanel::selectRow(const QModelIndex& index) {
    if (index.isValid())
        document().select(rows_[index.row()].item.nearestIn(document().effect()));
}

} // namespace driftless
