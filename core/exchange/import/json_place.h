#pragma once

#include "core/exchange/import/import_report.h"
#include "core/format/json_document.h"
#include "core/math/range.h"
#include "core/math/vec2.h"

namespace driftless {

/// Whether the key is one of the words, which spaces separate, in any letter case.
bool isAmong(std::string_view key, std::string_view words);

/// A place in a JSON file that may hold nothing. A value of the wrong kind fails the import, with its line.
class JsonPlace {
public:
    JsonPlace(std::optional<JsonValue> json, std::string path, ImportReport& report)
        : json_(json && !json->is(JsonKind::Null) ? json : std::nullopt), isNull_(json && !json_),
          path_(std::move(path)), report_(&report) {}

    explicit operator bool() const { return json_.has_value(); }
    bool is(JsonKind kind) const { return json_ && json_->is(kind); }
    const std::string& path() const { return path_; }

    JsonPlace operator[](std::string_view key) const;
    std::vector<JsonPlace> items() const;
    /// Notes each key that is not among the `known` words.
    void noteKeysOtherThan(std::string_view known, std::string_view engine) const;

    double number(double otherwise = 0) const;
    bool flag() const;
    std::string text() const;
    Vec2 point() const { return {(*this)["x"].number(), (*this)["y"].number()}; }
    Range range(std::string_view minKey = "min", std::string_view maxKey = "max") const;

    ImportReport& report() const { return *report_; }
    void fail(Text complaint) const;

private:
    std::optional<JsonValue> json_;
    bool isNull_;
    std::string path_;
    ImportReport* report_;
};

} // namespace driftless
