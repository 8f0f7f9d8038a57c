#include "web/figures/names.hpp"

#include <algorithm>

#include "perceptron/learning/step_card.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/shared/data_names.hpp"
#include "web/shared/strongest.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

std::string nameIn(const Dataset& data, const std::string& name) { return tr(dataName(data, name)); }
std::string nameIn(const Problem& problem, const std::string& name) {
  return nameIn(problem.source(Part::training), name);
}

std::string sparseRowText(const Dataset& data, std::size_t row) {
  constexpr std::size_t mostEntries = 10;
  if (!data.sentences.empty()) return shortened(data.sentences[row], 300);
  SparseRow entries;
  data.values.copyRow(row, entries);
  std::string text;
  for (std::size_t i = 0; i < std::min(entries.size(), mostEntries); ++i)
    text += (i == 0 ? "" : ", ") + data.features[entries.columns[i]] + " = " + shown(entries.values[i], 3);
  if (entries.size() > mostEntries) text += ", …";
  return text.empty() ? "x = 0" : text;
}

std::string rowNumber(const Problem& problem, std::size_t position) {
  return grouped(problem.rows(Part::training)[position] + 1);
}

std::string nameOfAxis(const Scatter& scatter, std::size_t axis) {
  return nameIn(*scatter.data, scatter.features[scatter.axes[axis]]);
}

std::string nameOfTerm(const Problem& problem, std::size_t term) {
  if (!problem.makesTerms()) return nameIn(problem, problem.terms()[term]);
  return productName(problem.products()[term], [&](std::size_t factor) {
    // As the network and the lessons write them: h₁, and x₁².
    const std::string& name = problem.terms()[factor];
    const std::string number = std::to_string(factor + 1);
    return name == "h" + number || name == "x" + number ? name.front() + subscript(factor + 1) : nameIn(problem, name);
  });
}

std::string briefly(const Problem& problem, std::span<const double> weights) {
  if (weights.size() <= StepCard::mostTermsWritten) return tuple(weights);
  std::string words;
  for (const std::size_t term : strongestTerms(weights, {}, 3)) {
    if (weights[term] != 0) words += tr("{0}: {1}", nameOfTerm(problem, term), shown(weights[term], 4)) + ", ";
  }
  return words.empty() ? "0" : "(" + words + "…)";
}

std::string nameOfPositiveClass(const Problem& problem, std::size_t model) {
  return nameOfClass(problem, static_cast<int>(problem.positiveClass(model)));
}

std::string nameOfClass(const Problem& problem, int label) {
  if (label == noClass) return tr("none");
  const auto index = static_cast<std::size_t>(label);
  const std::vector<std::string>& classes = problem.classes();
  if (index >= classes.size()) return tr("other");
  const bool signs = classes.size() == 2 && classes[0] == "-1" && classes[1] == "1";
  return signs ? signedLabel(label) : nameIn(problem, classes[index]);
}

std::string nameOfModel(const Problem& problem, std::size_t model) {
  const std::string own = nameOfPositiveClass(problem, model);
  return tr(problem.modelCount() == 1 ? msg("Yes for {0}, no for {1}", own, nameOfClass(problem, 0))
                                      : msg("Model for {0}", own));
}

}  // namespace perceptron::web
