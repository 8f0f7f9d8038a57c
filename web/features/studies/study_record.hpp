#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "web/features/studies/histogram.hpp"
#include "web/features/studies/study_task.hpp"

namespace perceptron::web {

/// One measure of one series.
struct Summary : Estimate {
  /// The quartiles: half of the runs lie from the first to the last. Nothing if the runs were not kept.
  std::optional<std::array<double, 3>> quartiles = std::nullopt;

  [[nodiscard]] std::optional<double> median() const {
    return quartiles ? std::optional((*quartiles)[1]) : std::nullopt;
  }
};

/// The mean of the runs' paths, in which a run that has ended keeps its last value.
/// Each pair is a count of updates and a value.
using MeanPath = std::vector<std::array<double, 2>>;

/// A run's path from its start to its end, as pairs of a count of updates and a value.
[[nodiscard]] std::vector<std::array<double, 2>> samplesOf(const Outcome& run, Measure measure);

/// The first earlier curve that this one hides: wherever both have a point, the two are within a two-hundredth of the
/// plot's `height`, which is about the width of a line. Each curve has one number a point, with NaN for none.
[[nodiscard]] std::optional<std::size_t> coincidesWith(std::span<const std::vector<double>> curves, std::size_t curve,
                                                       double height);

/// What the figures show of one measure.
struct Digest {
  Measure measure = Measure::updates;
  std::uint64_t done = 0;
  /// By learner, then by value.
  std::vector<std::vector<Summary>> summaries = {};
  /// Without a sweep.
  Histogram histogram = {};
  /// By learner, for a plan that follows paths.
  std::vector<MeanPath> meanPaths = {};

  [[nodiscard]] const Summary& of(Series series) const { return summaries[series.learner][series.value]; }
};

/// A task, and what it has found so far.
class StudyRecord : public Tally {
 public:
  explicit StudyRecord(StudyTask task) : Tally(task.plan), task_(std::move(task)) {}

  [[nodiscard]] const StudyTask& task() const { return task_; }
  [[nodiscard]] std::uint64_t total() const { return plan().jobCount(); }
  /// The share of the work that is done. A learning curve's fit on more rows counts for more.
  [[nodiscard]] double progress() const;

  /// It sorts the runs, so while very many are `growing` it lags behind by up to a fifth.
  [[nodiscard]] const Digest& digest(Measure measure, bool growing = false) const;

  /// The runs in a bar, in their order.
  [[nodiscard]] std::vector<std::uint64_t> runsInBar(Measure measure, std::size_t learner, std::size_t bar) const;
  /// The runs behind a point, starting with the one that is nearest to it.
  [[nodiscard]] std::vector<std::uint64_t> runsNear(Measure measure, Series series, double value) const;

  /// Spent on it so far.
  double seconds = 0;
  /// Why it cannot go on.
  std::optional<Text> refusal;

 private:
  StudyTask task_;
  mutable std::optional<Digest> digest_;
};

}  // namespace perceptron::web
