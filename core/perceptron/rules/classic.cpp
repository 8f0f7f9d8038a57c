#include "perceptron/rules/classic.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/models/flat_model.hpp"
#include "perceptron/rules/batch.hpp"
#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

Classic::Classic(Workspace& workspace, std::size_t index) : Learner(workspace, index), weights(workspace, index) {
  const Arithmetic& arithmetic = workspace.arithmetic();
  if (arithmetic.margin > 0) rawMargin_ = std::min(arithmetic.margin / arithmetic.score(1), 1e300);
}

std::size_t Classic::pass(RowIds ids) {
  const Arithmetic& arithmetic = workspace().arithmetic();
  if (arithmetic.margin == 0) return weights.firstMistake(ids);
  for (std::size_t done = 0;; ++done) {
    const auto [index, sure] = weights.firstSuspect(ids.subspan(done), roughly(rawMargin_, weights.bias));
    done += index;
    // In whole numbers, a true score is rounded once, so it equals the margin where it does on paper.
    if (sure || target().y(ids[done]) * arithmetic.score(weights.score(ids, done)) <= arithmetic.margin) return done;
  }
}

double Classic::pull(const Row& row) {
  if (settings().tolerance) addLoss(rawMargin_ - (row.label * weights.score({&row.position, 1})));
  return row.label;
}

void Classic::explain(StepCard& card) const {
  const Arithmetic& arithmetic = workspace().arithmetic();
  if (arithmetic.margin > 0) card.compareWith(arithmetic.margin);
  const Formula eta = card.rate(arithmetic.decay);
  if (card.visit.updated) card.addRow(card.w, eta);
}

ModelPtr Classic::model(Weights /*which*/, std::size_t /*index*/) const {
  return std::make_unique<FlatModel>(workspace(), weights);
}

std::optional<std::size_t> Classic::mistakesUpTo(std::size_t limit, WorkTimer& timer) {
  if (steps() > 0 || !workspace().arithmetic().start.empty()) return count_.upTo(limit, weights, workspace(), timer);
  // From zeros, every score is 0.
  const std::size_t positives = workspace().classSize(target().positive);
  const int ofZero = side(0, settings().tie);
  return (ofZero == -1 ? 0 : workspace().ids(Part::training).size() - positives) + (ofZero == 1 ? 0 : positives);
}

extern constexpr Rule classic{
    .name = "classic",
    .label = Phrase("Classic"),
    .hint = Phrase("Adds each misclassified point to the weights, until none is left."),
    .family = Family::perceptron,
    .learner = learnerOf<Classic>,
    .jointLearner = &learnerOf<Joint>,
    .batchLearner = &learnerOf<Batch<Classic>>,
    .settings = {&rateSetting, &marginSetting, &decaySetting, &x0Setting},
    .converges = true,
    .novikoff = true,
    .change = "η y x",
    .classicUpdate = true,
    .remedy = Remedy{.rule = "pocket",
                     .offer = Phrase("Try pocket"),
                     .neverStops = Phrase("No {0} separates these points, so classic will never stop."),
                     .neverStopsOn = Phrase("No {0} separates {1} from the rest, so classic will never stop.")},
};

}  // namespace perceptron::rules
