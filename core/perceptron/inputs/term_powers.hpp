#pragma once

#include <array>

namespace perceptron {

/// Under `polynomial`, the powers of the two features in each term, in the order of scikit-learn's
/// `PolynomialFeatures`.
inline constexpr std::array<std::array<int, 2>, 9> termPowers{
    {{1, 0}, {0, 1}, {2, 0}, {1, 1}, {0, 2}, {3, 0}, {2, 1}, {1, 2}, {0, 3}}};

}  // namespace perceptron
