#pragma once

#include "perceptron/learning/learner.hpp"
#include "perceptron/numerics/mistake_count.hpp"

namespace perceptron::rules {

/// Rosenblatt's rule: on a mistake, or a row within the margin, w += η y x and b += η y x₀². It has exact ties: the
/// inputs, the rate and `weights` are scaled to whole numbers, under which any other update would be wrong.
class Classic : public Learner {
 public:
  static constexpr Scaling scaling = Scaling::addsRows;
  static constexpr std::string_view pullSymbol = "y";

  Classic(Workspace& workspace, std::size_t index);

  std::size_t pass(RowIds ids) override;
  void update(const Row& row) override { weights.add(rate() * pull(row), row); }
  std::size_t firstSummed() override { return Classic::pass(workspace().ids(Part::training)); }
  void explain(StepCard& card) const override;
  [[nodiscard]] Mask mistakes(RowIds ids) const override { return weights.mistakes(ids); }
  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override;

 protected:
  std::size_t firstUnsettled(RowIds ids) override { return Classic::pass(ids); }
  /// This epoch's, for the raw weights.
  [[nodiscard]] double rate() const { return decayed(workspace().arithmetic().gain); }
  /// The multiple of a row that its update adds, before the rate. It also notes the row's loss.
  double pull(const Row& row);
  /// As `MistakeCount::upTo`.
  std::optional<std::size_t> mistakesUpTo(std::size_t limit, WorkTimer& timer);

  WeightVector weights;

 private:
  /// In the units of a raw score.
  double rawMargin_ = 0;
  MistakeCount count_;
};

}  // namespace perceptron::rules
