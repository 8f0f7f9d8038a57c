#include "perceptron/rules/sgd.hpp"

#include <algorithm>

#include "perceptron/models/flat_model.hpp"

namespace perceptron::rules {

void Sgd::update(const Row& row) {
  const double rate = weights_.rate();
  checkSize(rate / ShrinkingWeights::smallestScale, "alpha");
  weights_.shrinkAndAdd(rate * row.label, row);
}

void Sgd::measure(std::size_t /*index*/, Visit& visit) const {
  visit.quantities = {
      {"η", weights_.rate()}, {"c", weights_.shrinkage()}, {"ℓ", std::max(0.0, 1 - (visit.label * visit.score))}};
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
  addLoss(weights_.takeLoss());
  return Learner::stalls(tolerance);
}

ModelPtr Sgd::model(Weights which, std::size_t /*index*/) const {
  return std::make_unique<FlatModel>(workspace(), which == Weights::answer ? weights_.mean() : weights_.current());
}

extern constexpr Rule sgd{
    .name = "sgd",
    .label = Phrase("SGD"),
    .hint = Phrase("Stochastic gradient descent on the hinge loss, with steps that shrink."),
    .family = Family::solvers,
    .learner = learnerOf<Sgd>,
    .settings = {&alphaSetting},
};

}  // namespace perceptron::rules
