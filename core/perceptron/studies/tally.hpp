#pragma once

// A tally takes each job's outcome once, in any order, and can be read at any time. What it gives depends only on
// which outcomes it has, and it grows only with those.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/studies/outcome.hpp"
#include "perceptron/studies/plan.hpp"

namespace perceptron {

struct Estimate {
  std::uint64_t count = 0;
  /// Nothing without a value.
  std::optional<double> mean = std::nullopt;
  /// The sample deviation over √count. Nothing with fewer than two values.
  std::optional<double> standardError = std::nullopt;

  bool operator==(const Estimate&) const = default;
};

class ComparisonTally {
 public:
  explicit ComparisonTally(Comparison plan);

  void add(const Outcome& outcome);

  [[nodiscard]] const Comparison& plan() const { return plan_; }
  [[nodiscard]] std::uint64_t jobsDone() const { return jobsDone_; }
  /// The test error rate.
  [[nodiscard]] Estimate testError(std::size_t learner, std::size_t share) const;

 private:
  /// In whole numbers, so that the order of adding makes no difference.
  struct Sums {
    std::uint64_t count = 0;
    std::uint64_t errors = 0;
    std::uint64_t squares = 0;
    std::uint32_t rows = 0;
  };

  Comparison plan_;
  std::vector<Sums> sums_;
  std::uint64_t jobsDone_ = 0;
};

/// The two errors are rates.
enum class Measure : std::uint8_t { updates, trainError, testError };

/// Nothing for the test error of a run without test rows.
[[nodiscard]] std::optional<double> measured(const Outcome& outcome, Measure measure);

class RepetitionTally {
 public:
  void add(const Outcome& outcome);

  /// By job. `Repetition::job` gives the settings that reopen one.
  [[nodiscard]] std::span<const Outcome> outcomes() const { return outcomes_; }
  /// Takes a pass over the outcomes.
  [[nodiscard]] Estimate estimate(Measure measure) const;

 private:
  std::vector<Outcome> outcomes_;
};

}  // namespace perceptron
