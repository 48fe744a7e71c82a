#pragma once

#include "core/gravity/forces/multipoles.h"

namespace driftless {

struct TermExponents {
    int i = 0;
    int j = 0;
};

constexpr auto termExponents = [] {
    std::array<TermExponents, expansionTerms> exponents{};
    for (int i = 0; i <= expansionOrder; ++i) {
        for (int j = 0; i + j <= expansionOrder; ++j)
            exponents[termIndex(i, j)] = {i, j};
    }
    return exponents;
}();

constexpr bool isOddTerm(std::size_t term) {
    return (termExponents[term].i + termExponents[term].j) % 2 == 1;
}

/// Two terms, and the one that has the sums of their exponents.
struct TermProduct {
    std::size_t first = 0;
    std::size_t second = 0;
    std::size_t combined = 0;
    bool endsRow = false; ///< the last one with this `first`
};

/// All products within the order. Shifting an expansion and turning one into the other are sums over these.
constexpr auto termProducts = [] {
    std::array<TermProduct, expansionTerms*(expansionOrder + 3) * (expansionOrder + 4) / 12> products{};
    std::size_t count = 0;
    for (std::size_t first = 0; first < expansionTerms; ++first) {
        for (std::size_t second = 0; second < expansionTerms; ++second) {
            const int i = termExponents[first].i + termExponents[second].i;
            const int j = termExponents[first].j + termExponents[second].j;
            if (i + j <= expansionOrder)
                products[count++] = {first, second, termIndex(i, j)};
        }
        products[count - 1].endsRow = true;
    }
    return products;
}();

} // namespace driftless
