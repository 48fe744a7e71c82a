#include "core/gravity/integrators/radau_basis.h"

#include "core/math/double_double.h"

namespace driftless::radau {
namespace {

/// The tables are worked out with extra digits, and rounded once.
using Wide = DoubleDouble;
template <typename Number>
using Polynomial = std::array<Number, terms>;

Wide nodePolynomial(Wide s) {
    const Wide x = 2 * s - 1;
    Wide previous = 1;
    Wide legendre = x;
    for (std::size_t n = 1; n < terms; ++n) {
        const auto degree = static_cast<double>(n);
        const Wide next = ((2 * degree + 1) * x * legendre - degree * previous) / (degree + 1);
        previous = legendre;
        legendre = next;
    }
    return previous + legendre;
}

Row findNodes() {
    constexpr int brackets = 64;
    Row nodes{};
    std::size_t found = 1;
    for (int bracket = 1; bracket < brackets; ++bracket) {
        Wide low = static_cast<double>(bracket) / brackets;
        Wide high = low + 1.0 / brackets;
        const bool rises = nodePolynomial(low).high < 0;
        if (rises == (nodePolynomial(high).high < 0))
            continue;
        for (int halving = 0; halving < 64; ++halving) {
            const Wide middle = (low + high) / 2;
            ((nodePolynomial(middle).high < 0) == rises ? low : high) = middle;
        }
        nodes[found++] = static_cast<double>(low);
    }
    return nodes;
}

/// Each N[k] in powers of s - origin.
std::array<Polynomial<Wide>, terms> expandAbout(const Row& nodes, Wide origin) {
    std::array<Polynomial<Wide>, terms> expanded{};
    expanded[0][0] = 1;
    for (std::size_t k = 1; k < terms; ++k) {
        for (std::size_t n = 0; n <= k; ++n)
            expanded[k][n] =
                (n > 0 ? expanded[k - 1][n - 1] : 0) + (origin - nodes[k - 1]) * expanded[k - 1][n];
    }
    return expanded;
}

template <typename Number>
Weights integrate(const std::array<Polynomial<Number>, terms>& powers, Number s) {
    Polynomial<Number> once{};
    Polynomial<Number> twice{};
    Number power = s;
    // Unrolled, so that the divisions are done by the compiler: a contact's search asks for weights often.
#pragma GCC unroll 8
    for (std::size_t n = 0; n < terms; ++n) {
        once[n] = power * (1 / Number(static_cast<double>(n + 1)));
        power = power * s;
        twice[n] = power * (1 / Number(static_cast<double>((n + 1) * (n + 2))));
    }
    Weights weights{};
#pragma GCC unroll 8
    for (std::size_t k = 0; k < terms; ++k) {
        Number velocity = 0;
        Number position = 0;
#pragma GCC unroll 8
        for (std::size_t n = 0; n <= k; ++n) {
            velocity = velocity + powers[k][n] * once[n];
            position = position + powers[k][n] * twice[n];
        }
        weights.velocity[k] = static_cast<double>(velocity);
        weights.position[k] = static_cast<double>(position);
    }
    return weights;
}

Basis makeBasis() {
    Basis made{};
    made.nodes = findNodes();
    const auto powers = expandAbout(made.nodes, 0);
    const auto pastEnd = expandAbout(made.nodes, 1);
    made.atEnd = integrate<Wide>(powers, 1);
    made.fromPowers[0][0] = 1;
    for (std::size_t row = 0; row < terms; ++row) {
        const auto aboutNode = expandAbout(made.nodes, made.nodes[row]);
        made.atNodes[row] = integrate<Wide>(powers, made.nodes[row]);
        made.inverseOwnValues[row] = static_cast<double>(1 / aboutNode[row][0]);
        for (std::size_t column = 0; column < terms; ++column) {
            made.valuesAtNodes[row][column] = static_cast<double>(aboutNode[column][0]);
            made.powers[row][column] = static_cast<double>(powers[row][column]);
            made.powersPastEnd[row][column] = static_cast<double>(pastEnd[row][column]);
            // s N[k] = N[k + 1] + node[k] N[k]
            if (row > 0 && column > 0) {
                const Row& lower = made.fromPowers[row - 1];
                made.fromPowers[row][column] = lower[column - 1] + made.nodes[column] * lower[column];
            }
        }
    }
    return made;
}

} // namespace

const Basis& basis() {
    static const Basis tables = makeBasis();
    return tables;
}

Weights weightsAt(double fraction) {
    // Every pair of a pile is looked at in the middle and at the end of every step.
    static const Weights halfway = integrate(basis().powers, 0.5);
    if (fraction == 0.5)
        return halfway;
    return fraction == 1 ? basis().atEnd : integrate(basis().powers, fraction);
}

} // namespace driftless::radau
