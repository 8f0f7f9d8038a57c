#include "perceptron/learning/exact_learner.hpp"

#include <algorithm>

#include "perceptron/models/flat_model.hpp"

namespace perceptron {

ExactLearner::ExactLearner(Workspace& workspace, std::size_t index)
    : Learner(workspace, index), weights(workspace, index), rate(workspace.arithmetic().gain) {
  const Arithmetic& arithmetic = workspace.arithmetic();
  if (arithmetic.margin > 0) rawMargin_ = std::min(arithmetic.margin / arithmetic.score(1), 1e300);
}

std::size_t ExactLearner::pass(RowIds ids) {
  const Arithmetic& arithmetic = workspace().arithmetic();
  if (arithmetic.margin == 0) return weights.firstMistake(ids);
  for (std::size_t done = 0;; ++done) {
    const auto [index, sure] = weights.firstSuspect(ids.subspan(done), roughly(rawMargin_, weights.bias));
    done += index;
    // In whole numbers, a true score is rounded once, so it equals the margin where it does on paper.
    if (sure || target().y(ids[done]) * arithmetic.score(weights.score(ids, done)) <= arithmetic.margin) return done;
  }
}

void ExactLearner::step(const Row& row) {
  if (settings().tolerance) addLossOf(row);
  rate = decayed(workspace().arithmetic().gain);
  update(row);
}

double ExactLearner::pull(const Row& row) {
  if (settings().tolerance) addLossOf(row);
  return row.label;
}

void ExactLearner::addLossOf(const Row& row) { addLoss(rawMargin_ - (row.label * weights.score({&row.position, 1}))); }

ModelPtr ExactLearner::model(Weights /*which*/, std::size_t /*index*/) const {
  return std::make_unique<FlatModel>(workspace(), weights);
}

std::optional<std::size_t> ExactLearner::mistakesUpTo(std::size_t limit, WorkTimer& timer) {
  if (steps() > 0 || !workspace().arithmetic().start.empty()) return count_.upTo(limit, weights, workspace(), timer);
  // From zeros, every score is 0.
  const std::size_t positives = workspace().classSize(target().positive);
  const int ofZero = side(0, settings().tie);
  return (ofZero == -1 ? 0 : workspace().ids(Part::training).size() - positives) + (ofZero == 1 ? 0 : positives);
}

}  // namespace perceptron
