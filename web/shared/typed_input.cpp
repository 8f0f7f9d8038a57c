#include "web/shared/typed_input.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/reading/strings.hpp"
#include "perceptron/reading/typed_number.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/shared/data_names.hpp"

namespace perceptron::web::editing {

namespace {

constexpr std::size_t mostScoresNamed = 3;

/// Without brackets, and with the signs of Chinese keyboards in their plain form.
std::string plainSigns(std::string_view typed) {
  std::string text(typed);
  for (const char* blank : {"(", ")", "[", "]", "（", "）", "\t", "　"}) reading::replaceAll(text, blank, " ");
  reading::replaceAll(text, "，", ",");
  reading::replaceAll(text, "；", ";");
  return text;
}

}  // namespace

std::string typedClass(std::string_view text) {
  std::string plain(text);
  reading::replaceAll(plain, "−", "-");
  plain.erase(0, plain.find_first_not_of(' '));
  plain.erase(plain.find_last_not_of(' ') + 1);
  return plain;
}

double typedCell(std::string_view text) {
  const std::string plain = typedClass(text);
  if (plain.empty() || plain == "?" || plain == "NA") return gap;
  const double number = parseNumber(plainNumber(plain)).value_or(gap);
  if (!std::isfinite(number))
    throw Error("value", msg("\"{0}\" is not a number. Type one such as -1234.5.", shortened(text)));
  return number;
}

std::vector<double> typedPoint(std::string_view text, const Problem& problem, Axes axes) {
  std::string plain = plainSigns(text);
  reading::replaceAll(plain, ",", plain.contains(';') ? "." : " ");
  reading::replaceAll(plain, ";", " ");
  std::vector<double> point;
  for (std::size_t at = plain.find_first_not_of(' '); at != std::string::npos;) {
    const std::size_t end = plain.find(' ', at);
    point.push_back(typedCell(plain.substr(at, end - at)));
    at = plain.find_first_not_of(' ', end);
  }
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
