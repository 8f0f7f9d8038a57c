#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron/data/random.hpp"
#include "perceptron/studies/outcome.hpp"
#include "perceptron/studies/plan.hpp"
#include "perceptron/training/problem.hpp"

namespace perceptron {

/// A plan on some data, as a list of independent jobs. A job's outcome depends on its index alone, so any number
/// of workers can each hold a `Study` and share out the jobs. The tallies in tally.hpp sum up their outcomes.
class Study {
 public:
  /// `test` may be null, and serves only a repetition. Refuses at once a learner that cannot train on this data.
  Study(DatasetPtr data, StudyPlan plan, DatasetPtr test = nullptr);

  [[nodiscard]] const StudyPlan& plan() const { return plan_; }
  [[nodiscard]] std::uint64_t jobCount() const { return perceptron::jobCount(plan_); }

  /// Trains one job to its end. Any order will do, and ascending is fastest: a comparison's splits come from one
  /// random stream, which has to start again to go back.
  [[nodiscard]] Outcome run(std::uint64_t job);

 private:
  /// One learner's place in the stream of splits.
  struct Splits {
    RandomState random;
    std::size_t rows = 0;
    std::uint64_t drawn = 0;
  };

  [[nodiscard]] ProblemPtr problemOf(const Comparison& comparison, Comparison::Job job);

  DatasetPtr data_;
  StudyPlan plan_;
  DatasetPtr test_;
  std::vector<Splits> splits_;
};

}  // namespace perceptron
