#include "ui/preview/preview_actions.h"

#include "ui/document/image_paths.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QColorDialog>
#include <QFile>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace driftless {

PreviewActions::PreviewActions(Document& document, PreviewView& view)
    : QObject(&view), document_(document), view_(view) {
    addTool(PreviewTool::Select, "pointer", tr("Select"), Qt::Key_V,
            tr("Drag a handle to edit, or empty space to pan. Click a particle to follow it."));
    addTool(PreviewTool::DrawPath, "draw-path", tr("Draw Path"), Qt::Key_P,
            tr("Draws a path for the emitter to ride. Click for a corner, drag for a curve, click the first "
               "node to close it, and double-click to finish."));
    addTool(PreviewTool::PlaceBody, "place-body", tr("Place Bodies"), Qt::Key_B,
            tr("Click to place a body, and drag to give it a velocity."));
    addTool(
        PreviewTool::TryTrail, "try-trail", tr("Follow the Mouse"), Qt::Key_M,
        tr("Carries the effect as a game would. The arrow keys turn and scale it, as do Shift and Ctrl with "
           "the wheel. X and Y flip it. Nothing is edited."));

    fit = command("fit", tr("Fit to Effect"), Qt::Key_F);
    actualSize = command("actual-size", tr("Actual Size"), Qt::CTRL | Qt::Key_0);
    zoomIn = command("zoom-in", tr("Zoom In"), QKeySequence::ZoomIn);
    zoomOut = command("zoom-out", tr("Zoom Out"), QKeySequence::ZoomOut);
    connect(fit, &QAction::triggered, &view, &PreviewView::fit);
    connect(actualSize, &QAction::triggered, &view, &PreviewView::zoomToActualSize);
    connect(zoomIn, &QAction::triggered, &view, [&view] { view.zoomBy(std::sqrt(2.0)); });
    connect(zoomOut, &QAction::triggered, &view, [&view] { view.zoomBy(std::sqrt(0.5)); });

    grid = option("grid", tr("Grid"), Qt::Key_G, &PreviewOptions::grid);
    handles = option("handles", tr("Handles"), Qt::Key_H, &PreviewOptions::handles);
    snap = option("snap", tr("Snap"), Qt::Key_S, &PreviewOptions::snaps);
    snap->setToolTip(tr("Snap (S). Holding Ctrl in a drag does the opposite."));

    // It is not remembered, since an editor that starts on a heat map looks broken.
    overdraw = command("overdraw", tr("Overdraw"), Qt::Key_O);
    overdraw->setToolTip(overdraw->toolTip() + '\n' + tr("Shows how often a GPU fills each pixel."));
    overdraw->setCheckable(true);
    connect(overdraw, &QAction::toggled, this, [this](bool on) {
        PreviewOptions options = view_.options();
        options.overdraw = on;
        view_.setOptions(options);
    });

    background = new QMenu(tr("Background"), &view);
    background->setIcon(themedIcon("backdrop"));
    addBackground(BackgroundType::Theme, tr("Plain"));
    addBackground(BackgroundType::Checkerboard, tr("Checkerboard"));
    addBackground(BackgroundType::Color, tr("Color…"));
    addBackground(BackgroundType::Image, tr("Image…"));

    tracking = new QMenu(tr("Keep in Center"), &view);
    tracking->setIcon(themedIcon("track"));
    addTracking(ViewAnchor::Fixed, tr("Nothing"));
    addTracking(ViewAnchor::Followed, tr("Followed Body or Particle"));
    addTracking(ViewAnchor::CenterOfMass, tr("Center of Mass"));
}

QAction* PreviewActions::command(const char* name, const QString& text, const QKeySequence& keys) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    if (QFile::exists(QString(":/icons/%1.svg").arg(name)))
        action->setIcon(themedIcon(name));
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    view_.addAction(action);
    return action;
}

QAction* PreviewActions::option(const char* name, const QString& text, const QKeySequence& keys,
                                bool PreviewOptions::*member) {
    QAction* action = command(name, text, keys);
    const QString setting = QString("preview/") + name;
    const auto apply = [this, member](bool on) {
        PreviewOptions options = view_.options();
        options.*member = on;
        view_.setOptions(options);
    };
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, view_.options().*member).toBool());
    apply(action->isChecked());
    connect(action, &QAction::toggled, this, [apply, setting](bool on) {
        apply(on);
        QSettings().setValue(setting, on);
    });
    return action;
}

void PreviewActions::addTool(PreviewTool tool, const char* name, const QString& text,
                             const QKeySequence& keys, const QString& help) {
    QAction* action = tools.emplace_back(command(name, text, keys));
    action->setToolTip(action->toolTip() + '\n' + help);
    action->setCheckable(true);
    action->setChecked(view_.tool() == tool);
    connect(action, &QAction::triggered, this, [this, action, tool](bool on) {
        view_.setTool(on ? tool : PreviewTool::Select);
        action->setChecked(view_.tool() == tool);
    });
    connect(&view_, &PreviewView::toolChanged, action,
            [this, action, tool] { action->setChecked(view_.tool() == tool); });
}

void PreviewActions::addBackground(BackgroundType type, const QString& text) {
    QAction* action = background->addAction(text, this, [this, type] { chooseBackground(type); });
    action->setCheckable(true);
    connect(background, &QMenu::aboutToShow, action,
            [this, action, type] { action->setChecked(document_.effect().background.type == type); });
}

void PreviewActions::chooseBackground(BackgroundType type) {
    Background chosen{.type = type};
    if (type == BackgroundType::Color) {
        const Color old = document_.effect().background.color;
        const QColor color =
            QColorDialog::getColor(QColor(qRound(old.r * 255), qRound(old.g * 255), qRound(old.b * 255)),
                                   &view_, tr("Background Color"));
        if (!color.isValid())
            return;
        chosen.color = {color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0, 1};
    } else if (type == BackgroundType::Image) {
        const QString file =
            QFileDialog::getOpenFileName(&view_, tr("Background Image"), pathText(document_.folder()),
                                         tr("Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp)"));
        if (file.isEmpty())
            return;
        chosen.image = imagePathFrom(document_.folder(), toPath(file));
    }
    document_.edit(tr("Change Background"), [&chosen](Effect& effect) { effect.background = chosen; });
}

void PreviewActions::addTracking(ViewAnchor anchor, const QString& text) {
    QAction* action = tracking->addAction(text, this, [this, anchor] {
        PreviewOptions options = view_.options();
        options.anchor = anchor;
        view_.setOptions(options);
    });
    action->setCheckable(true);
    connect(tracking, &QMenu::aboutToShow, action, [this, action, anchor] {
        action->setChecked(view_.options().anchor == anchor);
        action->setEnabled(anchor != ViewAnchor::CenterOfMass || document_.effect().gravity);
    });
}

} // namespace driftless
