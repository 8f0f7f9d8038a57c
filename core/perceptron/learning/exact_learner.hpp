#pragma once

#include "perceptron/learning/learner.hpp"
#include "perceptron/numerics/mistake_count.hpp"

namespace perceptron {

/// The base of rules that add ±η times a row on a mistake, and do nothing else. Deriving from it opts in to exact
/// ties: the inputs, `rate` and `weights` are scaled to whole numbers, under which any other update would be wrong.
class ExactLearner : public Learner {
 public:
  static constexpr Scaling scaling = Scaling::addsRows;

  ExactLearner(Workspace& workspace, std::size_t index);

  std::size_t pass(RowIds ids) override;
  void step(const Row& row) override;
  std::size_t firstSummed() override { return firstUnsettled(workspace().ids(Part::training)); }
  [[nodiscard]] Mask mistakes(RowIds ids) const override { return weights.mistakes(ids); }
  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override;

 protected:
  static constexpr std::string_view pullSymbol = "y";

  std::size_t firstUnsettled(RowIds ids) override { return ExactLearner::pass(ids); }
  /// The multiple of a row that it adds to a batch.
  double pull(const Row& row);
  /// As `MistakeCount::upTo`.
  std::optional<std::size_t> mistakesUpTo(std::size_t limit, WorkTimer& timer);

  WeightVector weights;
  /// `step` lowers it by the decay.
  double rate;

 private:
  void addLossOf(const Row& row);

  /// In the units of a raw score.
  double rawMargin_ = 0;
  MistakeCount count_;
};

}  // namespace perceptron
