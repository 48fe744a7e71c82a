#include "ui/gravity/generate_dialog.h"

#include "ui/document/document.h"
#include "ui/forms/form_item.h"
#include "ui/forms/form_settings.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/number_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace driftless {
namespace {

QLabel* makeHeading(const QString& text, QWidget* parent) {
    auto* heading = new QLabel(text, parent);
    heading->setProperty("role", "heading");
    heading->setContentsMargins(labelInset(0), 10, 0, 4);
    return heading;
}

} // namespace

GenerateDialog::GenerateDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), cloud_(cloudIn(document.effect()).value_or(BodyCloud())),
      model_(cloud_), note_(new QLabel(this)) {
    setWindowTitle(tr("Generate Bodies"));
    auto* column = new QVBoxLayout(this);
    // Only a fixed size follows the height of wrapped notes as they come and go.
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(400);
    column->setContentsMargins(4, 4, 10, 14);
    column->setSpacing(0);
    column->addWidget(makeHeading(tr("Cloud"), this));
    for (const Field& field : bodyCloudTable()) {
        if (field.key == "gravitationalConstant")
            column->addWidget(makeHeading(tr("Gravity"), this));
        if (field.key != "replaces" || hasBodies(document.effect()))
            column->addWidget(makeRow(field));
    }
    note_->setObjectName("generateNote");
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    note_->setContentsMargins(labelInset(0), 8, formRightMargin, 12);
    column->addWidget(note_);
    column->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults, this);
    buttons->setContentsMargins(labelInset(0), 0, formRightMargin, 0);
    QPushButton* generate = buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole);
    generate->setObjectName("generate");
    column->addWidget(buttons);
    generate->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &GenerateDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &GenerateDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        cloud_ = model_ = {};
        typedKeys_.clear();
        showCloud();
    });
    showCloud();
    rows_.front()->editor().setFocus(Qt::TabFocusReason);
}

EditorRow* GenerateDialog::makeRow(const Field& field) {
    EditorRow* row = rows_.emplace_back(new EditorRow(field, 0, this));
    row->editor().setObjectName(toQString(field.key));
    extras_.decorate(*row);
    connect(row, &EditorRow::edited, this, [this, &field](const Value& value) { change(field, value); });
    return row;
}

void GenerateDialog::change(const Field& field, const Value& value) {
    field.access.set(&cloud_, value);
    typedKeys_.insert(field.key);
    const BodyCloud suggested = resized(model_, cloud_.count);
    if (!typedKeys_.contains("gravitationalConstant"))
        cloud_.gravitationalConstant = suggested.gravitationalConstant;
    if (!typedKeys_.contains("bodyRadius"))
        cloud_.bodyRadius = suggested.bodyRadius;
    showCloud();
}

void GenerateDialog::showCloud() {
    warned_ = false;
    const BodyCloud standard;
    EditorContext context;
    if (FormSettings::instance().showsPixels())
        context.pixelsPerMeter = document_.effect().pixelsPerMeter;
    for (EditorRow* row : rows_) {
        const auto get = row->editor().field().access.get;
        row->present(get(&cloud_), get(&standard), context);
        row->setError({});
    }
    extras_.present({.systemSpeedLimit = cloud_.speedLimit,
                     .mergeThresholdFactor = cloud_.mergeFactor,
                     .splitThresholdFactor = cloud_.splitFactor});
    setStyleProperty(*note_, "role", "muted");
    note_->setText(forecast());
}

QString GenerateDialog::forecast() const {
    const Effect& effect = document_.effect();
    const double mass = static_cast<double>(cloud_.count) * cloud_.mass.at(0.5);
    const double fallTime = fallTimeOf(cloud_);
    QStringList sentences{std::isfinite(fallTime) ? tr("About %1 kg, which from rest would collapse in %2 s.")
                                                        .arg(formatNumber(mass, 2), formatNumber(fallTime, 2))
                                                  : tr("G is 0, so the bodies will not attract each other.")};
    if (effect.loop)
        sentences << tr("The effect will stop looping, since each cycle would add another cloud.");
    Effect generated = effect;
    addBodyCloud(generated, cloud_);
    if (generated.duration != effect.duration)
        sentences << tr("The duration becomes %1 s.").arg(formatNumber(generated.duration, 3));
    return sentences.join(u' ');
}

void GenerateDialog::accept() {
    // What is being typed counts; what was refused is to be seen first.
    if (QWidget* typing = focusWidget(); qobject_cast<LineField*>(typing) != nullptr)
        typing->clearFocus();
    if (std::ranges::any_of(rows_, [](const EditorRow* row) { return !row->note().isEmpty(); })) {
        setStyleProperty(*note_, "role", "error");
        note_->setText(
            tr("A value above was refused. Correct it, or press Generate again to use what is shown."));
        if (!std::exchange(warned_, true))
            return;
    }
    const Problems errors = document_.edit(
        tr("Generate Bodies"), [this](Effect& effect) { addBodyCloud(effect, cloud_); },
        Selection{ItemKind::Gravity});
    if (errors.empty())
        return QDialog::accept();
    setStyleProperty(*note_, "role", "error");
    note_->setText(explanationOf(errors, {}, document_.effect()));
}

} // namespace driftless
