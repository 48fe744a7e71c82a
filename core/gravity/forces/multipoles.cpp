#include "core/gravity/forces/multipoles.h"

#include "core/gravity/forces/expansion_tables.h"
#include "core/parallel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/gravity/forces/multipoles.cpp"
#include <hwy/foreach_target.h>

#include "core/math/partial_sums_lanes.h"

// Every loop over a table is unrolled, which turns its entries into constants.

HWY_BEFORE_NAMESPACE();
namespace driftless::HWY_NAMESPACE {
namespace expansions {

using Tag = PartialSums::Tag;
using Doubles = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// x^i y^j / (i! j!) times `first`, for every term.
HWY_INLINE void fillPowers(Doubles first, Doubles x, Doubles y, Doubles* HWY_RESTRICT powers) {
    powers[0] = first;
#pragma GCC unroll 64
    for (std::size_t term = 1; term < expansionTerms; ++term) {
        const auto [i, j] = termExponents[term];
        powers[term] = i > 0 ? powers[termIndex(i - 1, j)] * (x * hn::Set(tag, 1.0 / i))
                             : powers[termIndex(0, j - 1)] * (y * hn::Set(tag, 1.0 / j));
    }
}

/// The derivatives of f = 1 / r at (x, y). They follow from differentiating r^2 df/dx = -x f, and the same in
/// y.
HWY_INLINE void fillDerivatives(Doubles x, Doubles y, Doubles* HWY_RESTRICT derivatives) {
    const Doubles inverseSquare = hn::Set(tag, 1) / (x * x + y * y);
    const Doubles u = x * inverseSquare;
    const Doubles v = y * inverseSquare;
    derivatives[0] = hn::Sqrt(inverseSquare);
#pragma GCC unroll 64
    for (std::size_t term = 1; term < expansionTerms; ++term) {
        const auto [i, j] = termExponents[term];
        const int firstX = i > 0 ? 2 * i - 1 : 0;
        const int secondX = i > 0 ? (i - 1) * (i - 1) : 0;
        const int firstY = i > 0 ? 2 * j : 2 * j - 1;
        const int secondY = i > 0 ? j * (j - 1) : (j - 1) * (j - 1);
        Doubles sum = hn::Zero(tag);
        if (i > 0)
            sum = sum - u * hn::Set(tag, firstX) * derivatives[termIndex(i - 1, j)];
        if (i > 1)
            sum = sum - inverseSquare * hn::Set(tag, secondX) * derivatives[termIndex(i - 2, j)];
        if (j > 0)
            sum = sum - v * hn::Set(tag, firstY) * derivatives[termIndex(i, j - 1)];
        if (j > 1)
            sum = sum - inverseSquare * hn::Set(tag, secondY) * derivatives[termIndex(i, j - 2)];
        derivatives[term] = sum;
    }
}

/// One expansion in each lane.
using LaneExpansions = double[expansionTerms][lanes];

/// The locals that multipoles give, for the derivatives taken from the receiving cell toward their own.
/// Seen the other way, the derivatives of odd order change sign.
template <bool Reversed>
HWY_INLINE void contract(const Doubles* HWY_RESTRICT derivatives, const LaneExpansions& multipoles,
                         LaneExpansions& locals) {
    Doubles sum = hn::Zero(tag);
#pragma GCC unroll 512
    for (const TermProduct product : termProducts) {
        const Doubles multipole = hn::Load(tag, multipoles[product.second]);
        const bool negative = isOddTerm(Reversed ? product.second : product.first);
        sum = negative ? sum - multipole * derivatives[product.combined]
                       : multipole * derivatives[product.combined] + sum;
        if (product.endsRow) {
            hn::Store(sum, tag, locals[product.first]);
            sum = hn::Zero(tag);
        }
    }
}

/// At most one pair for each lane.
void exchangeInLanes(std::span<const CellPair> pairs) {
    HWY_ALIGN double offsets[2][lanes];
    HWY_ALIGN LaneExpansions multipoles[2];
    HWY_ALIGN LaneExpansions locals[2];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const CellPair& pair = pairs[std::min(lane, pairs.size() - 1)];
        offsets[0][lane] = pair[1]->center.x - pair[0]->center.x;
        offsets[1][lane] = pair[1]->center.y - pair[0]->center.y;
#pragma GCC unroll 64
        for (std::size_t term = 0; term < expansionTerms; ++term) {
            multipoles[0][term][lane] = pair[0]->multipoles[term];
            multipoles[1][term][lane] = pair[1]->multipoles[term];
        }
    }
    Doubles derivatives[expansionTerms];
    fillDerivatives(hn::Load(tag, offsets[0]), hn::Load(tag, offsets[1]), derivatives);
    contract<false>(derivatives, multipoles[1], locals[0]);
    contract<true>(derivatives, multipoles[0], locals[1]);
    for (std::size_t lane = 0; lane < pairs.size(); ++lane) {
        for (std::size_t side = 0; side < 2; ++side) {
            Expansion& target = pairs[lane][side]->locals;
#pragma GCC unroll 64
            for (std::size_t term = 0; term < expansionTerms; ++term)
                target[term] += locals[side][term][lane];
        }
    }
}

} // namespace expansions

void exchangeFieldsKernel(std::span<const CellPair> pairs) {
    using namespace expansions;
    for (std::size_t first = 0; first < pairs.size(); first += lanes)
        exchangeInLanes(pairs.subspan(first, std::min(lanes, pairs.size() - first)));
}

double expandBodiesKernel(const PairField& field, PairRun run, CellExpansions& cell) {
    using namespace expansions;
    PartialSums sums[expansionTerms];
    for (PartialSums& sum : sums)
        sum = PartialSums::zero();
    Doubles farthest = hn::Zero(tag);
    for (std::size_t place = run.begin; place < run.begin + run.count; place += lanes) {
        const Doubles x = hn::Load(tag, field.x.data() + place) - hn::Set(tag, cell.center.x);
        const Doubles y = hn::Load(tag, field.y.data() + place) - hn::Set(tag, cell.center.y);
        farthest = hn::Max(farthest, x * x + y * y);
        Doubles powers[expansionTerms];
        fillPowers(hn::Load(tag, field.mass.data() + place), x, y, powers);
#pragma GCC unroll 64
        for (std::size_t term = 0; term < expansionTerms; ++term)
            sums[term].parts[place / lanes % PartialSums::partCount] += powers[term];
    }
    for (std::size_t term = 0; term < expansionTerms; ++term)
        cell.multipoles[term] = sums[term].total();
    return std::sqrt(hn::GetLane(hn::MaxOfLanes(tag, farthest)));
}

void applyLocalsKernel(PairField& field, PairRun run, const CellExpansions& cell) {
    using namespace expansions;
    for (std::size_t place = run.begin; place < run.begin + run.count; place += lanes) {
        Doubles powers[expansionTerms];
        fillPowers(hn::Set(tag, 1), hn::Load(tag, field.x.data() + place) - hn::Set(tag, cell.center.x),
                   hn::Load(tag, field.y.data() + place) - hn::Set(tag, cell.center.y), powers);
        Doubles ax = hn::Load(tag, field.ax.data() + place);
        Doubles ay = hn::Load(tag, field.ay.data() + place);
#pragma GCC unroll 64
        for (std::size_t term = 0; term < termIndex(expansionOrder, 0); ++term) {
            const auto [i, j] = termExponents[term];
            ax = powers[term] * hn::Set(tag, cell.locals[termIndex(i + 1, j)]) + ax;
            ay = powers[term] * hn::Set(tag, cell.locals[termIndex(i, j + 1)]) + ay;
        }
        hn::Store(ax, tag, field.ax.data() + place);
        hn::Store(ay, tag, field.ay.data() + place);
    }
}

} // namespace driftless::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace driftless {
namespace {

Expansion powersOf(Vec2 offset) {
    Expansion powers{1};
#pragma GCC unroll 64
    for (std::size_t term = 1; term < expansionTerms; ++term) {
        const auto [i, j] = termExponents[term];
        powers[term] = i > 0 ? powers[termIndex(i - 1, j)] * (offset.x * (1.0 / i))
                             : powers[termIndex(0, j - 1)] * (offset.y * (1.0 / j));
    }
    return powers;
}

} // namespace

double expandBodies(const PairField& field, PairRun run, CellExpansions& cell) {
    return DRIFTLESS_DISPATCH(expandBodiesKernel)(field, run, cell);
}

void addChildMultipoles(CellExpansions& parent, const CellExpansions& child) {
    const Expansion powers = powersOf(child.center - parent.center);
    Expansion sums = parent.multipoles;
#pragma GCC unroll 512
    for (const TermProduct product : termProducts)
        sums[product.combined] += child.multipoles[product.first] * powers[product.second];
    parent.multipoles = sums;
}

void exchangeFields(std::span<const CellPair> pairs) {
    DRIFTLESS_DISPATCH(exchangeFieldsKernel)(pairs);
}

void addParentLocals(const CellExpansions& parent, CellExpansions& child) {
    const Expansion powers = powersOf(child.center - parent.center);
    Expansion sums = child.locals;
#pragma GCC unroll 512
    for (const TermProduct product : termProducts)
        sums[product.first] += parent.locals[product.combined] * powers[product.second];
    child.locals = sums;
}

void applyLocals(PairField& field, PairRun run, const CellExpansions& cell) {
    DRIFTLESS_DISPATCH(applyLocalsKernel)(field, run, cell);
}

} // namespace driftless
#endif
