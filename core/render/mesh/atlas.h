#pragma once

#include "core/render/mesh/reductions.h"

#include <optional>
#include <span>

namespace driftless {

/// An image to be packed.
struct AtlasRequest {
    const Image* image = nullptr; ///< premultiplied
    CellGrid grid;
    bool isReduced = true;
};

struct PackedPicture {
    std::uint64_t key = 0; ///< a hash of the pixels and the grid
    Reductions layout;
    int left = 0;
    int top = 0;

    int right() const { return left + layout.totalWidth(); }
    int bottom() const { return top + layout.totalHeight(); }
};

/// Pictures that one draw call can read.
struct PackedGroup {
    std::uint32_t page = 0;
    std::vector<PackedPicture> pictures; ///< in the order of the requests
};

/// Pages of pictures, each with its reductions. A picture never moves, and a page holds it once.
class Atlas {
public:
    /// Its sides are powers of two, so that the middle of a texel is an exact texture coordinate. Pictures
    /// need no gaps between them, since the shader never reads beyond the middle of a cell's last texel.
    struct Page {
        Image image; ///< premultiplied
        std::vector<PackedPicture> pictures;
        std::uint32_t version = 0;
    };

    explicit Atlas(int largestSide);

    /// Packs each group onto one page, and all onto the same if they fit. A group that is too large for a
    /// page is scaled down. Gives nothing, and changes nothing, if one has more cells than a page has room
    /// for.
    std::optional<std::vector<PackedGroup>> add(std::span<const std::vector<AtlasRequest>> groups);

    const std::vector<Page>& pages() const { return pages_; }

private:
    /// A picture that is yet to get its place.
    struct Wanted {
        PackedPicture picture;
        const Image* image;
    };
    using Group = std::vector<Wanted>;

    /// Gives each picture a place among those that are there. False if there is no room.
    bool arrange(Group& group, std::vector<PackedPicture> there) const;
    bool shrinkToFit(Group& group) const;
    /// The first page with room, which may be one past the last. `noPage` if not even an empty one has.
    std::size_t findPage(Group& group) const;
    PackedGroup pack(Group& group, std::size_t page);

    int largestSide_;
    std::vector<Page> pages_;
};

} // namespace driftless
