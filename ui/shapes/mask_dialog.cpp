#include "ui/shapes/mask_dialog.h"

#include "core/effect/limits.h"
#include "core/exchange/image/image_file.h"
#include "ui/document/document.h"
#include "ui/shapes/mask_setups.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/image_files.h"
#include "ui/widgets/mask_editor.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace driftless {
namespace {

class MaskView : public QWidget {
public:
    MaskView(const BakedMask& mask, QWidget* parent) : QWidget(parent), mask_(mask) {
        setMinimumSize(380, 240);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintThumbnail(painter, rect(), maskPicture(mask_.rows, mask_.palette));
    }

private:
    const BakedMask& mask_;
};

MaskRecipe recipeFor(const Effect& effect, std::optional<std::size_t> emitter) {
    MaskRecipe recipe;
    recipe.text = toStdString(MaskDialog::tr("Your text"));
    if (!emitter || effect.emitters[*emitter].shape.mask == Shape().mask)
        return recipe;
    const Emitter& own = effect.emitters[*emitter];
    if (own.shape.text.empty())
        recipe.source = MaskSource::Image;
    else
        static_cast<Lettering&>(recipe) = letteringOf(BakedMask::of(own.shape));
    recipe.width = own.shape.size.x > 0 ? own.shape.size.x : recipe.width;
    recipe.coversPixels = hasParticleOnEachPixel(own);
    return recipe;
}

QWidget* insetColumnOf(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(labelInset(0), 6, formRightMargin, 6);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return holder;
}

} // namespace

MaskDialog::MaskDialog(Document& document, std::optional<std::size_t> emitter, QWidget* parent)
    : QDialog(parent), document_(document), emitter_(emitter), recipe_(recipeFor(document.effect(), emitter)),
      picture_(new MaskView(baked_, this)), note_(new QLabel(this)) {
    setWindowTitle(tr("Text or Image"));
    note_->setObjectName("maskNote");
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    apply_ = buttons->addButton(emitter ? tr("Apply") : tr("Add"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("maskApply");
    setStyleProperty(*apply_, "role", "primary");

    auto* body = new QHBoxLayout;
    body->addWidget(picture_, 1);
    body->addWidget(makeSettings());
    auto* footer = new QHBoxLayout;
    footer->addWidget(note_, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addLayout(footer);
    resize(860, 460);
    apply_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &MaskDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MaskDialog::reject);
    acceptDroppedImages(*this, [this](const std::filesystem::path& file) { chooseImage(file); });
    showRecipe();
    text_->selectAll();
    if (recipe_.source == MaskSource::Text)
        text_->setFocus();
}

QWidget* MaskDialog::makeSettings() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const Field& field : maskRecipeTable()) {
        EditorRow* row = rows_.emplace_back(new EditorRow(field, 0, content));
        row->editor().setObjectName(toQString(field.key));
        connect(row, &EditorRow::edited, this, [this, &field](const Value& value) {
            field.access.set(&recipe_, value);
            showRecipe();
        });
        column->addWidget(row);
        if (field.key == "source") {
            column->addWidget(textInputs_ = makeTextInputs());
            column->addWidget(imageInputs_ = makeImageInputs());
        }
    }
    column->addStretch(1);
    auto* area = new QScrollArea(this);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(340);
    return area;
}

QWidget* MaskDialog::makeTextInputs() {
    text_ = new QPlainTextEdit;
    text_->setPlainText(toQString(recipe_.text));
    text_->setAccessibleName(tr("Text"));
    text_->setTabChangesFocus(true);
    text_->setAcceptDrops(false);
    text_->setFixedHeight(64);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        recipe_.text = toStdString(text_->toPlainText());
        showRecipe();
    });
    auto* family = new QFontComboBox;
    family->setAccessibleName(tr("Font"));
    family->setEditable(false);
    family->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    family->setCurrentFont(recipe_.family.empty() ? QFont() : QFont(toQString(recipe_.family)));
    connect(family, &QFontComboBox::currentFontChanged, this, [this](const QFont& font) {
        recipe_.family = toStdString(font.family());
        showRecipe();
    });
    return insetColumnOf({text_, family});
}

QWidget* MaskDialog::makeImageInputs() {
    auto* browse = new QPushButton(tr("Choose an Image…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        browseForImage(*this, document_.folder(),
                       [this](const std::filesystem::path& file) { chooseImage(file); });
    });
    return insetColumnOf({browse});
}

void MaskDialog::chooseImage(const std::filesystem::path& file) {
    loading_.cancel();
    loading_.start([this, file](const Progress&) {
        return [this, file, image = std::make_shared<Result<Image>>(loadImage(file))] {
            if (!*image)
                return say(translated(image->error()), "error");
            image_ = std::move(**image);
            imageName_ = pathText(file.stem());
            recipe_.source = MaskSource::Image;
            showRecipe();
        };
    });
}

QString MaskDialog::bake() {
    baked_ = {};
    if (recipe_.source == MaskSource::Text) {
        const std::optional<BakedMask> mask = bakeText(recipe_);
        if (!mask)
            return tr("The text is over %1 pixels wide or tall. Shorten it, or lower the font size.")
                .arg(limits::maskSide);
        baked_ = *mask;
        return baked_.rows.empty() ? tr("Type some text.") : QString();
    }
    if (image_) {
        baked_ = bakeImage(*image_, recipe_);
        return baked_.emittingPixels() == 0 ? tr("No pixel of the image reaches this threshold.") : QString();
    }
    // The effect keeps no image, so the mask that came from one stands in for it.
    if (emitter_ && document_.effect().emitters[*emitter_].shape.mask != Shape().mask)
        baked_ = BakedMask::of(document_.effect().emitters[*emitter_].shape);
    return baked_.rows.empty() ? tr("Choose or drop an image.") : QString();
}

void MaskDialog::showRecipe() {
    for (EditorRow* row : rows_) {
        const Field& field = row->editor().field();
        row->present(field.access.get(&recipe_), std::nullopt, {});
        row->setError({});
        row->setVisible(!field.access.matters || field.access.matters(&recipe_));
        row->setEnabled(!field.access.matters || recipe_.source == MaskSource::Text || image_);
    }
    textInputs_->setVisible(recipe_.source == MaskSource::Text);
    imageInputs_->setVisible(recipe_.source == MaskSource::Image);
    const QString lack = bake();
    apply_->setEnabled(lack.isEmpty());
    picture_->update();
    if (lack.isEmpty())
        say(tr("%1 × %2 pixels, of which %L3 emit")
                .arg(baked_.width())
                .arg(baked_.height())
                .arg(baked_.emittingPixels()),
            "muted");
    else
        say(lack, "warning");
}

void MaskDialog::say(const QString& text, const char* role) {
    setStyleProperty(*note_, "role", role);
    note_->setText(text);
}

void MaskDialog::accept() {
    apply_->setFocus(); // ends any typing
    if (!apply_->isEnabled())
        return;
    const QString name =
        (baked_.text.empty() ? imageName_ : toQString(baked_.text)).simplified().left(24).trimmed();
    const auto change = [&](Effect& effect) {
        const std::size_t index =
            emitter_ ? *emitter_
                     : addMaskEmitter(effect, toStdString(name.isEmpty() ? translated(msg("Image")) : name));
        Emitter& emitter = effect.emitters[index];
        if (!recipe_.coversPixels && hasParticleOnEachPixel(emitter))
            emitter.shape.evenly = false;
        putMask(effect, index, baked_, recipe_.width);
        if (recipe_.coversPixels && !hasParticleOnEachPixel(emitter))
            putParticleOnEachPixel(effect, index);
    };
    const Problems errors =
        document_.edit(tr("Text or Image"), change,
                       Selection{ItemKind::Emitter, emitter_.value_or(document_.effect().emitters.size())});
    if (errors.empty())
        QDialog::accept();
    else
        say(translatedWithPlace(errors.front()), "error");
}

} // namespace driftless
