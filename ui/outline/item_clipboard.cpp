#include "ui/outline/item_clipboard.h"

#include "core/format/effect_file.h"
#include "ui/document/document.h"
#include "ui/document/image_paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace driftless {
namespace {

constexpr const char* itemPathMimeType = "application/x-driftless-item";

} // namespace

void copySelectionToClipboard(const Document& document) {
    Effect effect = document.effect();
    Selection item = document.selection();
    rebaseImagePaths(effect, document.folder(), {});
    if (effect.gravity && item.kind == ItemKind::Body)
        effect.gravity->bodies = std::vector{effect.gravity->bodies[std::exchange(item.index, 0)]};
    else if (effect.gravity && item.kind != ItemKind::Gravity && item.kind != ItemKind::Effect)
        effect.gravity->bodies = {};

    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeEffect(effect)));
    data->setData(itemPathMimeType, QByteArray::fromStdString(item.path()));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<CopiedItem> itemOnClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return {};
    ReadEffect read = readEffect(data->text().toStdString());
    if (!read.effect)
        return {};
    const Selection item = Selection::containing(data->data(itemPathMimeType).toStdString());
    return CopiedItem{*read.effect, item.nearestIn(*read.effect)};
}

} // namespace driftless
