#include "ui/shell/welcome_dialog.h"

#include "ui/presets/preset_grid.h"
#include "ui/presets/templates.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace driftless {
namespace {

QLabel* makeWelcomeLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setProperty("role", role);
    label->setWordWrap(true);
    return label;
}

} // namespace

WelcomeDialog::WelcomeDialog(const PresetLibrary& library, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Welcome"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(makeSideBar());
    row->addWidget(makeGallery(library), 1);
    resize(QSize(1040, 600).boundedTo(screen()->availableSize() * 0.92));
}

QWidget* WelcomeDialog::makeSideBar() {
    auto* bar = new QFrame;
    bar->setObjectName("welcomeSideBar");
    bar->setFixedWidth(260);
    auto* column = new QVBoxLayout(bar);
    column->setContentsMargins(24, 28, 24, 20);
    column->setSpacing(8);
    const auto addButton = [&](const char* name, const QString& text, void (WelcomeDialog::*signal)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, signal] {
            accept();
            if (signal)
                emit(this->*signal)();
        });
        column->addWidget(button);
        return button;
    };

    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(64));
    column->addWidget(icon);
    column->addWidget(makeWelcomeLabel("Driftless", "title"));
    column->addWidget(
        makeWelcomeLabel(tr("2D particle effects that are the same at any frame rate."), "muted"));
    column->addSpacing(20);
    column->addWidget(
        makeWelcomeLabel(tr("New here? The tutorial takes you from a new effect to a game."), ""));
    addButton("tutorial", tr("Follow the &Tutorial"), &WelcomeDialog::tutorialChosen)
        ->setProperty("role", "primary");
    addButton("openFile", tr("&Open a File…"), &WelcomeDialog::fileWanted);
    column->addStretch();
    column->addWidget(makeWelcomeLabel(
        tr("F1 explains the panel that you are working in. Help > Welcome brings this window back."),
        "muted"));
    addButton("closeWelcome", tr("Close"), nullptr);
    return bar;
}

QWidget* WelcomeDialog::makeGallery(const PresetLibrary& library) {
    std::vector<Preset> choices = effectTemplates();
    choices.insert(choices.end(), library.presets().begin(), library.presets().end());
    auto* grid = new PresetGrid;
    grid->setNarrowestCard(118);
    grid->setPresets(choices);
    for (int row = 0; row < grid->count(); ++row)
        grid->item(row)->setToolTip(
            plainToolTip((choices[row].name + '\n' + choices[row].description()).trimmed()));
    const auto choose = [this, grid](const QModelIndex& card) {
        // Some desktops take one click for both signals.
        const std::optional<Preset> preset = grid->presetAt(card.row());
        if (!preset || !isVisible())
            return;
        Effect effect = preset->copy();
        if (preset->file.isEmpty())
            effect.category = effect.description = {};
        accept();
        emit effectChosen(effect);
    };
    connect(grid, &PresetGrid::clicked, this, choose);
    connect(grid, &PresetGrid::activated, this, choose);

    auto* gallery = new QWidget;
    auto* column = new QVBoxLayout(gallery);
    column->setContentsMargins(18, 20, 8, 0);
    QLabel* lead =
        makeWelcomeLabel(tr("Pick a template to build on, or a finished preset to change."), "muted");
    lead->setIndent(4);
    column->addWidget(lead);
    column->addWidget(grid);
    return gallery;
}

} // namespace driftless
