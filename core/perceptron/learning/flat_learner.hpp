#pragma once

#include <algorithm>
#include <limits>

#include "perceptron/learning/learner.hpp"
#include "perceptron/numerics/weight_vector.hpp"

namespace perceptron {

/// The base of a rule with any update to w and b. Its rows and weights are plain doubles. It keeps the bias where it
/// is unless that is learnt, and refuses weights that overflow.
class FlatLearner : public Learner {
 public:
  /// Rows whose y × score is above `margin` are passed over quickly, without `needsUpdate` or `loss`.
  FlatLearner(Workspace& workspace, std::size_t index, double margin = std::numeric_limits<double>::infinity())
      : Learner(workspace, index), weights(workspace, index), rate(workspace.inputs().rate()), margin_(margin) {}

  std::size_t pass(RowIds ids) override;
  void step(const Row& row) override;
  [[nodiscard]] ModelPtr model(Weights which, std::size_t index) const override;

 protected:
  /// By default, on a mistake.
  virtual bool needsUpdate(const Row& row) { return target().wrong(row.position, score); }
  /// What `tolerance` watches.
  [[nodiscard]] virtual double loss(const Row& row) const { return std::max(0.0, -row.label * score); }
  virtual void refuseOverflow() const;

  WeightVector weights;
  /// η, which `step` lowers by the decay.
  double rate;
  /// w·x + b of the row that is being visited, before its update.
  double score = 0;

 private:
  double margin_;
};

}  // namespace perceptron
