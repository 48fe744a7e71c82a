#pragma once

#include "core/effect/effect.h"
#include "tests/shader/software_canvas.h"

#include <QString>

namespace driftless {

/// How two pictures differ where either shows something. A pixel's difference is that of its worst channel.
struct PictureDifference {
    int shown = 0;     ///< pixels
    double mean = 0;   ///< of 255
    double strays = 0; ///< the share of those pixels that differ by more than 32

    QString text() const;
};

PictureDifference differenceOf(const Image& a, const Image& b, Rgba8 background);

/// Puts them side by side into the build folder's shader_pictures, for whoever looks into a failure.
void keepPictures(const QString& name, const std::vector<Image>& pictures);

/// An effect at one moment, drawn in each of the three ways.
class ShownEffect {
public:
    static constexpr int side = SoftwareCanvas::side;

    /// It may use the image files tiles.png, with 4 x 2 cells in plain colors; uneven.png, whose 3 x 3 cells
    /// do not divide it; and sheet.png, which is large.
    explicit ShownEffect(Effect effect);
    /// A few particles, which `members` of their emitter give a look, 0.6 s into a life of 1 s.
    static Effect fewParticles(const std::string& members);
    /// In a view that holds all of it.
    static ShownEffect preset(const QString& name, double time);

    Image byRenderer() const;
    Image byShader(runtime::Atlas atlas = runtime::Atlas()) const;
    Image withoutShader() const;

    double time = 0.6;
    Bounds view{{-1, -1}, {1, 1}};
    Rgba8 background = 0xff503828;
    std::optional<std::size_t> variant;

private:
    runtime::Instance play() const;

    Effect effect_;
    runtime::Effect loaded_;
    std::vector<Image> textures_;
};

} // namespace driftless
