#pragma once

#include "core/exchange/import/import_report.h"
#include "core/format/json_document.h"
#include "core/math/range.h"

#include <map>

namespace driftless {

/// The flat keys of a Particle Designer effect, under their plist names in any letter case. The plist, the
/// pex and the JSON forms all come down to these.
class DesignerSettings {
public:
    explicit DesignerSettings(ImportReport& report) : report_(report) {}

    void add(std::string_view key, std::string_view text, int line);

    /// Files a key of the format's own under its plist name.
    void rename(std::string_view own, std::string_view key);

    bool has(std::string_view key) const;
    std::string_view text(std::string_view key);
    double number(const std::string& key, double otherwise = 0);
    /// All that `base` can come to with the variance under this key.
    Range around(double base, const std::string& varianceKey);
    Range varied(const std::string& key) { return around(number(key), key + "Variance"); }
    /// Marks keys that mean nothing to the effect, so that they are not reported.
    void ignore(std::initializer_list<std::string_view> keys);
    /// Notes each key that nothing has asked for.
    void noteUnused();

private:
    struct Setting {
        std::string key;
        std::string text;
        int line = 0;
        bool used = false;
    };

    const Setting* use(std::string_view key);

    ImportReport& report_;
    std::map<std::string, Setting> settings_;
};

void readXmlPlist(std::string_view text, DesignerSettings& settings, ImportReport& report);
void readBinaryPlist(std::string_view bytes, DesignerSettings& settings, ImportReport& report);
void readPex(std::string_view text, DesignerSettings& settings, ImportReport& report);
void readDesignerJson(JsonValue root, DesignerSettings& settings);

} // namespace driftless
