#include "perceptron/rules/pocket.hpp"

#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

bool PocketLearner::review(WorkTimer& timer) {
  if (steps() == 0) {
    errors_ = startingErrors();
    return true;
  }
  const std::optional<std::size_t> errors = count_.upTo(errors_, weights, workspace(), timer);
  if (errors && *errors < errors_) {
    kept_ = weights;
    errors_ = *errors;
    changes_.push_back(steps());
  }
  return errors.has_value();
}

std::size_t PocketLearner::startingErrors() {
  const RowIds all = workspace().ids(Part::training);
  if (workspace().arithmetic().start.empty()) {
    const std::size_t positives = workspace().classSize(target().positive);
    const int ofZero = side(0, settings().tie);
    return (ofZero == -1 ? 0 : all.size() - positives) + (ofZero == 1 ? 0 : positives);
  }
  WorkTimer unlimited;
  return *count_.upTo(all.size(), weights, workspace(), unlimited);
}

extern constexpr Rule pocket{
    .name = "pocket",
    .label = Phrase("Pocket"),
    .hint = Phrase("Takes the classic steps, and keeps the best weights so far in its pocket."),
    .family = Family::perceptron,
    .learner = learnerOf<PocketLearner>,
    .jointLearner = &learnerOf<JointPocket>,
    .settings = {&rateSetting, &x0Setting},
    .converges = true,
    .novikoff = true,
    .answer = Phrase("pocket"),
    .change = "η y x",
    .numpyUpdate = "w = w + GAIN * y[row] * {x}",
};

}  // namespace perceptron::rules
