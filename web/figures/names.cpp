#include "web/figures/names.hpp"

#include "web/ui/context.hpp"
#include "web/words/figures.hpp"

namespace perceptron::web {

std::string nameOfClass(const Problem& problem, int label) {
  if (label == noClass) return tr(phrases::noPrediction);
  const auto index = static_cast<std::size_t>(label);
  return index < problem.classes().size() ? problem.classes()[index] : tr(phrases::otherClass);
}

std::string nameOfModel(const Problem& problem, std::size_t model) {
  const std::string& own = problem.classes()[problem.positiveClass(model)];
  return tr(problem.modelCount() == 1 ? phrases::against(own, problem.classes()[0]) : phrases::againstRest(own));
}

std::string nameOfAnswer(Algorithm algorithm) {
  if (algorithm == Algorithm::pocket || algorithm == Algorithm::threshold) return tr(phrases::pocketAnswer);
  return tr(algorithm == Algorithm::averaged || algorithm == Algorithm::asgd ? phrases::meanAnswer
                                                                             : phrases::boundaryLine);
}

}  // namespace perceptron::web
