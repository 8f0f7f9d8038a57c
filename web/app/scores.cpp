#include "web/app/scores.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron::web {

bool straight(const Run& run, Weights which, Space space) {
  return run.form(which).flat && trainsIn(space, run.problem());
}

Slice sliceOf(const Plane& plane, const Problem& problem, Axes axes) {
  Slice slice{plane.weights[axes[0]], axes[0] == axes[1] ? 0 : plane.weights[axes[1]], plane.bias};
  for (std::size_t feature = 0; feature < plane.weights.size(); ++feature) {
    if (feature != axes[0] && feature != axes[1]) slice.bias += plane.weights[feature] * problem.means()[feature];
  }
  return slice;
}

bool meetInY(std::size_t models, const Settings& settings) {
  return models == 3 && settings.multiclass != Multiclass::first;
}

Spot placeOf(std::span<const double> scores, std::size_t label, const Settings& settings,
             std::optional<std::size_t> model) {
  if (model) return {scores[*model], 0};
  if (meetInY(scores.size(), settings)) return {scores[2] - scores[0], scores[1] - ((scores[0] + scores[2]) / 2)};
  // A test row of a class that has no model can only be wrong.
  if (label >= scores.size()) return {-std::abs(std::ranges::max(scores)), 0};
  const bool first = settings.multiclass == Multiclass::first;
  double rival = -HUGE_VAL;
  for (std::size_t other = 0; other < (first ? label : scores.size()); ++other) {
    if (other != label) rival = std::max(rival, scores[other]);
  }
  // Under `first`, its own model must say yes, and every earlier one no.
  return {first ? std::min(scores[label], -rival) : scores[label] - rival, 0};
}

bool showsAllFeatures(const Problem& problem, const Display& display) {
  return problem.features().size() > 2 && display.axes[0].empty() && display.axes[1].empty() && !display.window;
}

}  // namespace perceptron::web
