#include "ui/parameters/parameter_card.h"

#include "core/effect/edits.h"
#include "core/effect/limits.h"
#include "core/effect/node.h"
#include "core/effect/track_values.h"
#include "ui/document/document.h"
#include "ui/forms/form_settings.h"
#include "ui/forms/group_header.h"
#include "ui/forms/node_form.h"
#include "ui/parameters/row_slider.h"
#include "ui/playback/live_inputs.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/value_text.h"

#include <QBoxLayout>
#include <QMenu>

namespace driftless {
namespace {

/// A row for each type of parameter, in the order of ParameterType.
std::array<Field, 4> fieldsByParameterType(Text label, Text help) {
    const auto fieldOf = [&](FieldKind kind, NumberLimits bounds, Unit unit = {}) {
        return Field{.label = label, .help = help, .kind = kind, .unit = unit, .limits = bounds};
    };
    constexpr NumberLimits anywhere{-limits::farthest, limits::farthest};
    return {fieldOf(FieldKind::Number, anywhere), fieldOf(FieldKind::Color, {0, 1}),
            fieldOf(FieldKind::Vector, anywhere, units::meters), fieldOf(FieldKind::Bool, {0, 1})};
}

void presentNumbers(EditorRow& row, const Numbers& value, const std::optional<Numbers>& standard,
                    const EditorContext& context) {
    const Field& field = row.editor().field();
    const auto shown = [&](const Numbers& numbers) {
        return valueOf(partsOf(numbers, field.kind, TrackMode::Set), field);
    };
    row.present(shown(value), standard ? std::optional(shown(*standard)) : std::nullopt, context);
}

} // namespace

ParameterCard::ParameterCard(Document& document, LiveInputs& inputs, std::size_t index, QWidget* parent)
    : QWidget(parent), document_(document), inputs_(inputs), index_(index), column_(new QVBoxLayout(this)),
      header_(new GroupHeader(0, this)) {
    column_->setContentsMargins(0, 0, 0, 2);
    column_->setSpacing(0);
    column_->addWidget(header_);
    header_->setObjectName(path());
    header_->setToolTip(tr("Click for its name, type, range and default."));
    connect(header_, &GroupHeader::clicked, this, [this] { setOpen(!open_); });

    auto* remove =
        new IconButton("delete", tr("Remove the parameter, and all that it drives stops"), header_);
    remove->setObjectName(path() + ":remove");
    remove->setFlat(true);
    header_->addControl(remove);
    connect(remove, &IconButton::clicked, this, [this] {
        const Problems errors = document_.edit(tr("Remove Parameter"),
                                               [this](Effect& effect) { removeParameter(effect, index_); });
        if (!errors.empty())
            rows_[static_cast<std::size_t>(document_.effect().parameters[index_].type)].live->setError(
                translated(errors.front()));
    });
}

QString ParameterCard::path() const {
    return QString("parameters[%1]").arg(index_);
}

void ParameterCard::setOpen(bool open) {
    open_ = open;
    if (open && form_ == nullptr)
        column_->insertWidget(1, form_ = new NodeForm(document_, toStdString(path()), this));
    present();
}

void ParameterCard::buildRows(ParameterType type) {
    static const std::array liveFields = fieldsByParameterType(
        msg("Live value"), msg("Plays as if a game had set it. The file is not changed."));
    static const std::array defaultFields =
        fieldsByParameterType(msg("Default"), msg("Its value until a game sets one."));
    const auto slot = static_cast<std::size_t>(type);
    EditorRow* standard = rows_[slot].standard = new EditorRow(defaultFields[slot], 0, this);
    EditorRow* live = rows_[slot].live = new EditorRow(liveFields[slot], 0, this);
    column_->addWidget(standard);
    column_->addWidget(live);
    if (type == ParameterType::Number)
        rows_[slot].slider = new RowSlider(*live, {0, 1}, 200);

    connect(standard, &EditorRow::edited, this,
            [this, standard](const Value& value) { setDefault(*standard, numbersOf(value)); });
    connect(&standard->editor(), &ValueEditor::gestureStarted, &document_, &Document::beginGesture);
    connect(&standard->editor(), &ValueEditor::gestureFinished, &document_, &Document::endGesture);
    connect(live, &EditorRow::edited, this, [this, live](const Value& value) {
        inputs_.setValue(index_, numbersOf(value));
        live->setError({});
        present();
    });
    connect(live, &EditorRow::menuOpening, this, [this, live](QMenu* menu) {
        connect(&document_, &Document::changed, menu, &QMenu::close);
        menu->addSeparator();
        menu->addAction(tr("Make This the Default"), this,
                        [this, live] { setDefault(*live, inputs_.value(index_)); });
    });
}

void ParameterCard::setDefault(EditorRow& row, const Numbers& value) {
    const Problems errors = document_.edit(
        tr("Change Default"), [&](Effect& effect) { effect.parameters[index_].defaultValue = value; });
    present();
    row.setError(errors.empty() ? QString() : translated(errors.front()));
}

void ParameterCard::present() {
    const Effect& effect = document_.effect();
    const Parameter& parameter = effect.parameters[index_];
    const auto [node, typeField] = *fieldAt(effect, toStdString(path()) + ".type");
    header_->setState({toQString(parameter.name), valueText(*typeField, node.get(*typeField), {}), open_});
    if (form_ != nullptr)
        form_->setVisible(open_);

    const ValueRows& own = rows_[static_cast<std::size_t>(parameter.type)];
    if (own.live == nullptr)
        buildRows(parameter.type);
    for (const ValueRows& rows : rows_) {
        if (rows.live == nullptr)
            continue;
        rows.live->setVisible(&rows == &own);
        rows.standard->setVisible(&rows == &own && open_);
        rows.live->editor().setObjectName(&rows == &own ? path() + ":live" : QString());
        rows.standard->editor().setObjectName(&rows == &own ? path() + ".default" : QString());
    }
    EditorContext context;
    if (FormSettings::instance().showsPixels())
        context.pixelsPerMeter = effect.pixelsPerMeter;
    if (own.slider != nullptr)
        own.slider->setSpan(parameter.range);
    presentNumbers(*own.live, inputs_.value(index_), inputs_.restingValue(index_), context);
    presentNumbers(*own.standard, parameter.defaultValue, {}, context);
}

} // namespace driftless
