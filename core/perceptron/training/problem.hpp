#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/numerics/arithmetic.hpp"
#include "perceptron/numerics/deadline.hpp"
#include "perceptron/rules/list.hpp"

namespace perceptron {

class LeastSquares;

/// Data and settings, resolved: the inputs, the rule that learns from them, and the numbers that it trains in.
class Problem : public Inputs {
 public:
  /// When to find a least-squares start that is not quick.
  enum class SlowStart : std::uint8_t { now, later };

  /// `test` may be null. Refuses bad settings, one class, and values that would overflow.
  Problem(DatasetPtr data, Settings settings, DatasetPtr test = nullptr, SlowStart slowStart = SlowStart::now);
  /// Splits by the next permutation of `splits`, in place of `splitSeed`'s first.
  Problem(DatasetPtr data, Settings settings, RandomState& splits);

  /// The work on a start that was left for later, or null. Until it is null, the problem cannot be run.
  [[nodiscard]] const LeastSquares* pendingStart() const { return pendingStart_.get(); }
  /// Goes on with that work. Returns whether none is left.
  bool findStart(Deadline deadline);

  [[nodiscard]] const Rule& rule() const { return *rule_; }
  /// Whether `multiclass: joint` is at work: one learner trains all the models, and counts one update for them.
  [[nodiscard]] bool joint() const { return settings().multiclass == Multiclass::joint && modelCount() > 1; }
  /// Whether `order: batch` is at work: each step sums the updates of some rows. Least squares takes no rows at all.
  [[nodiscard]] bool batch() const { return settings().order == Order::batch; }
  [[nodiscard]] const LearnerType& learner() const;
  /// The settings of these names, or 0 for a rule without them.
  [[nodiscard]] double margin() const { return rule_->lists(marginSetting) ? marginSetting.in(settings()) : 0; }
  [[nodiscard]] double decay() const { return rule_->lists(decaySetting) ? decaySetting.in(settings()) : 0; }
  /// The weights that it starts from: none for zeros, one plane for all models, or one a model.
  [[nodiscard]] std::span<const Plane> start() const { return start_; }
  [[nodiscard]] const Arithmetic& arithmetic() const { return arithmetic_; }
  /// Whether it is trained in whole numbers, so that a score of 0 on paper is 0 here.
  [[nodiscard]] bool exact() const { return arithmetic_.whole; }

 private:
  void resolve(SlowStart slowStart);
  /// `named` is on the inputs as a learner sees them, and empty unless `initial` is a name.
  void startFrom(const std::vector<Plane>& named);
  void checkFit() const;
  void checkBatch() const;

  const Rule* rule_ = &ruleOf(settings());
  std::vector<Plane> start_;
  std::shared_ptr<LeastSquares> pendingStart_;
  Arithmetic arithmetic_;
};

using ProblemPtr = std::shared_ptr<const Problem>;

}  // namespace perceptron
