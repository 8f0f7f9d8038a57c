#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "perceptron/numerics/weight_vector.hpp"

namespace perceptron {

/// Weights under an L2 penalty α, which shrinks them at every step. They are kept as a scale times a direction, so
/// that a step without an update touches no vector.
class ShrinkingWeights {
 public:
  /// The scale never falls below this.
  static constexpr double smallestScale = 1e-9;

  ShrinkingWeights(Workspace& workspace, std::size_t model, double alpha, bool keepsMean);

  /// The present step's η = 1 / (α (α^−¾ + t − 1)), and what it multiplies w by.
  [[nodiscard]] double rate() const { return now_.rate(); }
  [[nodiscard]] double shrinkage() const { return now_.shrink(); }

  /// Takes a step that only shrinks on each row in turn, but halts before the first whose y × score is at most 1.
  std::size_t pass(RowIds ids);
  /// The step on that row: w ← shrinkage × w + η y x, and b += η y if the bias is learnt.
  void shrinkAndAdd(const Row& row);
  /// Both in turn, up to `most` updates.
  Corrections correct(RowIds ids, std::uint64_t most);

  /// The hinge loss and the penalty, summed over the steps since the last call. Only under `tolerance`.
  double takeLoss();
  [[nodiscard]] Linear current() const;
  /// Of the weights after every step, if it is kept. Else the current ones.
  [[nodiscard]] Linear mean() const;

 private:
  /// All that a step without an update reads or changes.
  struct Schedule {
    double alpha = 0;
    double headStart = 0;
    double bias = 0;
    double steps = 0;
    double scale = 1;
    /// Of the direction.
    double squaredLength = 0;
    double loss = 0;
    double biasSum = 0;
    /// Over the steps since the last update.
    double scaleSum = 0;

    [[nodiscard]] double rate() const { return 1 / (alpha * (headStart + steps)); }
    [[nodiscard]] double shrink() const { return std::max(0.0, 1 - (rate() * alpha)); }
    [[nodiscard]] double penalty() const { return alpha / 2 * squaredLength * scale * scale; }

    void endStep() {
      ++steps;
      scaleSum += scale;
      biasSum += bias;
    }

    void takeQuietStep() {
      loss += penalty();
      scale *= shrink();
      endStep();
    }
  };

  void measureDirection();

  Workspace* workspace_;
  Target target_;
  WeightVector direction_;
  Schedule now_;
  /// The direction times the row that `pass` halted before.
  double product_ = 0;
  /// The sum of w over all steps up to the last update.
  std::vector<double> weightSum_;
};

}  // namespace perceptron
