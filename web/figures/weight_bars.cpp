#include "web/figures/weight_bars.hpp"

#include "perceptron/learning/step_card.hpp"
#include "web/figures/names.hpp"
#include "web/shared/strongest.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

std::string briefly(const Problem& problem, std::span<const double> weights) {
  if (weights.size() <= StepCard::mostTermsWritten) return tuple(weights);
  std::string words;
  for (const std::size_t term : strongestTerms(weights, {}, 3)) {
    if (weights[term] != 0) words += tr("{0}: {1}", nameOfTerm(problem, term), shown(weights[term], 4)) + ", ";
  }
  return words.empty() ? "0" : "(" + words + "…)";
}

}  // namespace perceptron::web
