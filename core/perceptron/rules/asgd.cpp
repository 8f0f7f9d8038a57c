#include "perceptron/rules/sgd.hpp"

namespace perceptron::rules {

namespace {

/// SGD's steps, and the mean of its weights after every one.
class Asgd : public Sgd {
 public:
  Asgd(Workspace& workspace, std::size_t index) : Sgd(workspace, index, /*keepsMean=*/true) {}

  void explain(StepCard& card) const override {
    Sgd::explain(card);
    card.addMean(model(Weights::answer, card.model)->plane());
  }
};

}  // namespace

extern constexpr Rule asgd{
    .name = "asgd",
    .label = Phrase("ASGD"),
    .hint = Phrase("Answers with the mean of SGD's weights after every step."),
    .family = Family::solvers,
    .learner = learnerOf<Asgd>,
    .settings = {&alphaSetting},
    .answer = Phrase("mean"),
};

}  // namespace perceptron::rules
