#pragma once

#include "core/exchange/import/import_report.h"
#include "core/math/curve.h"
#include "core/math/gradient.h"

// A libGDX 2D effect as its file has it: pixels, milliseconds, and y up.

namespace driftless {

/// low + (high - low) x scaling(t), or low + high x scaling(t) if relative. Low and high are drawn
/// independently.
struct GdxValue {
    bool active = false;
    Range low;
    Range high;
    bool relative = false;
    bool independent = false;
    Curve scaling{{{0, 1}}};
};

struct GdxEmitter {
    std::string name;
    GdxValue delay;
    GdxValue duration;
    double minCount = 0;
    double maxCount = 0;
    GdxValue emission;
    GdxValue life;
    GdxValue lifeOffset;
    GdxValue xOffset;
    GdxValue yOffset;
    std::string shape;
    bool edges = false;
    std::string side;
    GdxValue spawnWidth;
    GdxValue spawnHeight;
    GdxValue xScale;
    GdxValue yScale;
    GdxValue velocity;
    GdxValue angle;
    GdxValue rotation;
    GdxValue wind;
    GdxValue gravity;
    Gradient tint;
    GdxValue transparency;
    bool attached = false;
    bool continuous = false;
    bool aligned = false;
    bool additive = false;
    bool behind = false;
    bool premultipliedAlpha = false;
    std::string spriteMode;
    std::vector<std::string> images;

    /// Names a section for the report.
    std::string place(std::string_view section) const { return inQuotes(name) + ' ' + std::string(section); }
};

/// Whether a line of the text is this section's heading, such as "- Duration -".
bool hasGdxHeading(std::string_view text, std::string_view section);

/// Reads any of the four layouts.
std::vector<GdxEmitter> readGdxFile(std::string_view text, ImportReport& report);

} // namespace driftless
