#pragma once

#include "perceptron/inputs/settings.hpp"

namespace perceptron {

/// The label that a score stands for: +1 or −1, or 0 for a score of zero where a tie is a mistake for both classes.
[[nodiscard]] inline int side(double score, Tie tie) {
  if (score != 0) return score > 0 ? 1 : -1;
  if (tie == Tie::mistake) return 0;
  return tie == Tie::positive ? 1 : -1;
}

}  // namespace perceptron
