#include "ui/forms/drive_dialog.h"

#include "core/effect/track_values.h"
#include "ui/document/document.h"
#include "ui/forms/parameter_edits.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/number_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace driftless {
namespace {

constexpr int driveDialogWidth = 380;

/// A control under a label, in line with the rows below it.
QWidget* labeledLine(const QString& label, QWidget* control) {
    auto* line = new QWidget;
    auto* text = new QLabel(label);
    text->setProperty("role", "muted");
    text->setFixedWidth(labelColumnOf(driveDialogWidth) - labelInset(0));
    control->setAccessibleName(label);
    control->setFixedHeight(fieldHeight);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(labelInset(0), 2, formRightMargin, 2);
    layout->setSpacing(0);
    layout->addWidget(text);
    layout->addWidget(control, 1);
    return line;
}

/// The row in which a key's value is edited. A factor has no unit, and neither it nor a term has limits.
Field keyFieldOf(Field field, const Track& track) {
    field.nullable = false;
    if (field.role == FieldRole::Lifetime)
        field.role = FieldRole::Plain;
    if (track.mode == TrackMode::Set || field.kind == FieldKind::Color || field.kind == FieldKind::Bool)
        return field;
    field.limits = {};
    if (track.mode == TrackMode::Add)
        return field;
    field.role = FieldRole::Plain;
    field.unit = {};
    field.step = 0.01;
    if (std::ranges::all_of(track.keys, [](const TrackKey& key) { return key.value.count == 1; }))
        field.kind = FieldKind::Number;
    return field;
}

} // namespace

DriveDialog::DriveDialog(Document& document, TrackedProperty property, std::optional<std::size_t> track,
                         EditorContext context, QWidget* parent)
    : QDialog(parent), document_(document), property_(std::move(property)), index_(track),
      context_(std::move(context)), field_(*fieldAt(document.effect(), property_.path())->field),
      own_(fieldAt(document.effect(), property_.path())->owner.get(field_)),
      track_(track ? property_.tracksIn(document.effect())[*track] : Track{property_.name}),
      sourceBox_(new QComboBox), name_(new QLineEdit), modeBox_(new QComboBox), explanation_(new QLabel),
      keyColumn_(new QVBoxLayout), error_(new QLabel) {
    setWindowTitle(tr("Drive %1").arg(translated(field_.label)));
    layOut();
    listSources();
    takeSource();
    connect(sourceBox_, &QComboBox::activated, this, &DriveDialog::takeSource);
    connect(modeBox_, &QComboBox::activated, this, &DriveDialog::takeMode);
    // After a reload from disk, what it was opened for may be gone.
    connect(&document, &Document::changed, this, &QDialog::reject);
}

DriveDialog::~DriveDialog() {
    // They use the key field to the last.
    qDeleteAll(keyRows_);
}

void DriveDialog::layOut() {
    for (QLabel* label : {explanation_, error_}) {
        label->setProperty("role", label == error_ ? "error" : "muted");
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setContentsMargins(labelInset(0), 8, formRightMargin, 4);
    }
    error_->setObjectName("driveError");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
    buttons->setContentsMargins(labelInset(0), 10, formRightMargin, 0);
    connect(buttons, &QDialogButtonBox::accepted, this, &DriveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* content = new QWidget;
    content->setFixedWidth(driveDialogWidth);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(labeledLine(tr("Parameter"), sourceBox_));
    column->addWidget(nameLine_ = labeledLine(tr("Name"), name_));
    column->addWidget(labeledLine(tr("Mode"), modeBox_));
    column->addWidget(explanation_);
    column->addLayout(keyColumn_);
    column->addWidget(error_);
    column->addWidget(buttons);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 12, 6, 12);
    frame->setSizeConstraint(QLayout::SetFixedSize);
    frame->addWidget(content);
}

void DriveDialog::listSources() {
    const Effect& effect = document_.effect();
    const std::vector<ParameterType> types = typesThatDrive(field_);
    // In the order of ParameterType.
    const QStringList offers{tr("New number"), tr("New color"), tr("New point"), tr("New switch")};
    for (const ParameterType type : types) {
        sources_.push_back(newParameterFor(effect, property_, type));
        sourceBox_->addItem(offers[static_cast<int>(type)]);
    }
    for (const Parameter& parameter : effect.parameters) {
        if (parameter.name != track_.parameter && std::ranges::count(types, parameter.type) == 0)
            continue;
        sources_.push_back(parameter);
        sourceBox_->addItem(toQString(parameter.name));
        if (parameter.name == track_.parameter)
            sourceBox_->setCurrentIndex(sourceBox_->count() - 1);
    }
}

const Parameter& DriveDialog::source() const {
    return sources_[static_cast<std::size_t>(sourceBox_->currentIndex())];
}

bool DriveDialog::makesParameter() const {
    return findNamed(document_.effect().parameters, source().name) == nullptr;
}

void DriveDialog::takeSource() {
    const Effect& effect = document_.effect();
    const Track* edited = index_ ? &property_.tracksIn(effect)[*index_] : nullptr;
    const Track* replacing = property_.replacingTrack(effect);
    modes_ = modesThatDrive(field_, own_, source().type, replacing == nullptr || replacing == edited);
    const TrackMode mode =
        edited != nullptr && edited->parameter == source().name ? edited->mode : modes_.front();
    if (std::ranges::count(modes_, mode) == 0)
        modes_.push_back(mode);
    // In the order of TrackMode.
    const QStringList labels{tr("Replace"), tr("Multiply"), tr("Add")};
    modeBox_->clear();
    for (const TrackMode offered : modes_)
        modeBox_->addItem(labels[static_cast<int>(offered)]);
    modeBox_->setCurrentIndex(static_cast<int>(std::ranges::find(modes_, mode) - modes_.begin()));
    modeBox_->parentWidget()->setVisible(field_.kind != FieldKind::Bool);
    nameLine_->setVisible(makesParameter());
    if (!name_->isModified())
        name_->setText(toQString(source().name));
    takeMode();
}

void DriveDialog::takeMode() {
    const TrackMode mode = modes_[static_cast<std::size_t>(modeBox_->currentIndex())];
    const Track* edited = index_ ? &property_.tracksIn(document_.effect())[*index_] : nullptr;
    track_.mode = mode;
    track_.keys = suggestedKeys(field_, own_, source(), mode);
    if (edited != nullptr && edited->parameter == source().name && edited->mode == mode) {
        // The ends of the range can always be edited, even if the track has no key there yet.
        const Range range = sourceRangeOf(source());
        const bool needsKeys = !track_.keys.empty();
        std::vector<TrackKey>& keys = track_.keys = edited->keys;
        const auto keyAt = [&](double at, std::size_t held) {
            return TrackKey{at, edited->keys.empty() ? Numbers{{at}} : edited->keys[held].value};
        };
        if (needsKeys && (keys.empty() || keys.front().at > range.min))
            keys.insert(keys.begin(), keyAt(range.min, 0));
        if (needsKeys && keys.back().at < range.max)
            keys.push_back(keyAt(range.max, edited->keys.size() - 1));
    }
    showKeys();
}

void DriveDialog::showKeys() {
    constexpr std::size_t mostRows = 8;
    qDeleteAll(std::exchange(keyRows_, {}));
    keyField_ = keyFieldOf(field_, track_);
    const std::size_t count = track_.keys.size();
    for (std::size_t key = 0; key < count; ++key)
        if (key + 1 < mostRows || key + 1 == count)
            addKeyRow(key);
    // In the order of TrackMode.
    const QStringList mapped{tr("The value that each value of the parameter gives:"),
                             tr("The factor that each value of the parameter gives:"),
                             tr("What each value of the parameter adds:")};
    explanation_->setText(count > 0 ? mapped[static_cast<int>(track_.mode)]
                                    : tr("The parameter's value is taken as it is."));
    error_->hide();
}

void DriveDialog::addKeyRow(std::size_t key) {
    EditorRow* row = keyRows_.emplace_back(new EditorRow(keyField_, 0));
    const double at = track_.keys[key].at;
    row->setLabel(source().type != ParameterType::Switch ? tr("At %1").arg(formatNumber(at, 6))
                  : at < 1                               ? tr("When off")
                                                         : tr("When on"));
    row->editor().setObjectName(QString("driveKey%1").arg(key));
    const auto show = [this, row, key] {
        row->present(valueOf(partsOf(track_.keys[key].value, field_.kind, track_.mode), keyField_), {},
                     context_);
    };
    connect(row, &EditorRow::edited, this, [this, row, key, show](const Value& value) {
        track_.keys[key].value = numbersOf(value);
        row->setError({});
        show();
    });
    keyColumn_->addWidget(row);
    setTabOrder(keyRows_.size() > 1 ? static_cast<QWidget*>(&keyRows_[keyRows_.size() - 2]->editor())
                                    : modeBox_,
                &row->editor());
    show();
}

void DriveDialog::accept() {
    Parameter parameter = source();
    const bool isNew = makesParameter();
    if (isNew)
        parameter.name = toStdString(name_->text().trimmed());
    track_.parameter = parameter.name;
    const Problems errors = document_.edit(windowTitle(), [&](Effect& effect) {
        if (isNew)
            effect.parameters.push_back(parameter);
        if (index_)
            property_.tracksIn(effect)[*index_] = track_;
        else
            property_.addTrack(effect, track_);
    });
    if (errors.empty())
        return QDialog::accept();
    error_->setText(translated(errors.front()));
    error_->show();
}

} // namespace driftless
