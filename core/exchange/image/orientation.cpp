#include "core/exchange/image/orientation.h"

#include <libexif/exif-data.h>

#include <memory>
#include <string>

namespace driftless {

int exifOrientation(std::string_view exif) {
    const std::string block =
        std::string(exifMark).append(exif.substr(exif.starts_with(exifMark) ? exifMark.size() : 0));
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                                static_cast<unsigned>(block.size())),
        exif_data_unref);
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2)
        return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

Image upright(Image stored, int orientation) {
    if (orientation < 2 || orientation > 8)
        return stored;
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image shown;
    shown.width = transposed ? stored.height : stored.width;
    shown.height = transposed ? stored.width : stored.height;
    shown.pixels.resize(stored.pixels.size());
    for (int y = 0; y < stored.height && !stored.pixels.empty(); ++y)
        for (int x = 0; x < stored.width; ++x)
            (transposed ? shown.at(y, x) : shown.at(x, y)) =
                stored.at(fromRight ? stored.width - 1 - x : x, fromBottom ? stored.height - 1 - y : y);
    return shown;
}

} // namespace driftless
