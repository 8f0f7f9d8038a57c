#pragma once

#include "perceptron/models/flat_model.hpp"
#include "perceptron/rules/classic.hpp"
#include "perceptron/rules/joint.hpp"

namespace perceptron::rules {

/// Gallant's pocket: a perceptron's steps, and a copy of the weights that made the fewest training mistakes. That of a
/// joint learner holds all the classes' weights, by the rows that they get wrong together.
template <class Perceptron>
class Pocketed : public Perceptron {
 public:
  using Perceptron::Perceptron;

  bool review(WorkTimer& timer) override {
    const std::optional<std::size_t> errors = this->mistakesUpTo(errors_, timer);
    if (errors && *errors < errors_) {
      kept_ = weights;
      errors_ = *errors;
      if (this->steps() > 0) changes_.push_back(this->steps());
    }
    return errors.has_value();
  }

  std::optional<bool> converged(WorkTimer& /*timer*/) override { return errors_ == 0; }
  void explain(StepCard& card) const override { Perceptron::explain(card); }

  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override {
    return std::make_unique<FlatModel>(this->workspace(), ofModel(which == Weights::answer ? kept_ : weights, index));
  }
  [[nodiscard]] std::optional<Pocket> pocket() const override {
    return Pocket{.errors = errors_, .step = changes_.empty() ? 0 : changes_.back()};
  }
  [[nodiscard]] std::span<const std::uint64_t> pocketChanges() const override { return changes_; }
  [[nodiscard]] std::size_t bytes() const override {
    return (2 * Perceptron::bytes()) + std::span(changes_).size_bytes();
  }

 protected:
  using Perceptron::weights;

 private:
  decltype(weights) kept_ = weights;
  /// More than any weights make, so that it takes the starting ones.
  std::size_t errors_ = this->workspace().ids(Part::training).size() + 1;
  std::vector<std::uint64_t> changes_;
};

}  // namespace perceptron::rules
