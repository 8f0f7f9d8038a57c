#pragma once

// The training rules as docs/rules.md states them, with no cache, no stride and no narrow type.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "perceptron/training/run.hpp"

namespace perceptron::reference {

/// Each value is `cells` / `unit`, so that the reference knows it exactly.
struct Table {
  std::vector<std::vector<double>> cells;
  double unit = 1;
  std::vector<int> labels;
  int classes = 2;

  [[nodiscard]] DatasetPtr dataset() const;
};

/// Classic, pocket and threshold in 128-bit integers. The cells are whole, and the rate, the margin and the starting
/// weights are multiples of 0.01.
[[nodiscard]] Result trainExactly(const Table& table, const Settings& settings,
                                  std::uint64_t steps = ~std::uint64_t{0});

/// The rules that are written out here, the three exact ones first.
inline constexpr std::array<std::string_view, 10> rules{"classic", "pocket", "threshold", "averaged", "kernel",
                                                        "sgd",     "asgd",   "pa1",       "pa2",      "sag"};

/// Any of those or Adaline, in doubles.
[[nodiscard]] Result trainInDoubles(const Table& table, const Settings& settings);

}  // namespace perceptron::reference
