#include "core/format/text_encoding.h"

#include <utf8.h>

#include <algorithm>

namespace driftless {
namespace {

using namespace std::string_view_literals;

/// Where the units are damaged, the text ends in a byte that is not UTF-8.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) << 8 |
                                       static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]));
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        text += '\xff';
    }
    return text;
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    text.resize(kept);
}

std::string uncheckedText(std::string_view bytes) {
    const bool bigEndian = bytes.starts_with("\xfe\xff");
    std::string text =
        bigEndian || bytes.starts_with("\xff\xfe") ? fromUtf16(bytes, bigEndian) : std::string(bytes);
    auto start = text.begin();
    while (utf8::starts_with_bom(start, text.end()))
        start += 3;
    text.erase(text.begin(), start);
    // Padding, and the end-of-file mark of DOS.
    text.resize(text.find_last_not_of("\0\x1a"sv) + 1);
    unifyLineEnds(text);
    return text;
}

} // namespace

Result<std::string> decodeText(std::string_view bytes) {
    std::string text = uncheckedText(bytes);
    const auto invalid =
        static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    if (const std::size_t bad = std::min(invalid, text.find('\0')); bad < text.size())
        return tl::unexpected(Problem{
            {msg("This is not UTF-8 text. Open the file in a text editor, in the encoding that it was "
                 "written in, and save it as UTF-8.")},
            {},
            lineAt(text, bad)});
    return text;
}

std::string decodeTextLeniently(std::string_view bytes) {
    std::string text = uncheckedText(bytes);
    std::erase(text, '\0');
    return validUtf8(text);
}

std::string validUtf8(std::string_view text) {
    // The library throws on a character that the text's end cuts off, so the text gets another end.
    const std::string padded = std::string(text) + ' ';
    std::string valid;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    valid.pop_back();
    return valid;
}

std::string_view utf8Prefix(std::string_view text, std::size_t size) {
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80)
        --size;
    return text.substr(0, size);
}

int lineAt(std::string_view text, std::size_t offset) {
    text = text.substr(0, offset);
    return 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

} // namespace driftless
