#pragma once

#include <cmath>

#include "perceptron/learning/learner.hpp"
#include "perceptron/models/flat_model.hpp"

namespace perceptron {

/// The base of rules that add ±η times a row on a mistake, and do nothing else. Deriving from it opts in to exact
/// ties: the inputs, `rate` and `weights` are scaled to whole numbers, under which any other update would be wrong.
class ExactLearner : public Learner {
 public:
  static constexpr Scaling scaling = Scaling::addsRows;

  ExactLearner(Workspace& workspace, std::size_t index)
      : Learner(workspace, index), weights(workspace, index), rate(workspace.arithmetic().gain) {}

  std::size_t pass(RowIds ids) override { return weights.firstMistake(ids); }
  [[nodiscard]] Mask mistakes(RowIds ids) const override { return weights.mistakes(ids); }
  [[nodiscard]] ModelPtr model(Weights /*which*/, std::size_t /*index*/) const override {
    return std::make_unique<FlatModel>(workspace(), weights);
  }

  void step(const Row& row) override {
    if (settings().tolerance) addLoss(std::abs(weights.score({&row.position, 1})));
    update(row);
  }

 protected:
  std::size_t firstUnsettled(RowIds ids) override { return pass(ids); }

  WeightVector weights;
  double rate;
};

}  // namespace perceptron
