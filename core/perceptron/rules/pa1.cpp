#include "perceptron/rules/passive_aggressive.hpp"

namespace perceptron::rules {

namespace {

class Pa1 : public PassiveAggressive {
 public:
  using PassiveAggressive::PassiveAggressive;

  void explain(StepCard& card) const override {
    explainWith(card, [this](const Formula& hinge, const Formula& norm) { return min(Formula("C", c), hinge / norm); });
  }

 protected:
  [[nodiscard]] std::optional<double> stepSize(double hinge, double squaredNorm) const override {
    return squaredNorm == 0 ? std::nullopt : std::optional(std::min(c, hinge / squaredNorm));
  }
};

}  // namespace

extern constexpr Rule pa1{
    .name = "pa1",
    .label = Phrase("Passive-Aggressive I"),
    .hint = Phrase("Moves just far enough to give the point a margin of 1, but by no more than C."),
    .family = Family::solvers,
    .learner = learnerOf<Pa1>,
    .settings = {&cSetting},
    .change = "τ y x",
};

}  // namespace perceptron::rules
