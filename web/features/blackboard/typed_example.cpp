#include "web/features/blackboard/typed_example.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/reading/typed.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/training/problem.hpp"
#include "web/app/address_values.hpp"
#include "web/features/blackboard/typed_points.hpp"

namespace perceptron::web::blackboard {

namespace {

/// The points as lines, if they are few and those lines say all that there is to the data.
std::string linesOf(const Dataset& data) {
  constexpr std::size_t mostValues = 120;
  if (data.rows() == 0 || data.rows() * data.features.size() > mostValues || data.values.hasGaps()) return "";
  const bool signs = data.labels.classes == std::vector<std::string>{"-1", "1"};
  std::string lines;
  for (std::size_t row = 0; row < data.rows(); ++row) {
    std::string values;
    for (const double value : data.values.row(row)) values += (values.empty() ? "" : ", ") + spell(value);
    lines += "(" + values + (signs && data.label(row) == "1" ? ") +" : ") ") + data.label(row) + '\n';
  }
  if (!signs && !data.labels.classesWithoutRows().empty()) {
    lines += "classes:";
    for (const std::string& name : data.labels.classes) lines += " " + name;
  }
  try {
    return *typedPoints(lines) == data ? lines : "";
  } catch (const Error&) {
    return "";
  }
}

std::vector<Plane> startOf(std::string_view text, std::size_t terms) {
  std::vector<double> numbers = reading::typedRow(text);
  if (numbers.empty()) return {};
  if (numbers.size() == terms) return {{.weights = numbers}};
  if (numbers.size() != terms + 1)
    throw Error("value", msg("The start has {0} {0:number|numbers}. Give {1} {1:weight|weights} and then the bias.",
                             numbers.size(), terms));
  const double bias = numbers.back();
  numbers.pop_back();
  return {{.weights = numbers, .bias = bias}};
}

}  // namespace

TypedExample exampleFrom(const Setup& setup) {
  const Settings& present = setup.settings;
  TypedExample example{.points = setup.origin == Origin::drawn ? linesOf(*setup.data) : "", .textbook = setup.textbook};
  Settings& settings = example.settings;
  settings.order = Order::cyclic;
  if (example.points.empty() && setup.textbook.empty()) return example;

  // A book's conventions, and the user's own, carry over. What was tuned to other data does not.
  settings.order = present.order;
  settings.tie = present.tie;
  settings.predictTie = present.predictTie;
  if (example.points.empty()) return example;
  copyLearner(present, settings);
  settings.rate = present.rate;
  settings.fitBias = present.fitBias;
  settings.x0 = present.x0;
  settings.seed = present.seed;
  if (present.initial.size() == 1 && present.polynomial == 1 && present.hidden.empty() && present.features.empty())
    example.start = spellNumbers(present.initial.front().weights) + "," + spell(present.initial.front().bias);
  return example;
}

Moment momentOf(const TypedExample& example) {
  Moment moment{.setup = {.origin = Origin::drawn, .data = typedPoints(example.points), .settings = example.settings},
                .display = {.speed = 1, .everyVisit = true}};
  Setup& setup = moment.setup;
  setup.textbook = example.textbook;
  setup.identity.edited = true;
  setup.settings.initial = startOf(example.start, setup.data->features.size());
  static_cast<void>(Problem(setup.data, setup.settings));
  return moment;
}

}  // namespace perceptron::web::blackboard
