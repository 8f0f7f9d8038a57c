#pragma once

#include <optional>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// What the textbook's loop makes of a perceptron's run, in doubles that may be summed in any order.
struct PlainDoubles {
  /// Whether it makes the same updates and predictions.
  bool agree = false;
  /// Rounded to so many decimals, its weights and scores are those on paper, which mends any tie that it would miss.
  std::optional<int> decimals = std::nullopt;
};

/// Up to the run's present step. A run that is too long to check is not said to agree.
[[nodiscard]] PlainDoubles inPlainDoubles(const Run& run);

}  // namespace perceptron
