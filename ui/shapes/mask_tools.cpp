#include "ui/shapes/mask_tools.h"

#include "core/exchange/image/image_file.h"
#include "ui/shapes/mask_dialog.h"
#include "ui/shapes/mask_setups.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/mask_editor.h"

#include <QBoxLayout>
#include <QPushButton>

namespace driftless {

void MaskTools::attachTo(EditorRow& row, Document& document) {
    if (auto* editor = qobject_cast<MaskEditor*>(&row.editor()))
        row.addBelow(new MaskTools(row, *editor, document));
}

MaskTools::MaskTools(EditorRow& row, MaskEditor& editor, Document& document)
    : QWidget(&row), row_(row), document_(document) {
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    addButton("fillEachPixel", tr("Fill Each Pixel"),
              tr("Replaces the emission and the look by one burst of white squares, one on each pixel."),
              putParticleOnEachPixel);
    addButton("dissolveAndGather", tr("Dissolve and Gather"),
              tr("The picture blows away from left to right and gathers again. This replaces the motion, and "
                 "makes the effect a seamless loop."),
              dissolveAndGather);

    editor.setPaletteSource([this] {
        const std::optional<std::size_t> emitter = shownEmitter();
        return emitter ? document_.effect().emitters[*emitter].shape.palette : std::vector<std::string>();
    });
    connect(&editor, &MaskEditor::clicked, this, [this] {
        if (const std::optional<std::size_t> emitter = shownEmitter())
            MaskDialog(document_, emitter, window()).exec();
    });
    connect(&editor, &MaskEditor::imageDropped, this, &MaskTools::takeImage);
    // The palette may change while the rows stay.
    connect(&document, &Document::changed, &editor, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, &editor, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, &loading_, &BackgroundJob::cancel);
    connect(&document, &Document::replaced, &loading_, &BackgroundJob::cancel);
}

std::optional<std::size_t> MaskTools::shownEmitter() const {
    const Selection item = Selection::containing(toStdString(row_.editor().objectName()));
    const std::vector<Emitter>& emitters = document_.effect().emitters;
    const bool isMasked = item.kind == ItemKind::Emitter && item.index < emitters.size() &&
                          emitters[item.index].shape.type == ShapeType::Mask;
    return isMasked ? std::optional(item.index) : std::nullopt;
}

void MaskTools::addButton(const char* name, const QString& text, const QString& help, const Setup& setup) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setToolTip(plainToolTip(help));
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, text, setup] { apply(text, setup); });
}

void MaskTools::apply(const QString& description, const Setup& setup) {
    const std::optional<std::size_t> emitter = shownEmitter();
    if (!emitter)
        return;
    const Problems errors = document_.edit(description, [&](Effect& effect) { setup(effect, *emitter); });
    row_.setError(errors.empty() ? QString() : translatedWithPlace(errors.front()));
}

void MaskTools::takeImage(const std::filesystem::path& file) {
    loading_.cancel();
    loading_.start([this, file](const Progress&) {
        return [this, mask = loadImage(file).map([](const Image& image) { return bakeImage(image, {}); })] {
            if (!mask)
                return row_.setError(translated(mask.error()));
            if (mask->emittingPixels() == 0)
                return row_.setError(tr("The image is too faint. Click the mask to lower the threshold."));
            apply(tr("Set Mask"), [&](Effect& effect, std::size_t emitter) {
                putMask(effect, emitter, *mask, effect.emitters[emitter].shape.size.x);
            });
        };
    });
}

} // namespace driftless
