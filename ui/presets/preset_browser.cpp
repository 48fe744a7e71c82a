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
#include <QSettings>

namespace driftless {
namespace {

enum class PresetFilter { All, Own, Category, Tag };

constexpr int filterRowHeight = 22;
constexpr const char* daylightKey = "presets/daylight";

} // namespace

PresetBrowser::PresetBrowser(Document& document, PresetLibrary& library, QWidget* parent)
    : QWidget(parent), document_(document), library_(library), search_(new QLineEdit(this)),
      filter_(new QComboBox(this)), grid_(new PresetGrid(this)) {
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search presets"));
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("search", &ThemeColors::mutedText), QLineEdit::LeadingPosition);
    filter_->setAccessibleName(tr("Preset category or tag"));
    filter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter_->setMinimumContentsLength(4);
    filter_->setMaxVisibleItems(20);
    filter_->view()->setMinimumWidth(140);
    filter_->view()->setIconSize({14, 14});
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);

    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(4, 0, 8, 0);
    filters->addWidget(search_, 3);
    filters->addWidget(filter_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 8, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(filters);
    layout->addWidget(grid_);

    makeActions();
    connect(&library, &PresetLibrary::changed, this, &PresetBrowser::fillFilters);
    connect(search_, &QLineEdit::textChanged, this, &PresetBrowser::showMatches);
    connect(filter_, &QComboBox::currentIndexChanged, this, &PresetBrowser::showMatches);
    connect(grid_, &QListWidget::currentRowChanged, this, &PresetBrowser::enableActions);
    connect(grid_, &QListWidget::activated, open_, &QAction::trigger);
    connect(grid_, &QWidget::customContextMenuRequested, this, &PresetBrowser::showContextMenu);
    fillFilters();
}

void PresetBrowser::makeActions() {
    const auto onCurrent = [this](const ActionLook& look, const std::function<void(const Preset&)>& run) {
        return makeAction(*this, look, [this, run] {
            if (const std::optional<Preset> preset = grid_->presetAt(grid_->currentRow()))
                run(*preset);
        });
    };
    open_ = onCurrent({"openPreset", tr("Open a Copy"), "open"},
                      [this](const Preset& preset) { emit openRequested(preset.copy()); });
    add_ = onCurrent({"addPreset", tr("Add to the Open Effect"), "add"},
                     [this](const Preset& preset) { emit addRequested(preset.copy()); });
    rename_ = onCurrent({"renamePreset", tr("Rename…"), "rename"}, [this](const Preset& it) { rename(it); });
    remove_ = onCurrent({"deletePreset", tr("Delete…"), "delete"}, [this](const Preset& it) { remove(it); });
    save_ = makeAction(*this, {"savePreset", tr("Save as &Preset…"), "bookmark"}, [this] { saveDocument(); });
    daylight_ = makeAction(*this, {"presetDaylight", tr("Light Backdrop"), "daylight"}, [this] {
        QSettings().setValue(daylightKey, daylight_->isChecked());
        grid_->setDaylight(daylight_->isChecked());
    });
    daylight_->setCheckable(true);
    daylight_->setChecked(QSettings().value(daylightKey).toBool());
    grid_->setDaylight(daylight_->isChecked());
}

void PresetBrowser::fillFilters() {
    const QSignalBlocker blocker(filter_);
    const QString chosenText = filter_->currentText();
    const QVariant chosenKind = filter_->currentData();
    filter_->clear();
    const auto add = [&](PresetFilter kind, const QStringList& texts) {
        if (kind >= PresetFilter::Category && !texts.isEmpty())
            filter_->insertSeparator(filter_->count());
        for (const QString& text : texts) {
            filter_->addItem(kind == PresetFilter::Tag ? themedIcon("tag", &ThemeColors::mutedText) : QIcon(),
                             text, static_cast<int>(kind));
            filter_->setItemData(filter_->count() - 1, QSize(0, filterRowHeight), Qt::SizeHintRole);
            if (text == chosenText && chosenKind == static_cast<int>(kind))
                filter_->setCurrentIndex(filter_->count() - 1);
        }
    };
    add(PresetFilter::All, {tr("All")});
    add(PresetFilter::Own, {tr("Mine")});
    add(PresetFilter::Category, library_.categories());
    add(PresetFilter::Tag, library_.tags());
    showMatches();
}

void PresetBrowser::showMatches() {
    const auto kind = static_cast<PresetFilter>(filter_->currentData().toInt());
    const auto passesFilter = [&, text = filter_->currentText()](const Preset& preset) {
        return kind == PresetFilter::All || (kind == PresetFilter::Own && preset.isOwn) ||
               (kind == PresetFilter::Category && preset.category() == text) ||
               (kind == PresetFilter::Tag && preset.tags().contains(text));
    };
    std::vector<Preset> matches = library_.presets();
    std::erase_if(matches,
                  [&](const Preset& it) { return !passesFilter(it) || !it.matches(search_->text()); });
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
    menu.addActions({save_, daylight_});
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
    filter_->setCurrentIndex(0);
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
