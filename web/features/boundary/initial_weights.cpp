#include "web/features/boundary/initial_weights.hpp"

#include <cmath>

#include "perceptron/text/numbers.hpp"
#include "web/features/boundary/rows.hpp"

namespace perceptron::web::editing {

std::vector<Plane> presentWeights(const Run& run) {
  // A weight such as 79 × 0.01 is 0.79 on paper, and only as that does it keep the next run exact.
  const auto tidy = [&](double& value) {
    if (run.problem().exact()) value = parseNumber(spell(value, 15)).value_or(value);
  };
  std::vector<Plane> planes;
  if (run.form(Weights::current).ownInputs) return planes;
  const Weights which = run.form(Weights::answer).flat ? Weights::answer : Weights::current;
  for (std::size_t model = 0; model < run.problem().modelCount(); ++model) {
    planes.push_back(run.plane(model, which));
    for (double& weight : planes.back().weights) tidy(weight);
    tidy(planes.back().bias);
  }
  return planes;
}

std::vector<Plane> startingAt(const Slice& line, const Run& run, std::size_t model, Axes axes, const Window& window) {
  const Problem& problem = run.problem();
  const double spread = (std::abs(line.x) * window.width()) + (std::abs(line.y) * window.height());
  Plane plane = presentWeights(run).at(model);
  const double x = plane.weights[axes[0]] = roundedWithin(line.x, spread / window.width() / 4);
  const double y = plane.weights[axes[1]] = roundedWithin(line.y, spread / window.height() / 4);
  // Rounding turns the line about the middle of the window, and not about an origin that may be far off.
  plane.bias = line.bias + ((line.x - x) * (window.left + (window.width() / 2))) +
               ((line.y - y) * (window.bottom + (window.height() / 2)));
  plane.bias = roundedWithin((2 * plane.bias) - sliceOf(plane, problem, axes).bias, spread / 4);
  if (problem.x0() == 0) plane.bias = 0;

  std::vector<Plane> planes = problem.settings().initial;
  if (planes.empty()) planes.push_back({std::vector<double>(plane.weights.size())});
  while (planes.size() < problem.modelCount()) planes.push_back(planes.front());
  planes[model] = std::move(plane);
  return planes;
}

}  // namespace perceptron::web::editing
