#include "core/math/angle.h"
#include "core/parallel/dispatch.h"
#include "core/sim/look/sprite_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/look/shade_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/math/elementary_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace {

using Floats = hn::CappedTag<float, 16>;
using V = hn::Vec<Floats>;
constexpr Floats d;
constexpr hn::RebindToUnsigned<Floats> du;
constexpr hn::RebindToSigned<Floats> di;
using Keys = hn::Vec<decltype(du)>;

HWY_INLINE V all(double value) {
    return hn::Set(d, static_cast<float>(value));
}
HWY_INLINE V all(float value) {
    return hn::Set(d, value);
}
HWY_INLINE V mixed(V a, V b, V share) {
    return hn::Sub(b, a) * share + a;
}
HWY_INLINE V clamped(V value, V low, V high) {
    return hn::Min(hn::Max(value, low), high);
}
HWY_INLINE V saturated(V value) {
    return clamped(value, hn::Zero(d), all(1.0F));
}

HWY_INLINE V draw(Keys key, std::uint32_t channel) {
    Keys bits = hn::Add(key, hn::Set(du, channel * lookChannelStride));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(du, lookMixFirst));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)), hn::Set(du, lookMixSecond));
    return hn::Mul(hn::ConvertTo(d, hn::BitCast(di, hn::ShiftRight<8>(bits))), all(0x1p-24F));
}

HWY_INLINE V draw(Keys key, LookChannel channel) {
    return draw(key, static_cast<std::uint32_t>(channel));
}

HWY_INLINE V drawFrom(const Range& range, Keys key, std::uint32_t channel) {
    return range.varies() ? draw(key, channel) * all(range.max - range.min) + all(range.min) : all(range.min);
}

HWY_INLINE V along(const RampSpan& span, V u) {
    return saturated(hn::Mul(hn::Sub(u, all(span.start)), all(span.inverseWidth)));
}

struct ColorLanes {
    V r, g, b, a;
};

HWY_INLINE ColorLanes gradientLanes(const LaneGradient& gradient, V u) {
    ColorLanes c{all(gradient.first[0]), all(gradient.first[1]), all(gradient.first[2]),
                 all(gradient.first[3])};
    for (const auto& [span, change] : gradient.ramps) {
        const V f = along(span, u);
        c = {all(change[0]) * f + c.r, all(change[1]) * f + c.g, all(change[2]) * f + c.b,
             all(change[3]) * f + c.a};
    }
    return c;
}

/// What the random options make of the gradient's color.
HWY_INLINE ColorLanes varied(ColorLanes c, const LookProgram& program, Keys key, V u) {
    if (program.altColor) {
        const ColorLanes alt = gradientLanes(*program.altColor, u);
        const V share = draw(key, LookChannel::ColorBlend);
        c = {mixed(c.r, alt.r, share), mixed(c.g, alt.g, share), mixed(c.b, alt.b, share),
             mixed(c.a, alt.a, share)};
    }
    if (const std::optional<ColorVariance>& variance = program.look.colorVariance) {
        const auto shifted = [&](V value, std::uint32_t index, double Color::*channel) HWY_ATTR {
            const auto shift = [&](float base, double most, LookChannel first) HWY_ATTR {
                const V drawn = drawFrom({-most, most}, key, static_cast<std::uint32_t>(first) + index);
                return variance->overshoot ? drawn : clamped(drawn, all(-base), all(1 - base));
            };
            const V sum = hn::Add(
                value,
                mixed(shift(program.color.first[index], variance->start.*channel, LookChannel::StartVariance),
                      shift(program.color.last[index], variance->end.*channel, LookChannel::EndVariance), u));
            return variance->overshoot ? saturated(sum) : sum;
        };
        c = {shifted(c.r, 0, &Color::r), shifted(c.g, 1, &Color::g), shifted(c.b, 2, &Color::b),
             shifted(c.a, 3, &Color::a)};
    }
    if (program.randomTint) {
        const ColorLanes tint = gradientLanes(*program.randomTint, draw(key, LookChannel::Tint));
        c = {hn::Mul(c.r, tint.r), hn::Mul(c.g, tint.g), hn::Mul(c.b, tint.b), hn::Mul(c.a, tint.a)};
    }
    return c;
}

/// One block's inputs.
struct Rows {
    const SpriteBlock& block;
    const std::uint32_t* keys; ///< may be null
    const float* scales;       ///< may be null
    const float* turns;        ///< may be null
    const Rgba8* tints;        ///< may be null
    const Columns<LookColumn, float>& looks;

    /// Null unless the particles hold their draws.
    const float* kept(LookColumn column) const {
        return looks.has(column) ? looks[column] + block.first : nullptr;
    }

    HWY_INLINE Keys key(std::size_t row) const {
        return keys != nullptr ? hn::Load(du, keys + row) : hn::Zero(du);
    }
    HWY_INLINE V life(std::size_t row) const { return hn::Load(d, block.life.data() + row); }
    HWY_INLINE V age(std::size_t row) const { return hn::Load(d, block.age.data() + row); }
    HWY_INLINE V velocityX(std::size_t row) const { return hn::Load(d, block.velocityX.data() + row); }
    HWY_INLINE V velocityY(std::size_t row) const { return hn::Load(d, block.velocityY.data() + row); }
};

/// One value for each row of a block. Curves are summed into these a ramp at a time, so that each loop keeps
/// its constants in registers and has no branch.
struct alignas(64) Values {
    std::array<float, SpriteBlock::most> rows;

    HWY_INLINE V operator[](std::size_t row) const { return hn::Load(d, rows.data() + row); }

    template <typename Compute>
    HWY_INLINE void set(std::size_t count, const Compute& compute) {
        for (std::size_t row = 0; row < count; row += hn::Lanes(d))
            hn::Store(compute(row), d, rows.data() + row);
    }
};

void curveValues(const LaneCurve& curve, Rows rows, Values& out) {
    const std::size_t count = rows.block.count;
    const V first = all(curve.first);
    if (curve.ramps.empty())
        out.set(count, [&](std::size_t /*row*/) HWY_ATTR { return first; });
    for (const LaneCurve::Ramp& ramp : curve.ramps) {
        const bool isFirst = &ramp == curve.ramps.data();
        const RampSpan span = ramp.span;
        const V linear = all(ramp.terms[0]);
        const V square = all(ramp.terms[1]);
        const V cube = all(ramp.terms[2]);
        if (curve.cubic) {
            out.set(count, [&](std::size_t row) HWY_ATTR {
                const V f = along(span, rows.life(row));
                return ((cube * f + square) * f + linear) * f + (isFirst ? first : out[row]);
            });
        } else {
            out.set(count, [&](std::size_t row) HWY_ATTR {
                return linear * along(span, rows.life(row)) + (isFirst ? first : out[row]);
            });
        }
    }
}

/// The kept draws are null, or those of the start and of the end.
void lifeValueRows(const LaneLifeValue& overLife, Rows rows, Values& out, const float* keptStart = nullptr,
                   const float* keptEnd = nullptr) {
    const std::size_t count = rows.block.count;
    const std::uint32_t channel = overLife.channel;
    const Range start = overLife.values->start;
    curveValues(overLife.curve, rows, out);
    Values other;
    if (overLife.altCurve) {
        curveValues(*overLife.altCurve, rows, other);
        out.set(count, [&](std::size_t row) HWY_ATTR {
            return mixed(out[row], other[row], draw(rows.key(row), channel + 2));
        });
    }
    if (overLife.values->end) {
        const Range end = *overLife.values->end;
        const V least = all(overLife.leastDraw);
        curveValues(overLife.ease, rows, other);
        out.set(count, [&](std::size_t row) HWY_ATTR {
            const Keys key = rows.key(row);
            const V first =
                keptStart != nullptr ? hn::Load(d, keptStart + row) : drawFrom(start, key, channel);
            const V last = keptEnd != nullptr ? hn::Load(d, keptEnd + row) : drawFrom(end, key, channel + 1);
            return hn::Mul(out[row], mixed(hn::Max(first, least), hn::Max(last, least), other[row]));
        });
    } else if (keptStart != nullptr) {
        out.set(count,
                [&](std::size_t row) HWY_ATTR { return hn::Mul(out[row], hn::Load(d, keptStart + row)); });
    } else if (start.varies()) {
        out.set(count, [&](std::size_t row)
                           HWY_ATTR { return hn::Mul(out[row], drawFrom(start, rows.key(row), channel)); });
    } else if (start.min != 1) {
        const V factor = all(start.min);
        out.set(count, [&](std::size_t row) HWY_ATTR { return hn::Mul(out[row], factor); });
    }
}

void writeColors(Rows rows, const LookProgram& program, Color tint, Rgba8* HWY_RESTRICT out) {
    Values opacity;
    lifeValueRows(program.opacity, rows, opacity);
    const bool varies = program.altColor || program.randomTint || program.look.colorVariance;
    const ColorLanes factor{all(255 * tint.r), all(255 * tint.g), all(255 * tint.b), all(255 * tint.a)};
    // Adding 2^23 leaves the nearest whole number in a float's lowest byte, and zeros in the next.
    const auto byteOf = [](V value, V scale) HWY_ATTR {
        return hn::BitCast(du, hn::Min(saturated(value) * scale, all(255.0F)) + all(0x1p23F));
    };
    const Rgba8* later = out + rows.block.ahead;
    const std::size_t count = rows.block.count;
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        prefetchFar(later + row);
        const V u = rows.life(row);
        ColorLanes c = gradientLanes(program.color, u);
        if (varies)
            c = varied(c, program, rows.key(row), u);
        c.a = hn::Mul(c.a, opacity[row]);
        if (rows.tints != nullptr) {
            const Keys tints = hn::Load(du, rows.tints + row);
            const auto share = [](Keys bytes) HWY_ATTR {
                return hn::ConvertTo(d, hn::BitCast(di, hn::And(bytes, hn::Set(du, 255)))) * all(1.0 / 255);
            };
            c = {c.r * share(tints), c.g * share(hn::ShiftRight<8>(tints)),
                 c.b * share(hn::ShiftRight<16>(tints)), c.a * share(hn::ShiftRight<24>(tints))};
        }
        const Keys redGreen =
            hn::Or(hn::And(byteOf(c.r, factor.r), hn::Set(du, 255)), hn::ShiftLeft<8>(byteOf(c.g, factor.g)));
        const Keys blueAlpha =
            hn::Or(hn::ShiftLeft<16>(byteOf(c.b, factor.b)), hn::ShiftLeft<24>(byteOf(c.a, factor.a)));
        hn::Store(hn::Or(redGreen, blueAlpha), du, out + row);
    }
}

void writeSizes(Rows rows, const LookProgram& program, float* HWY_RESTRICT widths,
                float* HWY_RESTRICT heights) {
    Values sizes;
    Values ownHeights;
    lifeValueRows(program.size, rows, sizes, rows.kept(LookColumn::SizeStart),
                  rows.kept(LookColumn::SizeEnd));
    if (program.height)
        lifeValueRows(*program.height, rows, ownHeights, rows.kept(LookColumn::HeightStart),
                      rows.kept(LookColumn::HeightEnd));
    const V commonScale = all(program.look.scale);
    const V least = all(program.size.leastDraw);
    const float* later = widths + rows.block.ahead;
    const std::size_t count = rows.block.count;
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        prefetchFar(later + row);
        V width = hn::Max(sizes[row], least) * commonScale;
        if (heights != nullptr) {
            V height = program.height ? hn::Max(ownHeights[row], least) * commonScale
                                      : hn::Mul(width, all(program.look.aspect));
            if (rows.scales != nullptr) {
                const V scale = hn::Load(d, rows.scales + row);
                width = hn::Mul(width, hn::Abs(scale));
                height = hn::Mul(height, scale);
            }
            if (program.stretches) {
                const V x = rows.velocityX(row);
                const V y = rows.velocityY(row);
                const V stretch = hn::IfThenElse(hn::Lt(width, hn::Zero(d)), all(-program.look.stretch),
                                                 all(program.look.stretch));
                width = hn::Sqrt(x * x + hn::Mul(y, y)) * stretch + width;
            }
            hn::Store(height, d, heights + row);
        }
        hn::Store(width, d, widths + row);
    }
}

void writeRotations(Rows rows, const LookProgram& program, float* HWY_RESTRICT out) {
    const Look& look = program.look;
    Values degrees;
    lifeValueRows(program.rotation, rows, degrees, rows.kept(LookColumn::RotationStart),
                  rows.kept(LookColumn::RotationEnd));
    const float* spins = rows.kept(LookColumn::Spin);
    const float* spinUps = rows.kept(LookColumn::SpinAcceleration);
    const std::size_t count = rows.block.count;
    for (std::size_t row = 0; row < count; row += hn::Lanes(d)) {
        const V age = rows.age(row);
        const V spin =
            spins != nullptr
                ? hn::Load(d, spinUps + row) * all(0.5F) * age + hn::Load(d, spins + row)
                : all(look.spinAcceleration / 2) * age +
                      drawFrom(look.spin, rows.key(row), static_cast<std::uint32_t>(LookChannel::Spin));
        V angle = hn::Mul(spin * age + degrees[row], all(radiansPerDegree));
        if (rows.scales != nullptr)
            angle =
                hn::IfThenElse(hn::Lt(hn::Load(d, rows.scales + row), hn::Zero(d)), hn::Neg(angle), angle);
        if (look.align == Alignment::Velocity)
            angle = hn::Add(angle, atan2Lanes(d, rows.velocityY(row), rows.velocityX(row)));
        else if (rows.turns != nullptr)
            angle = hn::Add(angle, hn::Load(d, rows.turns + row));
        hn::Store(angle, d, out + row);
    }
}

/// Counting back from the newest birth keeps the order right when serial numbers wrap.
void writeRanks(const std::uint32_t* serials, std::size_t count, std::uint32_t born, DrawOrder order,
                std::uint32_t* out) {
    const Keys flip = hn::Set(du, order == DrawOrder::NewestOnTop ? 0 : ~0U);
    for (std::size_t row = 0; row < count; row += hn::Lanes(d))
        hn::Store(hn::Xor(hn::Sub(hn::Load(du, serials + row), hn::Set(du, born)), flip), du, out + row);
}

} // namespace

void shadeSpritesKernel(const ParticlePool& pool, const LookProgram& program, Color tint, std::uint32_t born,
                        const SpriteBlock& block, SpriteColumns& sprites) {
    const std::size_t first = block.first;
    const auto ifKept = [&](FloatColumn name) {
        return pool.floats.has(name) ? pool.floats[name] + first : nullptr;
    };
    const Rows rows{block,
                    program.isRandom ? pool.tags[TagColumn::LookKey] + first : nullptr,
                    ifKept(FloatColumn::Scale),
                    ifKept(FloatColumn::Turn),
                    program.keepsTint ? pool.tags[TagColumn::Tint] + first : nullptr,
                    pool.looks};
    writeColors(rows, program, tint, sprites.color.data() + first);
    writeSizes(rows, program, sprites.width.data() + first,
               sprites.hasHeight ? sprites.height.data() + first : nullptr);
    if (sprites.hasRotation)
        writeRotations(rows, program, sprites.rotation.data() + first);
    if (sprites.hasRank)
        writeRanks(pool.tags[TagColumn::Serial] + first, block.count, born, program.look.order,
                   sprites.rank.data() + first);
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {

void shadeSprites(const ParticlePool& pool, const LookProgram& program, Color tint, std::uint32_t born,
                  const SpriteBlock& block, SpriteColumns& sprites) {
    DRIFTLESS_DISPATCH(shadeSpritesKernel)(pool, program, tint, born, block, sprites);
}

} // namespace driftless
#endif
