#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/numerics/deadline.hpp"
#include "perceptron/training/goal.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron {

/// A run that can be wound either way: a cursor, and checkpoints within a byte budget.
/// A call that takes a deadline makes some progress even if that has passed, returns whether it
/// is done, and goes on from where it stopped when it is called again.
class Timeline {
 public:
  static constexpr std::size_t defaultBudget = std::size_t{24} << 20U;

  /// `budget` is in bytes.
  explicit Timeline(const ProblemPtr& problem, std::size_t budget = defaultBudget);

  [[nodiscard]] const Run& now() const;
  /// What a model did in the step that led to `now()`. Nothing at step 0, or if it had finished.
  [[nodiscard]] std::optional<Visit> lastVisit(std::size_t model) const;
  /// Of one model, or of all together, before that step.
  [[nodiscard]] std::uint64_t updatesOneStepAgo(std::optional<std::size_t> model) const;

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
  [[nodiscard]] const Run& checkpointBeforeUpdate(std::uint64_t update, std::optional<std::size_t> model) const;

  /// The memory that the checkpoints hold.
  [[nodiscard]] std::size_t checkpointBytes() const { return checkpointBytes_; }

 private:
  /// A run on its way, which may be in the middle of a step and is therefore never shown.
  struct Traveller {
    Run run;
    Goal goal = {};
    Watch watch = {};
    bool watching = false;
    /// Whether a deadline cut its last stride, so that it has progress to show.
    bool overran = false;
  };

  bool travel(Goal goal, Deadline deadline);
  [[nodiscard]] const Run& storedBefore(const Goal& goal) const;
  [[nodiscard]] Traveller setOut(const Goal& goal);
  void remember(const Run& run, bool asFurthest);

  Run now_;
  Visits lastVisits_;
  Run furthest_;
  std::vector<Run> checkpoints_;
  std::size_t checkpointBytes_ = 0;
  std::size_t budget_;
  /// The work between checkpoints.
  std::uint64_t spacing_;
  std::optional<Traveller> seeker_;
  std::optional<Traveller> explorer_;
};

}  // namespace perceptron
