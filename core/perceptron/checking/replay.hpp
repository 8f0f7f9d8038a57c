#pragma once

#include "perceptron/checking/verdict.hpp"

namespace perceptron::checking {

/// The settings of a run from these weights, first row to last.
[[nodiscard]] Settings startingAt(const Plane& start, const Judge& judge, Convention convention);

/// A history as an ordinary run.
struct Replay {
  Settings settings;
  /// The updates before its start. Rounded numbers may not lead to the same ones.
  std::size_t skipped = 0;
};

/// The lawful changes, and then the rule's own step on the row of a fault, if that is given.
[[nodiscard]] Replay replayOf(const Judge& judge, const Fit& fit, std::optional<std::size_t> faultyRow);

/// A run that only draws and counts the last entry.
[[nodiscard]] Settings lastWeightsAlone(const Judge& judge, Convention convention);

}  // namespace perceptron::checking
