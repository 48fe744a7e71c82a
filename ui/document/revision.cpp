#include "ui/document/revision.h"

#include "ui/document/image_paths.h"

namespace driftless {
namespace {

EmitterId freshEmitterId() {
    static std::uint64_t last = 0;
    return EmitterId{++last};
}

std::optional<std::size_t> indexOfName(const std::vector<Emitter>& emitters, const std::string& name) {
    const auto found = std::ranges::find(emitters, name, &Emitter::name);
    return found == emitters.end() ? std::nullopt : std::optional<std::size_t>(found - emitters.begin());
}

/// An emitter is known by its name, or, if it was renamed, by its place.
std::optional<std::size_t> formerIndex(const std::vector<Emitter>& before, const std::vector<Emitter>& after,
                                       std::size_t index) {
    if (const std::optional<std::size_t> named = indexOfName(before, after[index].name))
        return named;
    const bool renamed = before.size() == after.size() && !indexOfName(after, before[index].name);
    return renamed ? std::optional(index) : std::nullopt;
}

} // namespace

Revision Revision::followedBy(Effect edited) const {
    Revision next{nullptr, folder, {}, selection};
    for (std::size_t index = 0; index < edited.emitters.size(); ++index) {
        const std::optional<std::size_t> former = formerIndex(effect->emitters, edited.emitters, index);
        next.emitterIds.push_back(former ? emitterIds[*former] : freshEmitterId());
        if (former && selection == Selection{ItemKind::Emitter, *former})
            next.selection.index = index;
    }
    next.selection = next.selection.nearestIn(edited);
    next.effect = std::make_shared<const Effect>(std::move(edited));
    return next;
}

Revision Revision::movedTo(const std::filesystem::path& newFolder) const {
    if (newFolder == folder)
        return *this;
    Effect moved = *effect;
    rebaseImagePaths(moved, folder, newFolder);
    return {std::make_shared<const Effect>(std::move(moved)), newFolder, emitterIds, selection};
}

} // namespace driftless
