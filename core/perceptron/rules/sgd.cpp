#include "perceptron/rules/sgd.hpp"

#include <algorithm>

#include "perceptron/models/flat_model.hpp"

namespace perceptron::rules {

namespace {

/// As with classic, the loop can stay out of the plain rule, but not out of those that build on it.
class PlainSgd : public Sgd {
 public:
  using Sgd::Sgd;

  std::optional<Corrections> correct(RowIds ids, std::uint64_t most) override { return weights.correct(ids, most); }
  void explain(StepCard& card) const override { Sgd::explain(card); }
};

}  // namespace

void Sgd::measure(std::size_t /*index*/, Visit& visit) const {
  visit.quantities = {
      {"η", weights.rate()}, {"c", weights.shrinkage()}, {"ℓ", std::max(0.0, 1 - (visit.label * visit.score))}};
}

void Sgd::explain(StepCard& card) const {
  const Visit& visit = card.visit;
  card.compareWith(1);
  const Formula alpha("α", alphaSetting.in(settings()));
  const Formula earlier = (Formula("t", static_cast<double>(visit.step)) - 1).folded(16);
  const Formula eta = card.define(card.measured("η"), 1 / (alpha * (pow(alpha, {"−¾", -0.75}).folded() + earlier)));
  const Formula shrunk = card.define(card.measured("c", 8), max(0, 1 - (eta * alpha)).folded()) * card.w;
  if (visit.updated) {
    card.addRow(shrunk, eta);
  } else {
    card.updateWeights(shrunk);
  }
  if (!visit.updated) card.verdict = msg("Right sign: w only shrinks");
}

bool Sgd::stalls(double tolerance) {
  addLoss(weights.takeLoss());
  return Learner::stalls(tolerance);
}

ModelPtr Sgd::model(Weights which, std::size_t /*index*/) const {
  return std::make_unique<FlatModel>(workspace(), which == Weights::answer ? weights.mean() : weights.current());
}

extern constexpr Rule sgd{
    .name = "sgd",
    .label = Phrase("SGD"),
    .hint = Phrase("Stochastic gradient descent on the hinge loss, with steps that shrink."),
    .family = Family::solvers,
    .learner = learnerOf<PlainSgd>,
    .settings = {&alphaSetting},
};

}  // namespace perceptron::rules
