#include "web/app/scores.hpp"

#include <algorithm>
#include <cmath>

#include "web/app/evaluation.hpp"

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

ScoreGrid scoreGridOf(std::span<const Slice> slices, const Window& window) {
  ScoreGrid grid{.window = window, .models = slices.size()};
  // A run that diverges ends with weights whose scores can overflow beyond the data. One factor for all moves no
  // boundary.
  const bool huge = std::ranges::any_of(slices, [](const Slice& slice) {
    return std::max({std::abs(slice.x), std::abs(slice.y), std::abs(slice.bias)}) > 0x1p500;
  });
  const double factor = huge ? 0x1p-600 : 1;
  for (const double y : {window.bottom, window.top}) {
    for (const double x : {window.left, window.right}) {
      for (const Slice& slice : slices)
        grid.scores.push_back(Slice{slice.x * factor, slice.y * factor, slice.bias * factor}.at({x, y}));
    }
  }
  return grid;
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

std::vector<double> valuesAt(Spot spot, Axes axes) {
  if (axes[0] == axes[1]) return {spot.x};
  return axes[0] == 0 ? std::vector{spot.x, spot.y} : std::vector{spot.y, spot.x};
}

std::vector<double> termsAt(Spot spot, Axes axes, Space space, const Problem& problem) {
  return space == Space::terms ? valuesAt(spot, axes) : problem.termsOf(valuesAt(spot, axes));
}

bool sampleScores(ScoreGrid& grid, const Run& run, Weights which, std::optional<std::size_t> model, Axes axes,
                  Space space, Deadline deadline) {
  grid.cells = rowsAtOnce(run) < 8 ? 28 : 56;
  grid.models = model ? 1 : run.problem().modelCount();
  const std::size_t side = grid.cells + 1;
  if (grid.scores.size() == side * side * grid.models) return true;

  const Classifier classifier = run.classifier(which, model);
  const auto share = [&](std::size_t index) { return static_cast<double>(index) / static_cast<double>(grid.cells); };
  const std::size_t between = 1 + (rowsAtOnce(run) / 16);
  for (std::size_t corner = grid.scores.size() / grid.models; corner < side * side; ++corner) {
    const Spot spot{std::lerp(grid.window.left, grid.window.right, share(corner % side)),
                    std::lerp(grid.window.bottom, grid.window.top, share(corner / side))};
    grid.scores.append_range(classifier.scoresOfTerms(termsAt(spot, axes, space, run.problem())));
    if ((corner + 1) % between == 0 && deadline.passed()) return false;
  }
  return true;
}

}  // namespace perceptron::web
