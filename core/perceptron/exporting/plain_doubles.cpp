#include "perceptron/exporting/plain_doubles.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace perceptron {

namespace {

/// Whether all that goes into a score is a multiple of 2⁻⁸. Every sum is then one of 2⁻²⁴, and exact below 2²⁹.
bool onBinaryGrid(const Problem& problem, const std::vector<double>& start) {
  const auto onGrid = [](double value) { return std::trunc(value * 256) == value * 256; };
  std::vector<double> row(problem.terms().size());
  for (const Part part : {Part::training, Part::test}) {
    for (std::size_t position = 0; position < problem.rows(part).size(); ++position) {
      problem.copyInput(part, position, row);
      if (!std::ranges::all_of(row, onGrid)) return false;
    }
  }
  return onGrid(problem.rate()) && onGrid(problem.x0()) && std::ranges::all_of(start, onGrid);
}

/// Whether no score on the run's way comes within `error` of changing an update or, at the end, a prediction.
bool clearOfTies(const Run& run, double error) {
  const Problem& problem = run.problem();
  const std::size_t rows = problem.rows(Part::training).size();
  const auto near = [&](double one, double other) { return std::abs(one - other) <= error; };
  const auto doubtful = [&](double score) { return near(score, 0) || near(std::abs(score), problem.margin()); };
  // Weights of 0 score 0 in any arithmetic.
  std::vector<std::optional<std::uint64_t>> checked(problem.modelCount());
  if (problem.arithmetic().start.empty()) std::ranges::fill(checked, 0);
  for (Run again = run.withSeed(problem.settings().seed); again.step() < run.step(); again.advance(1)) {
    for (std::size_t model = 0; model < checked.size(); ++model) {
      if (std::exchange(checked[model], again.updates(model)) == again.updates(model)) continue;
      if (std::ranges::any_of(again.classifier(Weights::current, model).scores(Part::training, 0, rows), doubtful))
        return false;
    }
  }
  for (const Weights which : {Weights::current, Weights::answer}) {
    const Classifier classifier = run.classifier(which);
    for (const Part part : {Part::training, Part::test}) {
      for (std::size_t position = 0; position < problem.rows(part).size(); ++position) {
        std::vector<double> scores = classifier.scores(part, position, 1);
        scores.push_back(0);
        std::ranges::sort(scores);
        if (std::ranges::adjacent_find(scores, near) != scores.end()) return false;
      }
    }
  }
  return true;
}

}  // namespace

PlainDoubles inPlainDoubles(const Run& run) {
  const Problem& problem = run.problem();
  const Arithmetic& arithmetic = problem.arithmetic();
  const auto rows = static_cast<double>(problem.rows(Part::training).size());
  const auto terms = static_cast<double>(problem.terms().size());
  const auto updates = static_cast<double>(run.updates());
  std::vector<double> start;
  for (const Plane& plane : arithmetic.start) {
    for (const double weight : plane.weights) start.push_back(arithmetic.weight(weight));
    start.push_back(arithmetic.weight(plane.bias));
  }

  // No weights are longer than `length`, so no part of a score is larger than `reach`. Each row that is added, each
  // term and each row of a gap's mean rounds by at most ε of that, in either of two scores that are compared.
  const double radius = std::hypot(arithmetic.radius, std::max(1.0, problem.x0() * problem.x0()));
  const double added = problem.visitsRows() ? updates : updates * rows;
  double length = added * problem.rate() * radius;
  for (const double weight : start) length += std::abs(weight);
  if (length == 0) return PlainDoubles::exact;
  const double reach = length * radius;
  const double error = (4 * (added + terms + rows + 16) * DBL_EPSILON * reach) + DBL_MIN;

  if (arithmetic.whole) {
    const double grid = arithmetic.denominator * arithmetic.unit;
    const bool decimal = std::pow(10, std::round(std::log10(grid))) == grid && std::fmod(arithmetic.numerator, 1) == 0;
    if (!decimal || error * grid >= 0.5) return PlainDoubles::mayDiffer;
    if (reach < 0x1p28 && onBinaryGrid(problem, start)) return PlainDoubles::exact;
  }
  const bool quick = (100 * static_cast<double>(run.step())) + (updates * rows * terms) < 1e8;
  return quick && clearOfTies(run, error) ? PlainDoubles::agree : PlainDoubles::mayDiffer;
}

}  // namespace perceptron
