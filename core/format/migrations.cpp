#include "core/format/migrations.h"
#include "core/format/effect_file.h"

#include <array>

namespace driftless {
namespace {

/// Entry n - 1 takes version n to n + 1. It sees the file too, for keys that the tables no longer have.
/// A new key with a harmless default needs no new version; a change of a key's name or meaning does.
using Migration = void (*)(Effect& effect, JsonValue file);
constexpr std::array<Migration, 0> migrations{};

static_assert(migrations.size() == formatVersion - 1, "Each older version needs a migration.");

} // namespace

void migrate(Effect& effect, JsonValue file, int version) {
    std::for_each(migrations.begin() + (version - 1), migrations.end(),
                  [&](Migration step) { step(effect, file); });
}

} // namespace driftless
