#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/learning/rule.hpp"
#include "perceptron/learning/step_card.hpp"
#include "perceptron/models/model.hpp"
#include "perceptron/numerics/weight_vector.hpp"
#include "perceptron/numerics/work_timer.hpp"
#include "perceptron/numerics/workspace.hpp"

namespace perceptron {

class RowSum;

/// A margin for `WeightVector::firstSuspect`, with slack for its own rounding and for that of adding the bias.
[[nodiscard]] inline Margin roughly(double margin, double bias) {
  return Margin{.bias = bias, .lowest = margin, .highest = margin}.widenedBy(1e-12 *
                                                                             (std::abs(margin) + std::abs(bias)));
}

/// A rule at work on one model. The loop chooses the rows and decides when to stop; see training/loop.hpp.
/// A copy is a checkpoint. Most rules start from `FlatLearner`, which leaves them only `update` and `explain`.
class Learner {
 public:
  static constexpr Scaling scaling = Scaling::none;

  Learner(Workspace& workspace, std::size_t index)
      : workspace_(&workspace),
        target_(workspace.target(index)),
        decay_(workspace.arithmetic().decay),
        workPerVisit_(workspace.workPerScore()) {}
  Learner(const Learner&) = default;
  Learner& operator=(const Learner&) = delete;
  virtual ~Learner() = default;
  [[nodiscard]] virtual std::unique_ptr<Learner> clone() const = 0;

  /// Takes a step on each row in turn, but halts before the first that needs an update. Returns how many it took.
  virtual std::size_t pass(RowIds ids) = 0;
  /// The rule itself, on the row that `pass` halted before.
  virtual void update(const Row& row) = 0;
  /// Writes the lines of the step that was just taken, with an update or without.
  virtual void explain(StepCard& card) const = 0;
  /// Only a joint learner has more than one `index`.
  [[nodiscard]] virtual ModelPtr model(Weights which, std::size_t index) const = 0;

  /// `update`, and the bookkeeping around it.
  virtual void step(const Row& row) { update(row); }
  /// Passes and steps on all the rows, or up to `most` updates, for a learner that can do that more quickly in one go.
  virtual std::optional<Corrections> correct(RowIds /*ids*/, std::uint64_t /*most*/) { return std::nullopt; }
  /// Notes quantities for `explain` that the visit about to be made would change.
  virtual void measure(std::size_t /*index*/, Visit& /*visit*/) const {}
  /// Whether this one learner trains all the models together.
  [[nodiscard]] virtual bool joint() const { return false; }
  /// Long work after the start and each update, as a pocket has. False if the timer cut it; it then goes on in the next
  /// call.
  virtual bool review(WorkTimer& /*timer*/) { return true; }
  /// Whether no training row is a mistake or would get an update. Nothing if the timer cut the search, which then goes
  /// on in the next call.
  virtual std::optional<bool> converged(WorkTimer& timer);
  /// Called after each epoch: whether training has stopped improving.
  virtual bool stalls(double tolerance);
  /// Which of at most `maskBits` training rows the current weights get wrong.
  [[nodiscard]] virtual Mask mistakes(RowIds ids) const;

  [[nodiscard]] virtual std::optional<Pocket> pocket() const { return std::nullopt; }
  [[nodiscard]] virtual std::span<const std::uint64_t> pocketChanges() const { return {}; }
  /// Under `order: batch`: the position of the first row that the next step adds up, and the last step's sum.
  virtual std::size_t firstSummed() { return 0; }
  [[nodiscard]] virtual const RowSum* lastSum() const { return nullptr; }

  /// The loop keeps `steps` up to date by this.
  void setSteps(std::uint64_t steps) { steps_ = steps; }
  [[nodiscard]] Row rowAt(std::uint32_t position) const { return {workspace_, position, target_.y(position)}; }
  /// What `decay` leaves of a rate in this epoch.
  [[nodiscard]] double decayed(double rate) const {
    return decay_ == 0 ? rate : rate / (1 + (decay_ * static_cast<double>(epochs())));
  }
  /// Whether one more update could make a score overflow, so that the run ends here.
  [[nodiscard]] bool diverged() const { return diverged_; }
  /// In the timer's unit.
  [[nodiscard]] std::uint64_t workPerVisit() const { return workPerVisit_; }
  /// What a copy allocates, roughly.
  [[nodiscard]] virtual std::size_t bytes() const { return workspace_->width() * sizeof(double); }

 protected:
  /// The steps that are finished. During a step, that does not count it.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  /// The same of the epochs.
  [[nodiscard]] std::uint64_t epochs() const { return steps_ / workspace_->inputs().epochLength(); }
  /// The training rows that the current weights get wrong. It scores them all.
  [[nodiscard]] std::vector<Row> wrongRows() const;
  /// The index of the first of at most `maskBits` rows that is a mistake or would get an update, or their number.
  /// It tries a copy, so a learner whose `pass` changes nothing and halts at each mistake can give that instead.
  virtual std::size_t firstUnsettled(RowIds ids);

  [[nodiscard]] Workspace& workspace() const { return *workspace_; }
  [[nodiscard]] const Settings& settings() const { return workspace_->settings(); }
  [[nodiscard]] const Target& target() const { return target_; }
  [[nodiscard]] Mask mistakesOf(const Model& current, RowIds ids) const;
  void setWorkPerVisit(std::uint64_t work) { workPerVisit_ = work; }
  void setDiverged() { diverged_ = true; }
  void addLoss(double loss) { epochLoss_ += loss; }
  /// Refuses an update of this size, blaming a setting, if scores could then overflow.
  void checkSize(double stepSize, const char* setting) const;

 private:
  Workspace* workspace_;
  Target target_;
  double decay_;
  std::uint64_t workPerVisit_;
  std::uint64_t steps_ = 0;
  /// The last unsettled row that was found, where the next search starts, and how many rows that has cleared.
  std::size_t witness_ = 0;
  std::size_t cleared_ = 0;
  double epochLoss_ = 0;
  double bestLoss_ = std::numeric_limits<double>::infinity();
  int epochsWithoutGain_ = 0;
  bool diverged_ = false;
};

/// Makes a rule's class copyable as a `Learner`.
template <class Own>
class LearnerOf final : public Own {
 public:
  static_assert(std::same_as<decltype(&Own::explain), void (Own::*)(StepCard&) const>,
                "A learner declares its own `explain`, so that it never shows another rule's arithmetic.");

  LearnerOf(Workspace& workspace, std::size_t index) : Own(workspace, index) {}
  [[nodiscard]] std::unique_ptr<Learner> clone() const override { return std::make_unique<LearnerOf>(*this); }
  static std::unique_ptr<Learner> make(Workspace& workspace, std::size_t index) {
    return std::make_unique<LearnerOf>(workspace, index);
  }
};

/// What a `Rule` names its class by.
template <class Own>
inline constexpr LearnerType learnerOf{.make = LearnerOf<Own>::make, .scaling = Own::scaling};

}  // namespace perceptron
