#include "ui/document/new_paths.h"

#include "core/effect/groups.h"
#include "ui/style/wording.h"

namespace driftless {

Selection addRiddenPath(Effect& effect, CurvedPath path, Selection selected) {
    const std::string word =
        toStdString(translated(path.type == CurvedPathType::Circle ? msg("Circle") : msg("Path")));
    path.name = word;
    for (int number = 2; findNamed(effect.paths, path.name) != nullptr; ++number)
        path.name = word + ' ' + std::to_string(number);
    effect.paths.push_back(std::move(path));
    if (selected.kind != ItemKind::Emitter)
        return {ItemKind::Path, effect.paths.size() - 1};
    std::optional<Ride>& ride = effect.emitters[selected.index].ride;
    (ride ? *ride : ride.emplace()).path = effect.paths.back().name;
    return selected;
}

} // namespace driftless
