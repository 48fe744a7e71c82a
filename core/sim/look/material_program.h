#pragma once

#include "core/effect/textures.h"
#include "core/math/recolor.h"
#include "core/sim/output/snapshot.h"

namespace driftless {

enum class ShadedShape { Sprite, Strip, Arc };

/// Resolves a material for snapshots. It keeps the reference, and sees what tracks do to the numbers.
class MaterialProgram {
public:
    /// `state` is what the look asks for, and gets the blend that the material needs.
    MaterialProgram(const Material& material, ShadedShape shape, DrawState& state,
                    const std::vector<TextureSource>& textures);

    /// `tint` is what multiplies the particles' colors on top of their own.
    Shading shadingUnder(Color tint) const;

    /// For a sprite, or for a point of a strip. `life` runs from 0 to 1, and so does `along`, from a strip's
    /// head to its tail. The look key and the age must be the same all along a strip, or its picture shears.
    ShadeValues valuesAt(std::uint32_t key, double life, double age, double along = 0) const;

private:
    std::array<float, 2> noiseTiles(double scale) const;
    std::array<bool, 2> wraps() const;

    const Material* material_;
    ShadedShape shape_;
    DrawState state_;
    Shading fixed_; ///< the parts that no track changes
};

/// Does to a material's colors what a group or a variant does to those of particles, and then a host's tint.
void recolor(Shading& shading, const Recolor& change, Color tint);
/// The same for good, when a group is dissolved.
void recolor(Material& material, const Recolor& change);

} // namespace driftless
