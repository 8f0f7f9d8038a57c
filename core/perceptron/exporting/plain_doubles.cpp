#include "perceptron/exporting/plain_doubles.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>
#include <vector>

namespace perceptron {

namespace {

/// Whether no score on the run's way comes within `error` of changing an update or, at the end, a prediction.
bool clearOfTies(const Run& run, double error) {
  const Problem& problem = run.problem();
  const std::size_t rows = problem.rows(Part::training).size();
  const auto near = [&](double one, double other) { return std::abs(one - other) <= error; };
  const auto doubtful = [&](double score) { return near(score, 0) || near(std::abs(score), problem.margin()); };
  Run again = run.withSeed(problem.settings().seed);
  // The weights of each model are checked once, but for zeros, which score 0 in any arithmetic.
  std::vector<std::uint64_t> checked(problem.modelCount(), problem.arithmetic().start.empty() ? 0 : UINT64_MAX);
  for (std::uint64_t step = 0; step <= run.step(); ++step, again.advance(1)) {
    for (std::size_t model = 0; model < checked.size(); ++model) {
      if (std::exchange(checked[model], again.updates(model)) == again.updates(model)) continue;
      if (std::ranges::any_of(again.classifier(Weights::current, model).scores(Part::training, 0, rows), doubtful))
        return false;
    }
  }
  const Classifier answer = run.classifier();
  for (const Part part : {Part::training, Part::test}) {
    for (std::size_t position = 0; position < problem.rows(part).size(); ++position) {
      std::vector<double> scores = answer.scores(part, position, 1);
      scores.push_back(0);
      std::ranges::sort(scores);
      if (std::ranges::adjacent_find(scores, near) != scores.end()) return false;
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
  if (length == 0) return {.agree = true};
  const double reach = length * radius;
  const double error = (4 * (added + terms + rows + 16) * DBL_EPSILON * reach) + DBL_MIN;

  // On whole inputs, a rate and a start in multiples of 2⁻⁸ give only such sums, which doubles hold exactly.
  const auto binary = [](double value) { return std::fmod(value * 256, 1) == 0; };
  const bool whole = arithmetic.whole && arithmetic.wholeTest;
  if (whole && arithmetic.unit == 1 && reach < 0x1p44 && binary(problem.rate()) && std::ranges::all_of(start, binary))
    return {.agree = true};

  const int decimals = static_cast<int>(std::clamp(std::floor(-std::log10(2 * error)), -1.0, 12.0));
  const bool onPaper = whole && std::fmod(arithmetic.numerator, 1) == 0 &&
                       std::fmod(std::pow(10, decimals), arithmetic.denominator * arithmetic.unit) == 0;
  if (arithmetic.whole && !onPaper) return {};
  const bool quick = (100 * static_cast<double>(run.step())) + (updates * rows * terms) < 1e8;
  return {quick && clearOfTies(run, error), onPaper ? std::optional(decimals) : std::nullopt};
}

}  // namespace perceptron
