#include "perceptron/learning/step_card.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/inputs/units.hpp"
#include "perceptron/learning/rule.hpp"
#include "perceptron/text/numerals.hpp"

namespace perceptron {

namespace {

Visit onPaper(Visit visit, const Inputs& inputs) {
  visit.before = onPaper(visit.before, inputs);
  visit.after = onPaper(visit.after, inputs);
  return visit;
}

Text verdictOf(const Visit& visit) {
  if (visit.mistake) return visit.score == 0 ? msg("A score of 0: a mistake") : msg("Wrong sign: a mistake");
  return visit.updated ? msg("Right sign, and it still updates") : msg("Right sign: no update");
}

}  // namespace

double withoutTrace(double value, double size) { return std::abs(value) < 1e-12 * size ? 0 : value; }

Plane onPaper(const Plane& plane, const Inputs& inputs) {
  double size = 0;
  for (std::size_t term = 0; term < plane.weights.size() && !inputs.centres().empty(); ++term)
    size += std::abs(plane.weights[term] * inputs.centres()[term]);
  Plane trained = asTrained(plane, inputs);
  // A decay trains in doubles even on short decimals, whose weights a reader works out by hand.
  if (decaySetting.in(inputs.settings()) > 0) {
    double largest = 0;
    for (const double weight : trained.weights) largest = std::max(largest, std::abs(weight));
    for (double& weight : trained.weights) weight = withoutTrace(weight, largest);
    size += largest;
  }
  trained.bias = withoutTrace(trained.bias, size);
  return trained;
}

StepCard::StepCard(const Inputs& inputs, std::size_t index, Visit made)
    : model(index),
      visit(onPaper(std::move(made), inputs)),
      x("x", inputs.inputOf(inputs.point(Part::training, visit.position))),
      y("y", visit.label),
      w("w", visit.before.weights),
      b("b", visit.before.bias),
      scoreLine{Line::Kind::value, visit.score, visit.score},
      score(visit.score),
      verdict(verdictOf(visit)),
      inputs_(&inputs) {
  if (!w.value().empty()) scoreBy(Formula::sumOfProducts("", "·", {w, x}), x.value().size() <= mostTermsWritten);
}

void StepCard::scoreBy(const Formula& sum, bool written) {
  const double bias = visit.before.bias;
  scoreLine.formula = (written ? sum : sum.foldedTo(withoutTrace(visit.score - bias, std::abs(bias)))) + b;
  score = scoreLine.formula.foldedTo(visit.score);
}

Formula StepCard::measured(std::string_view symbol, int digits) const {
  return {symbol, visit.quantities.at(symbol), digits};
}

Formula StepCard::define(const Formula& result, const Formula& formula) {
  lines.push_back({Line::Kind::definition, formula, result});
  return result;
}

Formula StepCard::rate(double decay) {
  Formula given("η", inputs_->rate());
  if (decay == 0) return given;
  const std::uint64_t finished = (visit.step - 1) / inputs_->epochLength();
  const Formula epochs("t", static_cast<double>(finished), 16);
  return define({"ηₜ", visit.rate}, given / (1 + (Formula("δ", decay) * epochs)));
}

void StepCard::compareWith(double margin) {
  const Formula signedScore = (y * score).folded();
  lines.push_back({Line::Kind::value, signedScore, signedScore, (visit.updated ? " ≤ " : " > ") + shown(margin)});
  if (visit.updated && !visit.mistake) verdict = msg("Right sign, but too close");
}

void StepCard::updateWeights(const Formula& formula) {
  lines.push_back({Line::Kind::update, formula, {"w", visit.after.weights}});
}

void StepCard::updateBias(const Formula& formula) {
  if (inputs_->x0() > 0) lines.push_back({Line::Kind::update, formula, {"b", visit.after.bias}});
}

void StepCard::moveBias(const Formula& step) {
  const double x0 = inputs_->x0();
  updateBias(x0 == 1 ? b + step : b + (step * Formula("x₀²", x0 * x0)));
}

void StepCard::addStep(const Formula& kept, const Formula& step) {
  updateWeights(kept + (step * x));
  moveBias(step);
  addsRow = true;
}

void StepCard::addRow(const Formula& kept, const Formula& size) { addStep(kept, (size * y).folded()); }

void StepCard::addMean(const Plane& mean) {
  const Plane trained = onPaper(mean, *inputs_);
  const Formula result("mean(w, b)", trained.weights, trained.bias);
  const Formula steps("T", static_cast<double>(visit.step), 16);
  define(result, (result * steps).named("Σ (w, b)") / steps);
}

}  // namespace perceptron
