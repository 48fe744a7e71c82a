#include "core/exchange/import/sprite_sheet.h"
#include "core/effect/limits.h"
#include "core/format/text.h"

namespace driftless {

std::optional<JsonValue> findSheetFrame(JsonValue sheet, std::string_view name) {
    const std::optional<JsonValue> frames = sheet.find("frames");
    if (!frames || !frames->is(JsonKind::Array))
        return frames ? frames->find(name) : std::nullopt;
    for (const JsonValue frame : *frames)
        if (const std::optional<JsonValue> file = frame.find("filename"); file && file->text() == name)
            return frame;
    return std::nullopt;
}

double sheetScale(JsonValue sheet) {
    const std::optional<JsonValue> stated = sheet.find("meta").value_or(sheet).find("scale");
    const double scale = stated ? parseNumber(stated->text()).value_or(stated->number()) : 1;
    return scale > 0 ? scale : 1;
}

std::optional<Image> cutSheetFrame(const Image& sheet, JsonValue frame) {
    const auto pixels = [&](std::string_view box, std::string_view key, int otherwise) {
        const std::optional<JsonValue> object = frame.find(box);
        const std::optional<JsonValue> value = object ? object->find(key) : std::nullopt;
        return value ? static_cast<int>(std::clamp<double>(value->number(), 0, limits::textureSide))
                     : otherwise;
    };
    const int left = pixels("frame", "x", 0);
    const int top = pixels("frame", "y", 0);
    const int width = pixels("frame", "w", 0);
    const int height = pixels("frame", "h", 0);
    const int insetX = pixels("spriteSourceSize", "x", 0);
    const int insetY = pixels("spriteSourceSize", "y", 0);
    const int fullWidth = pixels("sourceSize", "w", width);
    const int fullHeight = pixels("sourceSize", "h", height);
    const bool turned = frame.find("rotated").value_or(frame).isTrue();
    if (width == 0 || height == 0 || left + (turned ? height : width) > sheet.width ||
        top + (turned ? width : height) > sheet.height || insetX + width > fullWidth ||
        insetY + height > fullHeight)
        return std::nullopt;
    Image image(fullWidth, fullHeight);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image.at(insetX + x, insetY + y) =
                turned ? sheet.at(left + height - 1 - y, top + x) : sheet.at(left + x, top + y);
    return image;
}

} // namespace driftless
