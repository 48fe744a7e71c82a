#pragma once

#include "core/cost/effect_cost.h"
#include "ui/document/selection.h"
#include "ui/panels/panel.h"
#include "ui/threads/background_job.h"

namespace driftless {

class Caption;
class NumberField;
class ValueTable;

/// What the effect and each of its emitters cost a game, against the user's budgets.
class CostPanel : public Panel {
    Q_OBJECT

public:
    CostPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    struct Row {
        QString name;
        Selection item;
        Cost cost;
    };

    void rebuild() override;
    void refresh() override {}
    void suspend() override;

    NumberField* makeBudgetField(std::size_t figure);
    void takeCost(const Effect& effect, const EffectCost& cost);
    void showRows();
    void markSelection();
    void selectRow(const QModelIndex& index);

    Caption* verdict_;
    Caption* method_;
    ValueTable* table_;
    std::vector<NumberField*> budgets_; ///< one for each figure
    std::vector<Row> rows_;             ///< the whole effect's is the first
    BackgroundJob job_;
};

} // namespace driftless
