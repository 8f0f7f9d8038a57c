#include "web/shared/typed_input.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/reading/strings.hpp"
#include "perceptron/reading/typed.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/app/address_values.hpp"
#include "web/shared/data_names.hpp"

namespace perceptron::web::editing {

namespace {

constexpr std::size_t mostScoresNamed = 3;

}  // namespace

std::string typedClass(std::string_view text) {
  std::string plain(reading::trimmed(text));
  reading::replaceAll(plain, "−", "-");
  return plain;
}

double typedCell(std::string_view text) {
  const std::string plain = typedClass(text);
  if (plain.empty() || plain == "?" || plain == "NA") return gap;
  return reading::requireNumber(text);
}

Json typedWeights(std::string_view text) {
  std::string lines(text);
  // A semicolon parts two models, within brackets too.
  std::ranges::replace(lines, ';', '\n');
  std::vector<std::string> planes = reading::typedWords(lines);
  // One word may name a start, such as "random".
  if (planes.size() > 1) {
    planes.clear();
    for (const std::vector<double>& plane : reading::typedRows(lines)) planes.push_back(spellNumbers(plane));
  }
  return planes.empty() ? Json() : parseSettingValue(setting("initial"), planes);
}

Plane asTyped(Plane plane) {
  const auto tidy = [](double& number) { number = parseNumber(spell(number, 15)).value_or(number); };
  std::ranges::for_each(plane.weights, tidy);
  tidy(plane.bias);
  return plane;
}

std::vector<double> typedPoint(std::string_view text, const Problem& problem, Axes axes) {
  std::string row = reading::narrowed(text);
  // One point has no lines to end, so semicolons show that its commas are decimal marks.
  if (row.contains(';')) reading::replaceAll(row, ",", ".");
  std::vector<double> point;
  for (const std::string& word : reading::typedWords(row.contains(';') ? row : text)) point.push_back(typedCell(word));
  const std::size_t count = problem.features().size();
  if (point.size() == 2 && count > 2) point = plottedPoint(point[0], point[1], problem, axes);
  if (point.size() != count)
    throw Error("value", msg("Type {0} {0:number|numbers}: {1}.", grouped(count), listed(problem.features(), 4)));
  for (std::size_t i = 0; i < count; ++i) {
    if (std::isnan(point[i])) point[i] = problem.means()[i];
  }
  return point;
}

std::vector<double> plottedPoint(double x, double y, const Problem& problem, Axes axes) {
  std::vector<double> point(problem.means().begin(), problem.means().end());
  point[axes[1]] = y;
  point[axes[0]] = x;
  return point;
}

Text answerFor(std::span<const double> point, const Run& run) {
  const std::vector<std::string>& classes = run.problem().classes();
  const Dataset& data = run.problem().source(Part::training);
  std::vector<double> scores = run.scores(point, Weights::answer);
  for (const double score : scores) {
    if (!std::isfinite(score)) return msg("The score is too large to compute. Try a nearer point.");
  }
  const int label = predict(scores, run.problem().settings());
  const Text verdict =
      label == noClass ? msg("No class") : msg("Class {0}", dataName(data, classTitle(classes[label], classes)));
  if (scores.size() == 1) return msg("{0}, score {1}", verdict, shown(scores[0]));
  Text highest;
  for (std::size_t rank = 0; rank < mostScoresNamed; ++rank) {
    const auto best = std::ranges::max_element(scores);
    const Text score = msg("{0}: {1}", dataName(data, classes[best - scores.begin()]), shown(*best, 4));
    highest = rank == 0 ? score : msg("{0}, {1}", highest, score);
    *best = -HUGE_VAL;
  }
  return msg("{0}. Top scores: {1}", verdict, highest);
}

std::string classTitle(const std::string& name, const std::vector<std::string>& classes) {
  const bool signs = classes.size() > 1 && classes[0] == "-1" && classes[1] == "1";
  if (!signs || (name != "1" && name != "-1")) return name;
  return signedLabel(name == "1" ? 1 : -1);
}

}  // namespace perceptron::web::editing
