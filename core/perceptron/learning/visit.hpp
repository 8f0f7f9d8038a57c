#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "perceptron/inputs/settings.hpp"

namespace perceptron {

/// What one model did in one step, with the numbers that its rule used.
struct Visit {
  std::uint64_t step = 0;
  /// Among the training rows.
  std::size_t position = 0;
  /// +1 or −1.
  int label = 0;
  /// Before the step. Exactly 0 where it is 0 on paper.
  double score = 0;
  bool mistake = false;
  bool updated = false;
  /// Under `order: batch`: how many rows the update sums. The visited row is the first of them.
  std::size_t summed = 0;
  /// η, after any decay.
  double rate = 0;
  /// The model's updates so far, this one included.
  std::uint64_t updates = 0;
  /// The current weights. If they are not flat, only the bias.
  Plane before;
  Plane after;
  /// For a model with an α for each row: that of this row, before the step.
  double alpha = 0;
  /// What the rule measured before the step, by its symbol: "η".
  std::map<std::string_view, double> quantities;
  /// Whether the pocket took the new weights.
  bool pocketed = false;
  /// Under `multiclass: joint`: every class's score before the step, and the class with the highest. Else empty.
  std::vector<double> scores;
  std::size_t predicted = 0;
};

struct Pocket {
  std::size_t errors = 0;
  /// The step at which it took its weights.
  std::uint64_t step = 0;
};

}  // namespace perceptron
