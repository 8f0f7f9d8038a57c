#pragma once

#include "perceptron/learning/exact_learner.hpp"

namespace perceptron::rules {

/// Rosenblatt's rule: on a mistake, w += η y x and b += η y x₀².
class Classic : public ExactLearner {
 public:
  using ExactLearner::ExactLearner;

  void update(const Row& row) override { weights.add(rate * row.label, row); }

  void explain(StepCard& card) const override {
    if (card.visit.updated) card.addRow(card.w, {"η", workspace().inputs().rate()});
  }
};

}  // namespace perceptron::rules
