#pragma once

#include <array>
#include <cstddef>

// Over a step, with s from 0 to 1, an acceleration is the polynomial sum of g[k] N[k](s), where
// N[k](s) = (s - node[0]) ... (s - node[k - 1]). In this Newton form each coefficient follows from one more
// node, and they fall off so fast that the rounding of the tables does not build up.

namespace driftless::radau {

constexpr std::size_t terms = 8;
using Row = std::array<double, terms>;
using Table = std::array<Row, terms>;

/// The integrals of each N[k] from 0 to some s, taken once and twice.
struct Weights {
    Row velocity;
    Row position;
};

struct Basis {
    /// 0 and the other roots of P7 + P8, Legendre's polynomials on [0, 1]. They give order 15.
    Row nodes;
    Table valuesAtNodes;  ///< [node][k]
    Row inverseOwnValues; ///< 1 / N[k](node[k])
    std::array<Weights, terms> atNodes;
    Weights atEnd;
    Table powers;        ///< [k][n]: the coefficient of s^n in N[k]
    Table powersPastEnd; ///< [k][n]: the coefficient of (s - 1)^n in N[k]
    Table fromPowers;    ///< [n][k]: the coefficient of N[k] in s^n
};

const Basis& basis();
Weights weightsAt(double fraction);

} // namespace driftless::radau
