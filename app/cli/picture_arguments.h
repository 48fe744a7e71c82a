#pragma once

#include "app/cli/arguments.h"
#include "core/effect/presentation.h"
#include "core/math/bounds.h"

namespace driftless {

/// black, white, or six or eight hexadecimal digits, with or without a #.
std::optional<Color> parseColor(const std::string& text);

/// The arguments that `render` and `export` share.
class PictureArguments {
public:
    Argument declareSize(Arguments& arguments);
    Argument declareView(Arguments& arguments);
    /// The background, supersampling and alpha.
    void declareStyle(Arguments& arguments);

    /// Changes only what was given.
    void applyTo(ExportSettings& settings) const;

private:
    bool parseSize(const std::string& text);
    bool parseView(const std::string& text);
    bool parseBackground(const std::string& text);

    std::optional<Vec2> size_;
    std::optional<Bounds> view_;
    bool hasBackground_ = false;
    std::optional<Color> background_; ///< none is transparent
    std::optional<std::int64_t> supersampling_;
    std::string alpha_;
};

} // namespace driftless
