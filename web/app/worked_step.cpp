#include "web/app/worked_step.hpp"

#include <array>
#include <cmath>

#include "web/app/numerals.hpp"
#include "web/words/step.hpp"

namespace perceptron::web {

namespace {

using Line = WorkedStep::Line;

Plane asTrained(Plane plane, const Problem& problem) {
  if (problem.centres().empty()) return plane;
  for (std::size_t term = 0; term < plane.weights.size(); ++term) {
    plane.bias += plane.weights[term] * problem.centres()[term];
    plane.weights[term] *= problem.deviations()[term];
  }
  // The way there and back leaves a trace where the bias is 0.
  plane.bias = std::round(plane.bias * 1e9) / 1e9;
  return plane;
}

Line scoreLine(const Visit& visit, const std::vector<double>& x, Algorithm algorithm) {
  const Plane& plane = visit.before;
  if (algorithm == Algorithm::kernel) {
    return {"Σ αⱼ yⱼ K(xⱼ, x) + b", shown(visit.score - plane.bias) + " + " + operand(plane.bias), shown(visit.score)};
  }
  std::string filled;
  if (x.size() > 4) {
    filled = shown(visit.score - plane.bias) + " + ";
  } else {
    for (std::size_t i = 0; i < x.size(); ++i) {
      filled += (i == 0 ? shown(plane.weights[i]) : operand(plane.weights[i])) + "×" + operand(x[i]) + " + ";
    }
  }
  return {"w·x + b", filled + operand(plane.bias), shown(visit.score)};
}

/// The lines that find the step's size, for the learners that work one out.
std::vector<Line> sizeLines(const Visit& visit, const Settings& settings) {
  using enum Algorithm;
  const std::string size = shown(visit.stepSize);
  const Line hinge{"ℓ = max(0, 1 − y (w·x + b))", "", shown(visit.hinge)};
  const std::string over = shown(visit.hinge) + " / ";
  switch (settings.algorithm) {
    case sgd:
    case asgd:
      return {{"η = 1 / (α (α^−¾ + t − 1))", "", size}, {"c = max(0, 1 − η α)", "", shown(visit.shrink)}};
    case pa1:
      if (!visit.updated) return {hinge};
      return {
          hinge,
          {"τ = min(C, ℓ / ‖x‖²)", "min(" + shown(settings.c) + ", " + over + shown(visit.squaredNorm) + ")", size}};
    case pa2:
      if (!visit.updated) return {hinge};
      return {hinge,
              {"τ = ℓ / (‖x‖² + 1 / 2C)", over + "(" + shown(visit.squaredNorm) + " + " + shown(0.5 / settings.c) + ")",
               size}};
    default:
      return {};
  }
}

std::vector<Line> updateLines(const Visit& visit, const std::vector<double>& x, const Settings& settings) {
  using enum Algorithm;
  const Algorithm algorithm = settings.algorithm;
  const std::string weights = tuple(visit.before.weights);
  const std::string newWeights = tuple(visit.after.weights);
  const std::string bias = shown(visit.before.bias);
  const std::string newBias = shown(visit.after.bias);
  if (algorithm == sag) {
    std::vector<Line> lines{
        {"g = (p − [y = +1]) x",
         "(" + shown(visit.probability) + " − " + (visit.label > 0 ? "1" : "0") + ") × " + tuple(x), ""},
        {"w ← (1 − h λ) w − h G / m", shown(visit.shrink) + " × " + weights + " − " + shown(visit.stepSize) + " G / m",
         newWeights}};
    if (settings.fitBias) lines.push_back({"b ← b − h G₀ / m", "", newBias});
    return lines;
  }

  std::vector<Line> lines = sizeLines(visit, settings);
  const bool shrinks = algorithm == sgd || algorithm == asgd;
  const std::string kept = shrinks ? shown(visit.shrink) + " × " + weights : weights;
  if (!visit.updated) {
    if (shrinks) lines.push_back({"w ← c w", kept, newWeights});
    return lines;
  }
  if (algorithm == threshold) {
    return {{"b ← b + y − (w·x + b)", bias + " + " + operand(visit.label) + " − " + operand(visit.score), newBias}};
  }
  const std::string size = algorithm == pa1 || algorithm == pa2 ? "τ" : "η";
  const std::string signedSize = (visit.label > 0 ? " + " : " − ") + shown(visit.stepSize);
  if (algorithm == kernel) {
    lines.push_back({"αᵢ ← αᵢ + η", "αᵢ + " + shown(visit.stepSize), ""});
  } else {
    lines.push_back(
        {(shrinks ? "w ← c w + " : "w ← w + ") + size + " y x", kept + signedSize + " × " + tuple(x), newWeights});
  }
  if (settings.fitBias) lines.push_back({"b ← b + " + size + " y", bias + signedSize, newBias});
  return lines;
}

Text verdictOf(const Visit& visit) {
  if (visit.mistake) return visit.score == 0 ? phrases::tieIsMistake() : phrases::wrongSide();
  return visit.updated ? phrases::rightButUpdated() : phrases::rightSide();
}

}  // namespace

WorkedStep workOut(const Problem& problem, const Visit& visit) {
  Visit trained = visit;
  if (problem.settings().algorithm != Algorithm::kernel || !visit.before.weights.empty()) {
    trained.before = asTrained(visit.before, problem);
    trained.after = asTrained(visit.after, problem);
  }
  std::vector<double> x = problem.termsOf(problem.point(Part::training, visit.position));
  for (std::size_t term = 0; term < problem.centres().size(); ++term) {
    x[term] = (x[term] - problem.centres()[term]) / problem.deviations()[term];
  }
  return {x, scoreLine(trained, x, problem.settings().algorithm), verdictOf(visit),
          updateLines(trained, x, problem.settings())};
}

std::string formulaOf(const Plane& plane) {
  constexpr std::array names{"x₁", "x₂", "x₃"};
  std::string text;
  const auto add = [&](double factor, const std::string& name) {
    if (factor == 0) return;
    if (!text.empty()) text += factor < 0 ? " − " : " + ";
    if (text.empty() && factor < 0) text += "−";
    text += (std::abs(factor) == 1 && !name.empty() ? "" : shown(std::abs(factor))) + name;
  };
  for (std::size_t i = 0; i < plane.weights.size(); ++i) add(plane.weights[i], names.at(i));
  add(plane.bias, "");
  return text.empty() ? "0" : text;
}

}  // namespace perceptron::web
