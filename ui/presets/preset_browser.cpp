#include "ui/presets/preset_browser.h"

#include "ui/document/document.h"
#include "ui/document/outside_images.h"
#include "ui/presets/preset_grid.h"
#include "ui/style/actions.h"
#include "ui/style/icons.h"
#include "ui/style/prompts.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace driftless {
namespace {

/// The rows of the tag list that come before the tags.
enum TagRow { AllPresetsRow, OwnPresetsRow };

} // namespace

PresetBrowser::PresetBrowser(Document& document, PresetLibrary& library, QWidget* parent)
    : QWidget(parent), document_(document), library_(library), search_(new QLineEdit(this)),
      tag_(new QComboBox(this)), grid_(new PresetGrid(this)) {
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search presets"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("search", &ThemeColors::mutedText), QLineEdit::LeadingPosition);
    tag_->setAccessibleName(tr("Preset tag"));
    tag_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tag_->setMinimumContentsLength(4);
    tag_->setMaxVisibleItems(20);
    tag_->view()->setMinimumWidth(140);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(4, 0, 8, 0);
    filters->addWidget(search_, 3);
    filters->addWidget(tag_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 8, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(filters);
    layout->addWidget(grid_);

    makeActions();
    connect(&library, &PresetLibrary::changed, this, &PresetBrowser::fillTags);
    connect(search_, &QLineEdit::textChanged, this, &PresetBrowser::showMatches);
    connect(tag_, &QComboBox::currentIndexChanged, this, &PresetBrowser::showMatches);
    connect(grid_, &QListWidget::currentRowChanged, this, &PresetBrowser::enableActions);
    connect(grid_, &QListWidget::activated, open_, &QAction::trigger);
    connect(grid_, &QWidget::customContextMenuRequested, this, &PresetBrowser::showContextMenu);
    fillTags();
}

void PresetBrowser::makeActions() {
    const auto onCurrent = [this](const ActionLook& look, const std::function<void(const Preset&)>& run) {
        return makeAction(*this, look, [this, run] {
            if (const std::optional<Preset> preset = grid_->presetAt(grid_->currentRow()))
                run(*preset);
        });
    };
    open_ = onCurrent({"openPreset", tr("Open a Copy"), "open"},
                      [this](const Preset& preset) { emit openRequested(*preset.effect); });
    add_ = onCurrent({"addPreset", tr("Add to the Open Effect"), "add"},
                     [this](const Preset& preset) { emit addRequested(*preset.effect); });
    rename_ = onCurrent({"renamePreset", tr("Rename…"), "rename"}, [this](const Preset& it) { rename(it); });
    remove_ = onCurrent({"deletePreset", tr("Delete…"), "delete"}, [this](const Preset& it) { remove(it); });
    save_ = makeAction(*this, {"savePreset", tr("Save as &Preset…"), "bookmark"}, [this] { saveDocument(); });
}

void PresetBrowser::fillTags() {
    const QSignalBlocker blocker(tag_);
    const QString chosen = tag_->currentText();
    tag_->clear();
    tag_->addItems(QStringList{tr("All"), tr("Mine")} + library_.tags());
    tag_->setCurrentText(chosen);
    showMatches();
}

void PresetBrowser::showMatches() {
    const auto hasChosenTag = [this](const Preset& preset) {
        if (tag_->currentIndex() <= OwnPresetsRow)
            return tag_->currentIndex() == AllPresetsRow || preset.isOwn;
        return preset.tags().contains(tag_->currentText());
    };
    std::vector<Preset> matches = library_.presets();
    std::erase_if(matches,
                  [&](const Preset& it) { return !hasChosenTag(it) || !it.matches(search_->text()); });
    grid_->setPresets(std::move(matches));
    enableActions();
}

void PresetBrowser::enableActions() {
    const std::optional<Preset> preset = grid_->presetAt(grid_->currentRow());
    open_->setEnabled(preset.has_value());
    add_->setEnabled(preset.has_value());
    rename_->setEnabled(preset && preset->isOwn);
    remove_->setEnabled(preset && preset->isOwn);
}

void PresetBrowser::showContextMenu(const QPoint& position) {
    QMenu menu(this);
    menu.addActions({open_, add_, rename_, remove_});
    menu.addSeparator();
    menu.addAction(save_);
    menu.exec(grid_->viewport()->mapToGlobal(position));
}

void PresetBrowser::saveDocument() {
    const auto name = askForName(this, tr("Save as Preset"), toQString(document_.effect().name));
    const std::optional<RealFiles> leftOut =
        name ? confirmOutsideImages(this, document_, library_.userFolder().parent_path()) : std::nullopt;
    if (!leftOut)
        return;
    report(library_.add(document_.effect(), document_.folder(), *name, *leftOut));
    search_->clear();
    tag_->setCurrentIndex(AllPresetsRow);
    grid_->setCurrentItem(grid_->findItems(*name, Qt::MatchExactly).value(0));
}

void PresetBrowser::rename(const Preset& preset) {
    if (const auto name = askForName(this, tr("Rename Preset"), preset.name))
        report(library_.rename(preset, *name));
}

void PresetBrowser::remove(const Preset& preset) {
    if (ask(this, tr("Delete the preset “%1”?").arg(preset.name), tr("This cannot be undone."),
            {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes)
        report(library_.remove(preset));
}

void PresetBrowser::report(const Result<void>& result) {
    if (!result)
        emit failed(result.error());
}

} // namespace driftless
