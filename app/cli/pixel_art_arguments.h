#pragma once

#include "app/cli/arguments.h"
#include "core/effect/presentation.h"
#include "core/effect/problem.h"

namespace driftless {

/// The flags of a pixel-art export. Each but --no-pixel-art turns it on.
class PixelArtArguments {
public:
    void declare(Arguments& arguments);
    /// Fails if the palette's image cannot be used.
    Result<void> applyTo(ExportSettings& settings) const;

private:
    bool parsePalette(const std::string& text);
    bool parseOutline(const std::string& text);

    bool on_ = false;
    bool off_ = false;
    bool snap_ = false;
    bool noSnap_ = false;
    std::optional<std::int64_t> colors_;
    std::vector<std::string> palette_;
    std::string paletteImage_;
    std::optional<double> alphaThreshold_;
    bool hasOutline_ = false;
    std::optional<Color> outline_;
};

} // namespace driftless
