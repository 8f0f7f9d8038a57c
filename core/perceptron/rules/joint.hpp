#pragma once

#include <array>
#include <span>
#include <vector>

#include "perceptron/learning/learner.hpp"
#include "perceptron/numerics/weight_vector.hpp"

namespace perceptron::rules {

/// The multi-class perceptron. The highest score predicts, and the earlier class on a draw. On a mistake the true
/// class gets w += η x and b += η x₀², and the predicted class loses the same.
class Joint : public Learner {
 public:
  static constexpr Scaling scaling = Scaling::addsRows;

  Joint(Workspace& workspace, std::size_t index);

  [[nodiscard]] bool joint() const override { return true; }
  std::size_t pass(RowIds ids) override;
  void update(const Row& row) override;
  void measure(std::size_t index, Visit& visit) const override;
  void explain(StepCard& card) const override;
  [[nodiscard]] Mask mistakes(RowIds ids) const override;
  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override;
  [[nodiscard]] std::size_t bytes() const override { return weights.size() * Learner::bytes(); }

 protected:
  std::size_t firstUnsettled(RowIds ids) override { return pass(ids); }
  /// The two classes whose weights an update on this row moves: the true one, and the predicted one.
  [[nodiscard]] std::array<std::size_t, 2> moved(const Row& row) const;
  /// As `MistakeCount::upTo`.
  std::optional<std::size_t> mistakesUpTo(std::size_t limit, WorkTimer& timer);

  /// One a class.
  std::vector<WeightVector> weights;

 private:
  /// For at most `maskBits` rows.
  void predict(RowIds ids, std::span<std::size_t> classes) const;
  [[nodiscard]] double rawScore(std::size_t index, std::uint32_t position) const;

  /// The count under way.
  std::size_t tried_ = 0;
  std::size_t found_ = 0;
};

/// One model's weights, of either kind of perceptron.
[[nodiscard]] inline const WeightVector& ofModel(const WeightVector& weights, std::size_t /*index*/) { return weights; }
void ofModel(WeightVector&& temporary, std::size_t index) = delete;
[[nodiscard]] inline const WeightVector& ofModel(const std::vector<WeightVector>& weights, std::size_t index) {
  return weights[index];
}

}  // namespace perceptron::rules
