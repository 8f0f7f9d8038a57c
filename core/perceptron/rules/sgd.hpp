#pragma once

#include "perceptron/learning/learner.hpp"
#include "perceptron/numerics/shrinking_weights.hpp"

namespace perceptron::rules {

inline constexpr Setting alphaSetting = ownSetting(
    "alpha", Phrase("Regularisation α"), Phrase("A larger α pulls the weights towards zero more strongly."), 0.0001);

/// Stochastic gradient descent on the hinge loss with an L2 penalty. Every step shrinks w, and where y × score is at
/// most 1 it then does w += η y x and b += η y.
class Sgd : public Learner {
 public:
  Sgd(Workspace& workspace, std::size_t index, bool keepsMean = false)
      : Learner(workspace, index), weights(workspace, index, alphaSetting.in(settings()), keepsMean) {
    // The first step is the largest.
    checkSize(weights.rate() / ShrinkingWeights::smallestScale, "alpha");
  }

  std::size_t pass(RowIds ids) override { return weights.pass(ids); }
  void update(const Row& row) override { weights.shrinkAndAdd(row); }
  void measure(std::size_t index, Visit& visit) const override;
  void explain(StepCard& card) const override;
  bool stalls(double tolerance) override;
  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override;
  [[nodiscard]] std::size_t bytes() const override { return 3 * Learner::bytes(); }

 protected:
  ShrinkingWeights weights;
};

}  // namespace perceptron::rules
