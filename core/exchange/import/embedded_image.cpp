#include "core/exchange/import/embedded_image.h"
#include "core/effect/limits.h"

#define ZLIB_CONST
#include <zlib.h>

namespace driftless {

Result<std::string> fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char letter : text) {
        if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r' || letter == '=')
            continue;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos)
            return failure(msg("The data is not base64."));
        bits = bits << 6 | static_cast<unsigned>(digit);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

namespace {

Result<std::string> inflated(std::string_view packed) {
    constexpr int gzipOrZlib = MAX_WBITS + 32;
    z_stream stream{};
    int status = inflateInit2(&stream, gzipOrZlib);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    std::string piece(1 << 16, '\0');
    while (status == Z_OK && bytes.size() <= limits::fileBytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(piece, 0, piece.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (bytes.size() > limits::fileBytes)
        return failure(msg("The data unpacks to more than {0} MiB."),
                       {std::to_string(limits::fileBytes >> 20)});
    if (status != Z_STREAM_END)
        return failure(msg("The compressed data is damaged."));
    return bytes;
}

} // namespace

Result<std::string> unpackEmbeddedImage(std::string_view base64) {
    constexpr int mostLayers = 3;
    Result<std::string> bytes = fromBase64(base64);
    for (int layer = 0;
         layer < mostLayers && bytes && (bytes->starts_with("\x1f\x8b") || bytes->starts_with('\x78'));
         ++layer)
        bytes = inflated(*bytes);
    return bytes;
}

} // namespace driftless
