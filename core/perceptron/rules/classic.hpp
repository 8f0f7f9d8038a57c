#pragma once

#include "perceptron/learning/exact_learner.hpp"

namespace perceptron::rules {

/// Rosenblatt's rule: on a mistake, or a row within the margin, w += η y x and b += η y x₀².
class Classic : public ExactLearner {
 public:
  using ExactLearner::ExactLearner;

  void update(const Row& row) override { weights.add(rate * row.label, row); }

  void explain(StepCard& card) const override {
    const Arithmetic& arithmetic = workspace().arithmetic();
    if (arithmetic.margin > 0 && !card.visit.mistake) card.compareWith(arithmetic.margin);
    const Formula eta = card.rate(arithmetic.decay);
    if (card.visit.updated) card.addRow(card.w, eta);
  }
};

}  // namespace perceptron::rules
