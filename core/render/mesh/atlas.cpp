#include "core/render/mesh/atlas.h"

#include "core/math/random.h"
#include "core/math/state_stream.h"

#include <bit>
#include <functional>
#include <tuple>

namespace driftless {
namespace {

constexpr std::size_t noPage = SIZE_MAX;

int pageSideFor(int texels) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(texels)));
}

std::uint64_t keyOf(const AtlasRequest& request) {
    std::uint64_t key = checksumOf(std::as_bytes(std::span(request.image->pixels)));
    for (const int number :
         {request.image->width, request.grid.columns, request.grid.rows, int{request.isReduced}})
        key = subkey(key, static_cast<std::uint64_t>(number));
    return key;
}

std::int64_t roomFor(const Reductions& layout) {
    return std::int64_t{layout.totalWidth()} * layout.totalHeight();
}

bool isSamePicture(const PackedPicture& a, const PackedPicture& b) {
    return a.key == b.key && a.layout.width == b.layout.width && a.layout.height == b.layout.height;
}

/// Tries the corners of the others, and takes the place that keeps the page smallest.
bool findPlace(PackedPicture& picture, std::span<const PackedPicture> others, int largestSide) {
    int width = 1;
    int height = 1;
    for (const PackedPicture& other : others) {
        width = std::max(width, other.right());
        height = std::max(height, other.bottom());
    }
    std::optional<std::tuple<int, int, int, int>> best;
    const auto consider = [&](int left, int top) {
        const int right = left + picture.layout.totalWidth();
        const int bottom = top + picture.layout.totalHeight();
        if (std::max(right, bottom) > largestSide)
            return;
        const int across = pageSideFor(std::max(width, right));
        const int down = pageSideFor(std::max(height, bottom));
        const std::tuple rank{across * down, std::max(across, down), top, left};
        const auto overlaps = [&](const PackedPicture& other) {
            return left < other.right() && other.left < right && top < other.bottom() && other.top < bottom;
        };
        if ((!best || rank < *best) && std::ranges::none_of(others, overlaps))
            best = rank;
    };
    consider(0, 0);
    for (const PackedPicture& other : others) {
        consider(other.right(), other.top);
        consider(other.left, other.bottom());
    }
    if (best)
        std::tie(std::ignore, std::ignore, picture.top, picture.left) = *best;
    return best.has_value();
}

void growToHold(Image& page, int width, int height) {
    if (width <= page.width && height <= page.height)
        return;
    Image larger(std::max(page.width, pageSideFor(width)), std::max(page.height, pageSideFor(height)));
    for (int y = 0; y < page.height; ++y)
        std::copy_n(&page.at(0, y), page.width, &larger.at(0, y));
    page = std::move(larger);
}

} // namespace

Atlas::Atlas(int largestSide)
    : largestSide_(static_cast<int>(std::bit_floor(static_cast<unsigned>(largestSide)))) {}

bool Atlas::arrange(Group& group, std::vector<PackedPicture> there) const {
    // The largest go first, and the small ones fill the gaps.
    for (std::vector<bool> placed(group.size()); std::ranges::count(placed, false) > 0;) {
        std::size_t next = std::ranges::find(placed, false) - placed.begin();
        for (std::size_t index = next; index < group.size(); ++index)
            if (!placed[index] && roomFor(group[index].picture.layout) > roomFor(group[next].picture.layout))
                next = index;
        placed[next] = true;
        PackedPicture& picture = group[next].picture;
        const auto same = std::ranges::find_if(
            there, [&](const PackedPicture& other) { return isSamePicture(picture, other); });
        if (same != there.end())
            picture = *same;
        else if (findPlace(picture, there, largestSide_))
            there.push_back(picture);
        else
            return false;
    }
    return true;
}

bool Atlas::shrinkToFit(Group& group) const {
    const auto length = [](const Wanted& wanted) {
        const Reductions& layout = wanted.picture.layout;
        return layout.width * layout.height > 1 ? std::max(layout.totalWidth(), layout.totalHeight()) : 0;
    };
    while (!arrange(group, {}))
        if (!std::ranges::max_element(group, {}, length)->picture.layout.shrink())
            return false;
    return true;
}

std::size_t Atlas::findPage(Group& group) const {
    for (std::size_t page = 0; page < pages_.size(); ++page)
        if (arrange(group, pages_[page].pictures))
            return page;
    return arrange(group, {}) ? pages_.size() : noPage;
}

PackedGroup Atlas::pack(Group& group, std::size_t page) {
    if (page == pages_.size())
        pages_.push_back({Image(1, 1), {}, 1});
    Page& target = pages_[page];
    PackedGroup packed{static_cast<std::uint32_t>(page)};
    for (const auto& [picture, image] : group) {
        packed.pictures.push_back(picture);
        if (std::ranges::any_of(target.pictures, std::bind_front(isSamePicture, picture)))
            continue;
        ++target.version;
        growToHold(target.image, picture.right(), picture.bottom());
        picture.layout.draw(*image, target.image, picture.left, picture.top);
        target.pictures.push_back(picture);
    }
    return packed;
}

std::optional<std::vector<PackedGroup>> Atlas::add(std::span<const std::vector<AtlasRequest>> groups) {
    std::vector<Group> wanted;
    Group all;
    for (const std::vector<AtlasRequest>& requests : groups) {
        Group& group = wanted.emplace_back();
        for (const AtlasRequest& request : requests)
            group.push_back({{keyOf(request), Reductions(*request.image, request.grid, request.isReduced)},
                             request.image});
        if (!shrinkToFit(group))
            return std::nullopt;
        all.insert(all.end(), group.begin(), group.end());
    }
    const std::size_t common = all.empty() ? noPage : findPage(all);
    if (common != noPage)
        pack(all, common);
    std::vector<PackedGroup> packed;
    for (Group& group : wanted) {
        if (common != noPage)
            arrange(group, pages_[common].pictures);
        packed.push_back(pack(group, common != noPage ? common : findPage(group)));
    }
    return packed;
}

} // namespace driftless
