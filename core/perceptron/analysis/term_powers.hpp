#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "perceptron/training/problem.hpp"

namespace perceptron {

/// Under `polynomial`, the powers of the two features in each term, read off the terms of (2, 1) and (1, 2).
[[nodiscard]] inline std::vector<std::array<int, 2>> termPowers(const Problem& problem) {
  const std::vector<double> first = problem.termsOf(std::array{2.0, 1.0});
  const std::vector<double> second = problem.termsOf(std::array{1.0, 2.0});
  std::vector<std::array<int, 2>> powers(first.size());
  for (std::size_t i = 0; i < powers.size(); ++i) powers[i] = {std::ilogb(first[i]), std::ilogb(second[i])};
  return powers;
}

}  // namespace perceptron
