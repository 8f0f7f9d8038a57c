#include "web/app/scatter.hpp"

#include <algorithm>
#include <cmath>

#include "web/app/default_axes.hpp"

namespace perceptron::web {

namespace {

Scatter withoutDots(const Dataset& data, const std::vector<std::string>& features,
                    const std::vector<std::string>& classes, const Display& display) {
  const auto indexOf = [&](const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(features, name) - features.begin());
  };
  // Where the setting `features` lists them, its first two are plotted.
  const bool open = display.axes == Display().axes && &features == &data.features;
  const std::array<std::string, 2> names = open ? defaultAxes(data) : display.axes;
  std::size_t x = indexOf(names[0]);
  std::size_t y = indexOf(names[1]);
  if (x == features.size()) x = y == 0 && features.size() > 1 ? 1 : 0;
  if (y == features.size() || y == x) y = x == 0 && features.size() > 1 ? 1 : 0;
  return {.data = &data, .classes = classes, .features = features, .axes = {x, y}};
}

void findBounds(Scatter& scatter) {
  Window& bounds = scatter.bounds;
  bounds = scatter.dots.empty() ? Window{-5, 5, -3, 3} : emptyWindow;
  for (const Scatter::Dot& dot : scatter.dots) bounds.hold(dot.at);
  // A few points are an exercise, whose first lines pass close to the origin.
  constexpr std::size_t few = 12;
  Window withOrigin = bounds;
  withOrigin.hold({});
  const bool near = withOrigin.width() <= 2 * bounds.width() && withOrigin.height() <= 2 * bounds.height();
  if (scatter.dots.size() == 1 || (scatter.dots.size() <= few && near)) bounds = withOrigin;
}

}  // namespace

Scatter scatterOf(const Problem& problem, const Display& display) {
  Scatter scatter = withoutDots(problem.source(Part::training), problem.features(), problem.classes(), display);
  for (const Part part : {Part::training, Part::test}) {
    const auto rows = problem.rows(part);
    const auto labels = problem.labels(part);
    for (std::size_t position = 0; position < rows.size(); ++position) {
      const Spot at{problem.value(part, position, scatter.axes[0]),
                    scatter.flat() ? 0 : problem.value(part, position, scatter.axes[1])};
      scatter.dots.push_back({at, rows[position], labels[position], part == Part::test});
    }
  }
  findBounds(scatter);
  return scatter;
}

std::optional<Scatter> scatterBeside(const Problem& problem, const Scatter& features) {
  if (!problem.makesTerms() && problem.settings().derive == Derive::none) return std::nullopt;
  Scatter scatter = features;
  scatter.space = problem.makesTerms() ? Space::terms : Space::pictures;
  scatter.features = namesIn(scatter.space, problem);
  scatter.axes = {0, scatter.flat() ? 0U : 1U};
  // More values are placed by the scene.
  for (std::size_t index = 0; scatter.features.size() <= 2 && index < scatter.dots.size(); ++index) {
    const std::vector<double> values = valuesIn(scatter.space, problem, index);
    scatter.dots[index].at = {values[0], scatter.flat() ? 0 : values[1]};
  }
  findBounds(scatter);
  // The corners stay put as the points hop between them, and have room for their counts.
  if (!problem.settings().hidden.empty())
    scatter.bounds = scatter.flat() ? Window{-0.2, 1.2, 0, 0} : Window{-0.1, 1.1, -0.1, 1.1};
  return scatter;
}

Scatter scatterOf(const Dataset& data, const Display& display) {
  // A plane that is being drawn on has both signs from the start, so that its first points keep their marks.
  const std::vector<std::string>& classes = data.labels.classes;
  const bool onlyPositive = classes.size() == 1 && classes[0] == "1";
  const bool signs = classes.empty() || onlyPositive || (classes.size() == 1 && classes[0] == "-1");
  Scatter scatter = withoutDots(data, data.features, signs ? std::vector<std::string>{"-1", "1"} : classes, display);
  for (std::uint32_t row = 0; row < data.rows(); ++row) {
    const double x = data.values.at(row, scatter.axes[0]);
    const double y = scatter.flat() ? 0 : data.values.at(row, scatter.axes[1]);
    const std::uint16_t label = onlyPositive ? 1 : data.labels.ofRow[row];
    if (!std::isnan(x) && !std::isnan(y)) scatter.dots.push_back({{x, y}, row, label});
  }
  findBounds(scatter);
  return scatter;
}

}  // namespace perceptron::web
