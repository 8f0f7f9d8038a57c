#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// Where a run should halt: at a step, or as soon as so many updates are made, whichever comes first.
struct Goal {
  static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

  std::uint64_t step = endless;
  std::uint64_t updates = endless;
  /// Whose updates count. Nothing for all together.
  std::optional<std::size_t> model = std::nullopt;

  [[nodiscard]] bool reachedBy(const Run& run) const { return run.step() >= step || run.updates(model) >= updates; }

  /// How many steps a run that has not reached the goal can take, and be sure not to reach it.
  [[nodiscard]] std::uint64_t safeSteps(const Run& run) const {
    const std::size_t mostAStep = model ? 1 : run.problem().modelCount();
    return std::min(step - run.step() - 1, (updates - run.updates(model) - 1) / mostAStep);
  }

  [[nodiscard]] bool noEarlierThan(const Goal& other) const {
    return model == other.model && step >= other.step && updates >= other.updates;
  }
};

/// One entry a model.
using Visits = std::vector<std::optional<Visit>>;

/// Asks the loop to write down a step.
struct Watch {
  /// The stride is one step, or it ends with the next update of the one model in focus.
  enum class Until : std::uint8_t { step, update };

  Until until = Until::step;
  Visits visits;
};

}  // namespace perceptron
