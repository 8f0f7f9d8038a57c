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

  /// One a class.
  std::vector<WeightVector> weights;

 private:
  /// For at most `maskBits` rows.
  void predict(RowIds ids, std::span<std::size_t> classes) const;
  [[nodiscard]] double rawScore(std::size_t index, std::uint32_t position) const;
};

/// One pocket holds all the classes' weights, by the training rows that they get wrong together.
class JointPocket : public Joint {
 public:
  using Joint::Joint;

  bool review(WorkTimer& timer) override;
  std::optional<bool> converged(WorkTimer& /*timer*/) override { return errors_ == 0; }
  void explain(StepCard& card) const override { Joint::explain(card); }

  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override;
  [[nodiscard]] std::optional<Pocket> pocket() const override {
    return Pocket{.errors = errors_, .step = changes_.empty() ? 0 : changes_.back()};
  }
  [[nodiscard]] std::span<const std::uint64_t> pocketChanges() const override { return changes_; }
  [[nodiscard]] std::size_t bytes() const override { return (2 * Joint::bytes()) + std::span(changes_).size_bytes(); }

 private:
  std::vector<WeightVector> kept_ = weights;
  std::size_t errors_ = SIZE_MAX;
  std::vector<std::uint64_t> changes_;
  /// The count under way.
  std::size_t tried_ = 0;
  std::size_t found_ = 0;
};

}  // namespace perceptron::rules
