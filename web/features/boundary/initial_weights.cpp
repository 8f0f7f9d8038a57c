#include "web/features/boundary/initial_weights.hpp"

#include <cmath>

#include "web/features/boundary/rows.hpp"
#include "web/shared/typed_input.hpp"

namespace perceptron::web::editing {

namespace {

/// How much a line's score varies over a window.
double rangeOf(const Slice& line, const Window& window) {
  return (std::abs(line.x) * window.width()) + (std::abs(line.y) * window.height());
}

/// Rounding turns the line about the middle of the window, and not about an origin that may be far off.
Slice withRoundedWeights(const Slice& line, const Window& window, double range) {
  Slice rounded{roundedWithin(line.x, range / window.width()), roundedWithin(line.y, range / window.height())};
  rounded.bias = line.at(window.middle()) - rounded.at(window.middle());
  return rounded;
}

}  // namespace

std::vector<Plane> presentWeights(const Run& run) {
  std::vector<Plane> planes;
  if (run.form(Weights::current).ownInputs) return planes;
  const Weights which = run.form(Weights::answer).flat ? Weights::answer : Weights::current;
  for (std::size_t model = 0; model < run.problem().modelCount(); ++model) {
    planes.push_back(run.plane(model, which));
    if (run.problem().exact()) planes.back() = asTyped(planes.back());
  }
  return planes;
}

std::vector<Plane> startingAt(const Slice& line, const Run& run, std::size_t model, Axes axes, const Window& window) {
  const Problem& problem = run.problem();
  const double range = rangeOf(line, window) / 4;
  const Slice rounded = withRoundedWeights(line, window, range);
  Plane plane = presentWeights(run).at(model);
  plane.weights[axes[0]] = rounded.x;
  plane.weights[axes[1]] = rounded.y;
  plane.bias = 0;
  plane.bias = roundedWithin(rounded.bias - sliceOf(plane, problem, axes).bias, range);
  if (problem.x0() == 0) plane.bias = 0;

  std::vector<Plane> planes = problem.settings().initial;
  if (planes.empty()) planes.push_back({std::vector<double>(plane.weights.size())});
  while (planes.size() < problem.modelCount()) planes.push_back(planes.front());
  planes[model] = std::move(plane);
  return planes;
}

Plane neuronAlong(const Slice& line, Plane neuron, Axes axes, const Window& window) {
  const double range = 2 * rangeOf(line, window);
  // A slide or a swap of the sides keeps the digits that it does not change.
  const auto same = [](double one, double other) { return std::abs(one) == std::abs(other); };
  const bool turned =
      !same(line.x, neuron.weights[axes[0]]) || (axes[0] != axes[1] && !same(line.y, neuron.weights[axes[1]]));
  const Slice rounded = turned ? withRoundedWeights(line, window, 2 * range) : line;
  neuron.weights[axes[1]] = rounded.y + 0.0;
  neuron.weights[axes[0]] = rounded.x + 0.0;
  neuron.bias = turned || !same(line.bias, neuron.bias) ? roundedWithin(rounded.bias, range) : line.bias + 0.0;
  return neuron;
}

}  // namespace perceptron::web::editing
