#pragma once

#include <cstdint>
#include <vector>

#include "perceptron/analysis/findings.hpp"
#include "perceptron/training/sampling.hpp"
#include "perceptron/training/timeline.hpp"

namespace perceptron::web {

/// The two quantities of Novikoff's proof along one model's run, sampled by a replay of its own.
class ProofTrail {
 public:
  struct Sample {
    std::uint64_t updates = 0;
    ProofPoint point = {};
  };

  ProofTrail(Timeline timeline, std::size_t model, Plane widest)
      : replay_(std::move(timeline)), model_(model), widest_(std::move(widest)) {}

  /// Samples more of what `timeline` has explored. Done when it has caught up.
  bool extend(const Timeline& timeline, Deadline deadline);
  /// The start, the end, and enough of the updates between them to keep the highs and lows of those counted.
  [[nodiscard]] std::vector<Sample> samples() const;
  /// It has counted one update in so many.
  [[nodiscard]] std::uint64_t spacing() const { return sampling_.spacing; }
  /// Of any moment of the same run.
  [[nodiscard]] Sample sampleOf(const Run& run) const;

 private:
  Timeline replay_;
  std::size_t model_;
  Plane widest_;
  std::vector<Sample> samples_{Sample{}};
  Sampling sampling_;
};

}  // namespace perceptron::web
