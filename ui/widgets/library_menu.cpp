#include "ui/widgets/library_menu.h"

#include "ui/style/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/field_look.h"

#include <QGridLayout>
#include <QMenu>
#include <QWidgetAction>

namespace driftless {
namespace {

void paintEntry(QPainter& painter, const QRectF& box, const LibraryEntry& entry) {
    const QRectF picture = box.adjusted(0, 0, 0, -17);
    if (const auto* curve = std::get_if<Curve>(&entry.value))
        paintCurve(painter, picture.adjusted(2, 2, -2, -1), *curve, viewOf(*curve));
    else
        paintGradient(painter, picture, std::get<Gradient>(entry.value));
    Swatch::paintText(painter, QRectF(box.left(), picture.bottom() + 2, box.width(), 15), entry.name,
                      Theme::instance().colors().mutedText);
}

} // namespace

void addLibraryGrid(QMenu& menu, const std::vector<LibraryEntry>& entries,
                    const std::function<void(const Value&)>& choose) {
    constexpr int columns = 3;
    auto* page = new QWidget(&menu);
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setSpacing(fieldGap);
    for (const LibraryEntry& entry : entries) {
        auto* tile = new Swatch(
            [entry](QPainter& painter, const QRectF& box) { paintEntry(painter, box, entry); }, page);
        tile->setFixedSize(90, 46);
        tile->setAccessibleName(entry.name);
        grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
        QObject::connect(tile, &Swatch::clicked, &menu, [&menu, choose, value = entry.value] {
            menu.close();
            choose(value);
        });
    }
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(page);
    menu.addAction(action);
}

} // namespace driftless
