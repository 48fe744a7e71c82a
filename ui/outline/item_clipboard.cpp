#include "ui/outline/item_clipboard.h"

#include "core/format/effect_file.h"
#include "ui/document/document.h"
#include "ui/document/image_paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <set>

namespace driftless {
namespace {

constexpr const char* itemPathMimeType = "application/x-driftless-item";

} // namespace

void copySelectionToClipboard(const Document& document) {
    Effect effect = document.effect();
    rebaseImagePaths(effect, document.folder(), {});
    // There may be very many bodies, so only those that are meant go along.
    const bool allBodies = document.isSelected({}) || document.isSelected({ItemKind::Gravity});
    std::vector<ListedBody> bodies;
    QByteArrayList paths;
    for (Selection item : document.selected()) {
        if (item.kind == ItemKind::Body && !allBodies)
            bodies.push_back(effect.gravity->bodies[std::exchange(item.index, bodies.size())]);
        paths << QByteArray::fromStdString(item.path());
    }
    if (effect.gravity && !allBodies)
        effect.gravity->bodies = std::move(bodies);

    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeEffect(effect)));
    data->setData(itemPathMimeType, paths.join('\n'));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<CopiedItems> itemsOnClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return {};
    ReadEffect read = readEffect(data->text().toStdString());
    if (!read.effect)
        return {};
    Selections items;
    std::set<Selection> seen{Selection{}};
    for (const QByteArray& path : data->data(itemPathMimeType).split('\n'))
        if (const Selection item = Selection::containing(path.toStdString()).nearestIn(*read.effect);
            seen.insert(item).second)
            items.push_back(item);
    return CopiedItems{*read.effect, items.empty() ? Selections{Selection{}} : items};
}

} // namespace driftless
