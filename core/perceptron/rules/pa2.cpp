#include "perceptron/rules/passive_aggressive.hpp"

namespace perceptron::rules {

namespace {

class Pa2 : public PassiveAggressive {
 public:
  using PassiveAggressive::PassiveAggressive;

  void explain(StepCard& card) const override {
    explainWith(card, [this](const Formula& hinge, const Formula& norm) {
      return hinge / (norm + (1 / (2 * Formula("C", c))).folded());
    });
  }

 protected:
  [[nodiscard]] std::optional<double> stepSize(double hinge, double squaredNorm) const override {
    return hinge / (squaredNorm + (0.5 / c));
  }
};

}  // namespace

extern constexpr Rule pa2{
    .name = "pa2",
    .label = Phrase("Passive-Aggressive II"),
    .hint = Phrase("Moves towards a margin of 1 for the point, and more gently for a small C."),
    .family = Family::solvers,
    .learner = learnerOf<Pa2>,
    .settings = {&cSetting},
    .change = "τ y x",
};

}  // namespace perceptron::rules
