#pragma once

#include "core/effect/textures.h"
#include "core/math/piecewise_curve.h"
#include "core/math/recolor.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

enum class ShadedShape { Sprite, Strip, Arc };

/// The values of one strip, of which only the erosion changes along it.
struct StripShade {
    ShadeValues head;
    double eaten = 0;
    double eatenAlong = 0;

    /// `along` runs from 0 at its head to 1 at its tail.
    ShadeValues at(double along) const {
        ShadeValues values = head;
        values.erosion = static_cast<float>(std::min(std::max(eaten + eatenAlong * along, 0.0), 1.0));
        return values;
    }
};

/// Resolves a material for snapshots. It keeps the reference, and sees what tracks do to the numbers.
class MaterialProgram {
public:
    /// `state` is what the look asks for, and gets the blend that the material needs.
    MaterialProgram(const Material& material, ShadedShape shape, DrawState& state,
                    const std::vector<TextureSource>& textures);

    /// Gives the layer its shading. `tint` is what multiplies the particles' colors on top of their own.
    void shade(Layer& layer, Color tint) const;

    /// `life` runs from 0 to 1. The look key and the age must be the same all along a strip, or its picture
    /// shears.
    StripShade stripShadeAt(std::uint32_t key, double life, double age) const;
    ShadeValues valuesAt(std::uint32_t key, double life, double age) const {
        return stripShadeAt(key, life, age).at(0);
    }

private:
    std::array<float, 2> noiseTiles(double scale) const;
    std::array<bool, 2> wraps() const;

    const Material* material_;
    ShadedShape shape_;
    DrawState state_;
    Shading fixed_; ///< the parts that no track changes
    PiecewiseCurve eaten_;
    PiecewiseCurve shift_;
    PiecewiseCurve intensity_;
    PiecewiseCurve additive_;
};

/// Does to a material's colors what a group or a variant does to those of particles, and then a host's tint.
void recolor(Shading& shading, const Recolor& change, Color tint);
/// The same for good, when a group is dissolved.
void recolor(Material& material, const Recolor& change);

} // namespace driftless
