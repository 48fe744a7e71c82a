#include "core/format/text_encoding.h"

#include <algorithm>

namespace driftless {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t size = utf8CharacterSize(text);
        if (size == 0)
            return false;
        text.remove_prefix(size);
    }
    return true;
}

void appendUtf8(std::string& text, char32_t code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned lead = more == 0 ? 0 : 0xff80 >> more;
    text += static_cast<char>(lead | code >> 6 * more);
    for (int place = more - 1; place >= 0; --place)
        text += static_cast<char>(0x80 | (code >> 6 * place & 0x3f));
}

std::string fromLatin1(std::string_view bytes) {
    // What is called Latin-1 mostly comes from Windows, which has these in place of control codes.
    constexpr std::u32string_view windows = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xa0 ? windows[code - 0x80] : code);
    }
    return text;
}

tl::unexpected<Problem> failureAtEndOf(std::string_view text, Text cause) {
    return tl::unexpected(Problem{{cause}, {}, lineAt(text, text.size())});
}

Result<std::string> fromWideUnits(std::string_view bytes, std::size_t width, bool bigEndian) {
    const auto takeUnit = [&] {
        char32_t unit = 0;
        for (std::size_t place = 0; place < width; ++place)
            unit = unit << 8 | static_cast<unsigned char>(bytes[bigEndian ? place : width - 1 - place]);
        bytes.remove_prefix(width);
        return unit;
    };
    const Text damaged = msg("The text is damaged or cut off in the middle of a character.");
    std::string text;
    while (bytes.size() >= width) {
        char32_t code = takeUnit();
        if (code >> 10 == 0xd800 >> 10 && bytes.size() >= width)
            if (const char32_t low = takeUnit(); low >> 10 == 0xdc00 >> 10)
                code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        if (code >> 11 == 0xd800 >> 11 || code > 0x10ffff)
            return failureAtEndOf(text, damaged);
        appendUtf8(text, code);
    }
    // A tool that knows only bytes may have added a last line break.
    if (!bytes.empty() && bytes != "\n")
        return failureAtEndOf(text, damaged);
    return text;
}

Result<std::string> toUtf8(std::string_view bytes) {
    using enum TextEncoding;
    const TextEncoding encoding = encodingOf(bytes);
    if (encoding == Utf8)
        return std::string(bytes);
    if (encoding == Latin1)
        return fromLatin1(bytes.substr(bytes.starts_with(utf8Mark) ? utf8Mark.size() : 0));
    return fromWideUnits(bytes, encoding == Utf16Little || encoding == Utf16Big ? 2 : 4,
                         encoding == Utf16Big || encoding == Utf32Big);
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    text.resize(kept);
}

} // namespace

std::size_t utf8CharacterSize(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return 1;
    const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < size)
        return 0;
    char32_t code = lead & 0x7f >> size;
    for (const char byte : text.substr(1, size - 1)) {
        if ((byte & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (byte & 0x3f);
    }
    const char32_t least = size == 4 ? 0x10000 : size == 3 ? 0x800 : 0x80;
    return code >= least && code <= 0x10ffff && code >> 11 != 0xd800 >> 11 ? size : 0;
}

TextEncoding encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv))
        return TextEncoding::Utf32Little;
    if (bytes.starts_with("\0\0\xfe\xff"sv))
        return TextEncoding::Utf32Big;
    const auto zerosAt = [&](std::size_t first) {
        return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 && bytes[1 - first] != 0;
    };
    if (bytes.starts_with("\xff\xfe") || zerosAt(1))
        return TextEncoding::Utf16Little;
    if (bytes.starts_with("\xfe\xff") || zerosAt(0))
        return TextEncoding::Utf16Big;
    return isUtf8(bytes) ? TextEncoding::Utf8 : TextEncoding::Latin1;
}

Result<std::string> decodeText(std::string_view bytes) {
    Result<std::string> text = toUtf8(bytes);
    if (!text)
        return text;
    std::size_t marks = 0;
    while (text->compare(marks, utf8Mark.size(), utf8Mark) == 0)
        marks += utf8Mark.size();
    text->erase(0, marks);
    // Padding, and the end-of-file mark of DOS.
    text->resize(text->find_last_not_of("\0\x1a"sv) + 1);
    unifyLineEnds(*text);
    if (const std::size_t zero = text->find('\0'); zero != std::string::npos)
        return failureAtEndOf(std::string_view(*text).substr(0, zero), msg("This is binary data, not text."));
    return text;
}

int lineAt(std::string_view text, std::size_t offset) {
    text = text.substr(0, offset);
    return 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

} // namespace driftless
