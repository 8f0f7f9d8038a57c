#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/training/deadline.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron {

/// A run that can be wound either way: a cursor, and checkpoints within a byte budget.
/// A call that takes a deadline makes some progress even if that has passed, returns whether it
/// is done, and goes on from where it stopped when it is called again.
class Timeline {
 public:
  explicit Timeline(ProblemPtr problem);

  [[nodiscard]] const Run& now() const;
  /// What a model did in the step that led to `now()`. Nothing at step 0, or if it had finished.
  [[nodiscard]] std::optional<Visit> lastVisit(std::size_t model) const;

  /// Stops at the run's end.
  bool seek(std::uint64_t step, Deadline deadline = Deadline::never());
  /// To the first step at which one model, or all together, have made so many updates.
  bool seekUpdate(std::uint64_t updates, std::optional<std::size_t> model, Deadline deadline = Deadline::never());

  /// Computes ahead of the cursor, until the end is found.
  bool explore(Deadline deadline);
  /// The run at the furthest step that has been reached.
  [[nodiscard]] const Run& furthest() const;

  /// Steps up to `furthest()` at which a model's pocket changed, ascending.
  [[nodiscard]] std::span<const std::uint64_t> pocketChanges(std::size_t model) const;

  /// The latest stored run at or before a step, or before a model's n-th update: where a replay starts.
  [[nodiscard]] const Run& checkpointAt(std::uint64_t step) const;
  [[nodiscard]] const Run& checkpointBeforeUpdate(std::uint64_t update, std::size_t model) const;
};

/// One page of a model's table of updates, filled by replay.
class UpdatePage {
 public:
  /// Updates are counted from 1.
  UpdatePage(const Timeline& timeline, std::size_t model, std::uint64_t first, std::size_t count);

  /// Done when the page is full or the run has ended.
  bool fill(Deadline deadline);
  [[nodiscard]] std::span<const Visit> visits() const;
};

}  // namespace perceptron
