#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/studies/plan.hpp"

namespace perceptron {

/// One learner's runs at one value of the sweep.
struct Series {
  std::size_t value = 0;
  std::size_t learner = 0;

  bool operator==(const Series&) const = default;
};

struct Estimate {
  /// The runs that have a value.
  std::uint64_t count = 0;
  std::optional<double> mean = std::nullopt;
  /// The sample deviation over √count. Nothing with fewer than two values.
  std::optional<double> standardError = std::nullopt;

  bool operator==(const Estimate&) const = default;
};

/// What a study has found so far: the outcomes of its first `done()` jobs.
class Tally {
 public:
  explicit Tally(StudyPlan plan);

  /// Takes the next job's outcome.
  void add(Outcome outcome);

  [[nodiscard]] const StudyPlan& plan() const { return plan_; }
  [[nodiscard]] std::uint64_t done() const { return done_; }
  [[nodiscard]] std::uint64_t runsDone(Series series) const;
  /// Those of them in which some model diverged.
  [[nodiscard]] std::uint64_t diverged(Series series) const { return totals_[series.value][series.learner].diverged; }
  [[nodiscard]] Estimate estimate(Series series, Measure measure) const;

  // What follows is empty for a plan of more than `StudyPlan::mostJobs`, whose outcomes are only summed.

  /// By job.
  [[nodiscard]] std::span<const Outcome> outcomes() const { return outcomes_; }
  /// By run.
  [[nodiscard]] std::vector<const Outcome*> runs(Series series) const;
  /// The runs' values, ascending.
  [[nodiscard]] std::vector<double> sorted(Series series, Measure measure) const;

 private:
  /// About the first value, so that equal values have exactly that mean and no error.
  struct Sums {
    std::uint64_t count = 0;
    double origin = 0;
    double offsets = 0;
    double squares = 0;
  };
  struct Totals {
    std::array<Sums, measureNames.size()> byMeasure;
    std::uint64_t diverged = 0;
  };

  StudyPlan plan_;
  std::uint64_t done_ = 0;
  /// By value, then by learner.
  std::vector<std::vector<Totals>> totals_;
  std::vector<Outcome> outcomes_;
};

/// As `numpy.quantile`, of one value or more in ascending order. A share of 0.5 gives the median.
[[nodiscard]] double quantile(std::span<const double> sorted, double share);

}  // namespace perceptron
