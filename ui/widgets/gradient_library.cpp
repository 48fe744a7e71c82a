#include "ui/widgets/gradient_library.h"

#include "ui/style/wording.h"
#include "ui/widgets/value_clipboard.h"

#include <QSettings>

namespace driftless {
namespace {

constexpr const char* gradientsKey = "library/gradients";

LibraryEntry builtin(Text name, std::initializer_list<std::pair<double, std::uint32_t>> stops) {
    Gradient gradient;
    gradient.stops.clear();
    for (const auto& [t, rrggbbaa] : stops) {
        const Color reversed = unpacked(rrggbbaa);
        gradient.stops.push_back({t, {reversed.a, reversed.b, reversed.g, reversed.r}});
    }
    return {translated(name), gradient};
}

} // namespace

std::vector<LibraryEntry> builtinGradients() {
    return {
        builtin(msg("White"), {{0, 0xffffffff}, {1, 0xffffffff}}),
        builtin(msg("Fade out"), {{0, 0xffffffff}, {1, 0xffffff00}}),
        builtin(msg("In and out"), {{0, 0xffffff00}, {0.2, 0xffffffff}, {0.7, 0xffffffff}, {1, 0xffffff00}}),
        builtin(msg("Fire"), {{0, 0xfff4c8ff}, {0.2, 0xffc23cff}, {0.55, 0xf4561aff}, {1, 0x70100800}}),
        builtin(msg("Embers"), {{0, 0xffd890ff}, {0.3, 0xff7a20ff}, {0.8, 0xb01e08ff}, {1, 0x40080000}}),
        builtin(msg("Gas flame"), {{0, 0xe0f4ffff}, {0.3, 0x4aa0ffff}, {1, 0x2018b000}}),
        builtin(msg("Smoke"), {{0, 0x50505000}, {0.15, 0x6a6a6cb4}, {1, 0xa0a2a800}}),
        builtin(msg("Dust"), {{0, 0xc8a87800}, {0.1, 0xc8a878b4}, {1, 0x9c846400}}),
        builtin(msg("Water"), {{0, 0xf0fbffff}, {0.4, 0x6cc4f0dc}, {1, 0x2870c800}}),
        builtin(msg("Frost"), {{0, 0xffffffff}, {0.5, 0xa8f0ffff}, {1, 0x6c90ff00}}),
        builtin(msg("Magic"), {{0, 0xffffffff}, {0.25, 0xff8ce8ff}, {0.6, 0x8c50ffff}, {1, 0x2830c800}}),
        builtin(msg("Poison"), {{0, 0xecff90ff}, {0.4, 0x64d830ff}, {1, 0x14583000}}),
        builtin(msg("Gold"), {{0, 0xfffce8ff}, {0.4, 0xffd24aff}, {1, 0xc0781400}}),
        builtin(msg("Stars"), {{0, 0xff7848ff}, {0.35, 0xffd8a0ff}, {0.65, 0xffffffff}, {1, 0x88b0ffff}}),
        builtin(msg("Rainbow"), {{0, 0xff4848ff},
                                 {0.2, 0xffb030ff},
                                 {0.4, 0xe8f040ff},
                                 {0.6, 0x38d888ff},
                                 {0.8, 0x4090ffff},
                                 {1, 0xc058ffff}}),
    };
}

std::vector<LibraryEntry> userGradients() {
    const QVariantMap saved = QSettings().value(gradientsKey).toMap();
    std::vector<LibraryEntry> entries;
    for (auto entry = saved.begin(); entry != saved.end(); ++entry)
        if (const std::optional<Value> gradient = decodeValue(entry->toString(), FieldKind::Gradient))
            entries.push_back({entry.key(), *gradient});
    return entries;
}

void saveUserGradient(const QString& name, const Gradient& gradient) {
    QSettings settings;
    QVariantMap saved = settings.value(gradientsKey).toMap();
    saved[name] = encodeValue(gradient);
    settings.setValue(gradientsKey, saved);
}

void removeUserGradient(const QString& name) {
    QSettings settings;
    QVariantMap saved = settings.value(gradientsKey).toMap();
    saved.remove(name);
    settings.setValue(gradientsKey, saved);
}

} // namespace driftless
