#pragma once

#include "perceptron/numerics/mistake_count.hpp"
#include "perceptron/rules/classic.hpp"

namespace perceptron::rules {

/// Gallant's pocket: the classic steps, and a copy of the weights that made the fewest training mistakes.
class PocketLearner : public Classic {
 public:
  using Classic::Classic;

  bool review(WorkTimer& timer) override;
  std::optional<bool> converged(WorkTimer& /*timer*/) override { return errors_ == 0; }

  void explain(StepCard& card) const override { Classic::explain(card); }

  [[nodiscard]] ModelPtr model(Weights which, std::size_t /*index*/) const override {
    return std::make_unique<FlatModel>(workspace(), which == Weights::answer ? kept_ : weights);
  }
  [[nodiscard]] std::optional<Pocket> pocket() const override {
    return Pocket{.errors = errors_, .step = changes_.empty() ? 0 : changes_.back()};
  }
  [[nodiscard]] std::span<const std::uint64_t> pocketChanges() const override { return changes_; }
  [[nodiscard]] std::size_t bytes() const override { return (2 * Classic::bytes()) + std::span(changes_).size_bytes(); }

 private:
  [[nodiscard]] std::size_t startingErrors();

  WeightVector kept_ = weights;
  std::size_t errors_ = 0;
  std::vector<std::uint64_t> changes_;
  MistakeCount count_;
};

}  // namespace perceptron::rules
