#pragma once

#include <algorithm>

#include "perceptron/learning/flat_learner.hpp"

namespace perceptron::rules {

/// Crammer and others' rules: where the hinge loss ℓ is above 0, w += τ y x and b += τ y. They differ in τ.
class PassiveAggressive : public FlatLearner {
 public:
  PassiveAggressive(Workspace& workspace, std::size_t index) : FlatLearner(workspace, index, /*margin=*/1) {}

  void update(const Row& row) override {
    checkSize(tau_, "C");
    weights.add(tau_ * row.label, row);
  }

 protected:
  /// τ, or nothing to skip the row.
  [[nodiscard]] virtual std::optional<double> stepSize(double hinge, double squaredNorm) const = 0;

  /// `tauOf` gives the formula of τ from ℓ and ‖x‖².
  void explainWith(StepCard& card, const auto& tauOf) const {
    const Formula hinge = card.defineAs("ℓ", max(0, 1 - (card.y * card.score).folded()));
    if (!card.visit.updated) return;
    card.addRow(card.w, card.defineAs("τ", tauOf(hinge, Formula("‖x‖²", rowAt(card.visit.position).squaredNorm()))));
    if (!card.visit.mistake) card.verdict = msg("Right sign, but too close");
  }

  [[nodiscard]] double loss(const Row& row) const override { return 1 - (row.label * score); }

  bool needsUpdate(const Row& row) override {
    const std::optional<double> tau = loss(row) > 0 ? stepSize(loss(row), row.squaredNorm()) : std::nullopt;
    tau_ = tau.value_or(0);
    return tau.has_value();
  }

  /// Each update has checked its own size.
  void refuseOverflow() const override {}

  double c = cSetting.in(settings());

 private:
  double tau_ = 0;
};

}  // namespace perceptron::rules
