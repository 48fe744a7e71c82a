#include "ui/export/options_form.h"

#include "core/effect/tables/row.h"
#include "ui/document/document.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSettings>

namespace driftless {
namespace {

/// A field table is of a struct with annotations.
struct OptionValues : ExportOptions {
    Annotations annotations;
};

Table makeOptionsTable() {
    Rows<OptionValues> rows;
    rows.add<&OptionValues::allVariants>(
        "allVariants", msg("All variants"),
        msg("Exports each of the effect's variants, into files that are named after it."));
    rows.add<&OptionValues::seeds>(
            "seeds", msg("Seeds"),
            msg("Exports this many seeds, from the effect's own on, so that a game need not repeat one."))
        .within(1, mostExportedSeeds);
    rows.add<&OptionValues::trimFrames>(
        "trimFrames", msg("Trim frames"),
        msg("Leaves out the empty frames at the start and at the end. A seamless loop keeps them."));
    rows.add<&OptionValues::trimBorders>("trimBorders", msg("Trim borders"),
                                         msg("Cuts the frames to what any of them shows."));
    rows.add<&OptionValues::twoLayers>(
        "twoLayers", msg("Two layers"),
        msg("Puts the light on a second sheet, to add over the first, so that it looks as in the editor on "
            "any background. It needs a sprite sheet without a background."));
    rows.add<&OptionValues::spriteFrames>(
        "spriteFrames", msg("Godot SpriteFrames"),
        msg("Writes a resource beside the sprite sheet, which an AnimatedSprite2D plays in Godot 4."));
    return std::move(rows.table);
}

const Table& optionsTable() {
    static const Table table = makeOptionsTable();
    return table;
}

QString preferenceOf(const Field& field) {
    return "export/" + toQString(field.key);
}

ExportOptions rememberedOptions() {
    OptionValues values;
    for (const Field& field : optionsTable()) {
        const QVariant kept = QSettings().value(preferenceOf(field));
        field.access.set(&values,
                         field.kind == FieldKind::Bool
                             ? Value(kept.toBool())
                             : Value(std::clamp<std::int64_t>(kept.toLongLong(), 1, mostExportedSeeds)));
    }
    return values;
}

} // namespace

OptionsForm::OptionsForm(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document), chosen_(rememberedOptions()) {
    auto* heading = new QLabel(tr("Options for all effects"), this);
    heading->setProperty("role", "heading");
    heading->setContentsMargins(labelInset(0), 10, 0, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(0);
    column->addWidget(heading);
    for (const Field& field : optionsTable()) {
        EditorRow* row = rows_.emplace_back(new EditorRow(field, 0, this));
        row->editor().setObjectName(toQString(field.key));
        column->addWidget(row);
        connect(row, &EditorRow::edited, this, [this, &field, row](const Value& value) {
            OptionValues values{chosen_};
            field.access.set(&values, value);
            chosen_ = values;
            QSettings().setValue(preferenceOf(field),
                                 field.kind == FieldKind::Bool
                                     ? QVariant(std::get<bool>(value))
                                     : QVariant(qlonglong{std::get<std::int64_t>(value)}));
            row->setError({});
            showOptions();
            emit changed();
        });
    }
    connect(&document, &Document::changed, this, &OptionsForm::showOptions);
    showOptions();
}

ExportOptions OptionsForm::applicable(ExportOptions options) const {
    const Effect& effect = document_.effect();
    options.allVariants &= !effect.variants.empty();
    options.trimFrames &= !effect.seamless;
    options.twoLayers &= effect.exportSettings.format == ExportFormat::Sheet &&
                         !effect.exportSettings.background && !effect.exportSettings.pixelArt;
    options.spriteFrames &= effect.exportSettings.format == ExportFormat::Sheet;
    return options;
}

void OptionsForm::showOptions() {
    const OptionValues shown{options()};
    const OptionValues standard;
    const OptionValues possible{applicable({true, mostExportedSeeds, true, true, true, true})};
    for (EditorRow* row : rows_) {
        const auto get = row->editor().field().access.get;
        row->present(get(&shown), get(&standard), {});
        row->setEnabled(get(&possible) != get(&standard));
    }
}

} // namespace driftless
