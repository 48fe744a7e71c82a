#pragma once

#include "core/exchange/import/import_report.h"
#include "core/format/json_document.h"
#include "core/math/curve.h"
#include "core/math/gradient.h"

namespace driftless {

/// A place in a pixi file that may hold nothing. A value of the wrong kind fails the import, with its line.
class PixiJson {
public:
    PixiJson(std::optional<JsonValue> json, std::string path, ImportReport& report)
        : json_(json && !json->is(JsonKind::Null) ? json : std::nullopt), isNull_(json && !json_),
          path_(std::move(path)), report_(&report) {}

    explicit operator bool() const { return json_.has_value(); }
    bool is(JsonKind kind) const { return json_ && json_->is(kind); }
    const std::string& path() const { return path_; }

    PixiJson operator[](std::string_view key) const;
    std::vector<PixiJson> items() const;
    /// Notes each key that is none of these.
    void noteKeysOtherThan(std::initializer_list<std::string_view> known) const;

    double number(double otherwise = 0) const;
    bool flag() const;
    std::string text() const;
    Vec2 point() const { return {(*this)["x"].number(), (*this)["y"].number()}; }
    Range range(std::string_view minKey = "min", std::string_view maxKey = "max") const;
    Color color() const;

    /// A list, a {start, end} pair or one value, over a particle's life. `ease` is the emitter's.
    Curve curve(const PixiJson& ease) const;
    Gradient gradient(const PixiJson& ease) const;

    void fail(Text complaint) const;

private:
    template <typename Track, typename Key, typename Read>
    Track overLife(const PixiJson& ease, const Read& read) const;

    std::optional<JsonValue> json_;
    bool isNull_;
    std::string path_;
    ImportReport* report_;
};

} // namespace driftless
