#include "perceptron/training/problem.hpp"

#include <utility>

#include "perceptron/data/random.hpp"
#include "perceptron/inputs/units.hpp"
#include "perceptron/numerics/least_squares.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/training/setting_table.hpp"

namespace perceptron {

namespace {

Settings validated(Settings settings) {
  validate(settings);
  return withUsualRate(std::move(settings));
}

}  // namespace

Problem::Problem(DatasetPtr data, Settings settings, DatasetPtr test, SlowStart slowStart)
    : Inputs(std::move(data), validated(std::move(settings)), std::move(test), nullptr) {
  resolve(slowStart);
}

Problem::Problem(DatasetPtr data, Settings settings, RandomState& splits)
    : Inputs(std::move(data), validated(std::move(settings)), nullptr, &splits) {
  resolve(SlowStart::now);
}

void Problem::resolve(SlowStart slowStart) {
  suitRule(rule().lists(x0Setting), orderOf(settings()), rule().heeds("epochs") ? settings().epochs : 1);
  if (!settings().rate) setRate(rule().stableRate(*this));
  const bool takesStart = rule().heeds("initial");
  if (takesStart) start_ = settings().initial;
  checkFit();
  const Start named = takesStart && start_.empty() ? settings().start : Start::zeros;
  if (named == Start::zeros) {
    startFrom({});
  } else if (named == Start::random) {
    startFrom({{.weights = RandomState(settings().seed).normal(0.01, terms().size())}});
  } else {
    pendingStart_ = std::make_shared<LeastSquares>(*this);
    if (slowStart == SlowStart::now || pendingStart_->quick()) findStart(Deadline::never());
  }
}

bool Problem::findStart(Deadline deadline) {
  WorkTimer timer(deadline);
  if (pendingStart_ && pendingStart_->solve(timer)) startFrom(std::exchange(pendingStart_, nullptr)->planes());
  return !pendingStart_;
}

void Problem::startFrom(const std::vector<Plane>& named) {
  for (const Plane& plane : named) start_.push_back(inDataUnits(plane, *this));
  if (start_.empty() && rule().start != nullptr) start_.push_back(rule().start(*this));
  arithmetic_ = chooseArithmetic(*this, {.scaling = learner().scaling,
                                         .kernel = kernelOf(settings()),
                                         .start = named.empty() ? start_ : named,
                                         .startAsTrained = !named.empty(),
                                         .margin = margin(),
                                         .decay = decay()});
}

const LearnerType& Problem::learner() const {
  if (joint()) return *rule_->jointLearner;
  return batch() ? *rule_->batchLearner : rule_->learner;
}

void Problem::checkBatch() const {
  if (rule().batchLearner == nullptr)
    throw Error(
        "setting",
        msg(R"(The learner "{0}" cannot sum a batch of rows, as the setting "{1}" asks. Choose another value for it, or another learner.)",
            rule().name, "order"));
  if (settings().repeatRow || !settings().visits.empty())
    throw Error(
        "setting",
        msg(R"(The setting "{0}" picks single rows, but the setting "{1}" asks for a batch of them all. Change one of the two.)",
            settings().repeatRow ? "repeatRow" : "visits", "order"));
}

void Problem::checkFit() const {
  if (batch()) checkBatch();
  if (joint() && rule().jointLearner == nullptr)
    throw Error(
        "setting",
        msg(R"(The learner "{0}" cannot train the classes together, as the setting "{1}" asks. Choose another value for it, or another learner.)",
            rule().name, "multiclass"));
  for (const auto& [name, given] : {std::pair{"order", batch()}, {"margin", margin() > 0}, {"decay", decay() > 0}}) {
    if (joint() && given)
      throw Error(
          "setting",
          msg(R"(This value of the setting "{0}" is for classes that learn apart, but the setting "{1}" trains them together. Change one of the two.)",
              name, "multiclass"));
  }
  if (rule().onlyBias && !settings().fitBias)
    throw Error(
        "setting",
        msg(R"(The learner "{0}" learns only the bias, and the setting "{1}" is off. Turn it on, or choose another learner.)",
            rule().name, "fitBias"));
  if (start_.size() > 1 && start_.size() != modelCount())
    throw Error(
        "setting",
        msg(R"(The setting "{2}" has weights for {0} models, but the run has {1}. Give one set for all, or one a model.)",
            start_.size(), modelCount(), "initial"));
  for (const Plane& plane : start_) {
    if (plane.weights.size() != terms().size())
      throw Error(
          "setting",
          msg(R"(The setting "{2}" has {0} {0:weight|weights}, but the model has {1}. Give one for each feature.)",
              plane.weights.size(), terms().size(), "initial"));
  }
}

}  // namespace perceptron
