#include "perceptron/learners/learner_table.hpp"
#include "perceptron/learners/pocket.hpp"

namespace perceptron {

namespace {

/// A pocket run in which the weights stay, and a mistake does b += y − score.
class Threshold final : public Cloned<Threshold, PocketRule> {
 public:
  using Cloned::Cloned;

  void update(std::uint32_t position) override {
    noteMistake(position);
    current_->shiftTo(position);
  }

  void explain(std::size_t /*model*/, Visit& visit) const override { visit.stepSize = 1; }
};

}  // namespace

std::unique_ptr<Learner> makeThreshold(Workspace& workspace, std::size_t model) {
  return std::make_unique<Threshold>(workspace, model);
}

}  // namespace perceptron
