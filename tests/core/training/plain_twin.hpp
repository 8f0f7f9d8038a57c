#pragma once

// The training rules as docs/rules.md states them, with no cache, no stride and no narrow type.

#include <cstdint>
#include <vector>

#include "perceptron/training/run.hpp"

namespace perceptron::twin {

/// Each value is `cells` / `unit`, so that the twin knows it exactly.
struct Table {
  std::vector<std::vector<double>> cells;
  double unit = 1;
  std::vector<int> labels;
  int classes = 2;

  [[nodiscard]] DatasetPtr dataset() const;
};

/// Classic, pocket and threshold in 128-bit integers. The cells are whole, and the rate and the starting weights
/// are multiples of 0.01.
[[nodiscard]] Result trainExactly(const Table& table, const Settings& settings,
                                  std::uint64_t steps = ~std::uint64_t{0});

/// Any learner, in doubles.
[[nodiscard]] Result trainInDoubles(const Table& table, const Settings& settings);

}  // namespace perceptron::twin
