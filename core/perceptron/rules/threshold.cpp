#include "perceptron/rules/pocket.hpp"

namespace perceptron::rules {

namespace {

/// A pocket run in which the weights stay, and a mistake does b += y − score.
class Threshold : public Pocketed<Classic> {
 public:
  static constexpr Scaling scaling = Scaling::movesBias;
  using Pocketed::Pocketed;

  void update(const Row& row) override { weights.shiftTo(row); }

  void explain(StepCard& card) const override {
    if (card.visit.updated) card.updateBias(card.b + card.y - card.score);
  }
};

}  // namespace

extern constexpr Rule threshold{
    .name = "threshold",
    .label = Phrase("Threshold only"),
    .hint = Phrase("Keeps the starting weights and moves only the bias, with a pocket."),
    .family = Family::perceptron,
    .learner = learnerOf<Threshold>,
    .converges = true,
    .onlyBias = true,
    .needsStart = true,
    .answer = Phrase("pocket"),
};

}  // namespace perceptron::rules
