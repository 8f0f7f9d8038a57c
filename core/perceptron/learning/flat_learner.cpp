#include "perceptron/learning/flat_learner.hpp"

#include <cmath>

#include "perceptron/models/flat_model.hpp"

namespace perceptron {

std::size_t FlatLearner::pass(RowIds ids) {
  const std::uint64_t before = steps();
  for (std::size_t done = 0;; ++done) {
    if (std::isfinite(margin_)) done += weights.firstSuspect(ids.subspan(done), roughly(margin_, weights.bias)).index;
    if (done == ids.size()) return done;
    const Row row = rowAt(ids[done]);
    score = weights.score(ids, done);
    if (row.label * score > margin_) continue;
    setSteps(before + done);
    addLoss(loss(row));
    if (needsUpdate(row)) return done;
  }
}

void FlatLearner::step(const Row& row) {
  const double bias = weights.bias;
  rate = decayed(workspace().inputs().rate());
  update(row);
  if (!settings().fitBias) weights.bias = bias;
  refuseOverflow();
}

void FlatLearner::refuseOverflow() const {
  if (!std::isfinite(dot(weights.values(), weights.values()) + (weights.bias * weights.bias)))
    throw Error(
        "overflow",
        msg("This learner's weights grow too large and overflow. Choose milder settings, or rescale the data."));
}

ModelPtr FlatLearner::model(Weights /*which*/, std::size_t /*index*/) const {
  return std::make_unique<FlatModel>(workspace(), weights.linear());
}

}  // namespace perceptron
