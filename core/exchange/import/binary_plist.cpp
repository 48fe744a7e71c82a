#include "core/exchange/import/designer_settings.h"
#include "core/format/text_encoding.h"

#include <bit>

namespace driftless {
namespace {

/// Apple's bplist00, as far as one flat dictionary needs it: a trailer, a table of offsets, and objects whose
/// first byte holds a type and a size. Every read is bounded; one that is not marks the file as damaged.
class BinaryPlist {
public:
    explicit BinaryPlist(std::string_view bytes) : bytes_(bytes) {
        constexpr std::size_t trailerSize = 32;
        const std::uint64_t trailer = bytes.size() - trailerSize;
        offsetSize_ = bigEndian(trailer + 6, 1);
        referenceSize_ = bigEndian(trailer + 7, 1);
        top_ = bigEndian(trailer + 16, 8);
        table_ = bigEndian(trailer + 24, 8);
        damaged_ = damaged_ || bytes.size() < trailerSize || offsetSize_ == 0 || referenceSize_ == 0;
    }

    bool read(DesignerSettings& settings, const ImportReport& report) {
        const Object root = objectNumbered(top_);
        damaged_ = damaged_ || root.type != Dictionary;
        for (std::uint64_t index = 0; index < root.size && !damaged_ && !report.error(); ++index) {
            const auto member = [&](std::uint64_t place) {
                return textOf(objectNumbered(bigEndian(root.start + place * referenceSize_, referenceSize_)));
            };
            settings.add(member(index), member(root.size + index), 0);
        }
        return !damaged_;
    }

private:
    enum Type : unsigned { Simple = 0, Integer = 1, Real = 2, Ascii = 5, Utf16 = 6, Dictionary = 13 };

    struct Object {
        unsigned type;
        std::uint64_t size;
        std::uint64_t start;
    };

    std::string_view slice(std::uint64_t start, std::uint64_t size) {
        // Objects may be shared, so a small file could otherwise be read without end.
        bytesRead_ += std::min<std::uint64_t>(size, bytes_.size());
        damaged_ = damaged_ || start > bytes_.size() || size > bytes_.size() - start ||
                   bytesRead_ > 4 * bytes_.size() + 65536;
        return damaged_ ? std::string_view() : bytes_.substr(start, size);
    }

    std::uint64_t bigEndian(std::uint64_t start, std::uint64_t size) {
        std::uint64_t number = 0;
        for (const char byte : slice(start, size))
            number = number << 8 | static_cast<unsigned char>(byte);
        return number;
    }

    Object objectNumbered(std::uint64_t number) {
        const std::uint64_t at = bigEndian(table_ + number * offsetSize_, offsetSize_);
        const auto marker = static_cast<unsigned>(bigEndian(at, 1));
        if (marker >> 4 <= Real || (marker & 15) != 15)
            return {marker >> 4, marker & 15, at + 1};
        const std::uint64_t width = 1U << (bigEndian(at + 1, 1) & 3);
        return {marker >> 4, bigEndian(at + 2, width), at + 2 + width};
    }

    std::string textOf(const Object& object) {
        constexpr std::uint64_t simpleTrue = 9;
        switch (object.type) {
        case Simple:
            return object.size == simpleTrue ? "true" : "false";
        case Integer:
            return std::to_string(static_cast<std::int64_t>(bigEndian(object.start, 1U << object.size)));
        case Real:
            return numberText(object.size == 2 ? std::bit_cast<float>(
                                                     static_cast<std::uint32_t>(bigEndian(object.start, 4)))
                                               : std::bit_cast<double>(bigEndian(object.start, 8)));
        case Ascii:
            return std::string(slice(object.start, object.size));
        case Utf16:
            return decodeText("\xfe\xff" + std::string(slice(object.start, object.size * 2))).value_or("");
        default:
            return {};
        }
    }

    std::string_view bytes_;
    std::uint64_t offsetSize_ = 0;
    std::uint64_t referenceSize_ = 0;
    std::uint64_t top_ = 0;
    std::uint64_t table_ = 0;
    std::uint64_t bytesRead_ = 0;
    bool damaged_ = false;
};

} // namespace

void readBinaryPlist(std::string_view bytes, DesignerSettings& settings, ImportReport& report) {
    if (!BinaryPlist(bytes).read(settings, report))
        report.fail({}, 0, msg("This binary property list is damaged or cut off."));
}

} // namespace driftless
