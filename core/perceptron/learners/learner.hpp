#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/learners/owned.hpp"
#include "perceptron/learners/workspace.hpp"
#include "perceptron/training/meter.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron {

/// One bit for each of a few rows.
using Mask = std::uint64_t;
inline constexpr std::size_t maskBits = 64;

/// Which weights a question is about. Only a joint learner has more than one model.
struct View {
  Weights which = Weights::current;
  std::size_t model = 0;
};

/// A rule and its state. The loop chooses the rows and decides when to stop; see training/loop.hpp.
/// Scores are raw, as `Arithmetic` defines them.
class Learner {
 public:
  Learner(Workspace& workspace, std::size_t model)
      : workspace_(&workspace), target_(workspace.target(model)), workPerVisit_(workspace.workPerScore()) {}
  Learner(const Learner&) = default;
  Learner& operator=(const Learner&) = delete;
  virtual ~Learner() = default;
  [[nodiscard]] virtual std::unique_ptr<Learner> clone() const = 0;

  /// Takes a step on each row in turn, but halts before the first that needs an update. Returns how many it took.
  virtual std::size_t pass(Places places) = 0;
  /// Takes the step on the row that `pass` halted before.
  virtual void update(std::uint32_t position) = 0;
  /// A pocket's work after the start and each update. False if the meter cut it; it then goes on in the next call.
  virtual bool review(std::uint64_t /*step*/, Meter& /*meter*/) { return true; }
  /// Whether no training row is a mistake. Nothing if the meter cut the search, which then goes on in the next call.
  virtual std::optional<bool> separates(Meter& meter);
  /// Called after each epoch: whether training has stopped improving.
  virtual bool stalls(double tolerance);

  /// A linear rule's raw weights. One that has others overrides the three questions below.
  [[nodiscard]] virtual Linear linear(View view) const = 0;
  virtual void scores(View view, Places places, std::span<double> scores) const;
  [[nodiscard]] virtual double score(View view, std::span<const double> row) const;
  [[nodiscard]] virtual Plane plane(View view) const;
  /// Which of at most `maskBits` training rows the current weights get wrong.
  [[nodiscard]] virtual Mask mistakes(Places places) const;
  /// Adds the rule's own numbers to a visit that is about to be made.
  virtual void explain(std::size_t model, Visit& visit) const = 0;

  [[nodiscard]] virtual std::optional<Pocket> pocket() const { return std::nullopt; }
  [[nodiscard]] virtual std::span<const std::uint64_t> pocketChanges() const { return {}; }
  [[nodiscard]] virtual std::vector<double> alpha() const { return {}; }

  /// In the meter's unit.
  [[nodiscard]] std::uint64_t workPerVisit() const { return workPerVisit_; }
  /// What a copy allocates, roughly.
  [[nodiscard]] virtual std::size_t bytes() const { return workspace_->width() * sizeof(double); }

 protected:
  [[nodiscard]] Workspace& workspace() const { return *workspace_; }
  [[nodiscard]] const Settings& settings() const { return workspace_->settings(); }
  [[nodiscard]] const Target& target() const { return target_; }
  void setWorkPerVisit(std::uint64_t work) { workPerVisit_ = work; }
  void addLoss(double loss) { epochLoss_ += loss; }
  /// Refuses an update of this size, blaming a setting, if scores could then overflow.
  void checkSize(double stepSize, const char* setting) const;

 private:
  Workspace* workspace_;
  Target target_;
  std::uint64_t workPerVisit_;
  /// The last mistake that was found, where the next search starts, and how many rows that has cleared.
  std::size_t witness_ = 0;
  std::size_t cleared_ = 0;
  double epochLoss_ = 0;
  double bestLoss_ = std::numeric_limits<double>::infinity();
  int epochsWithoutGain_ = 0;
};

/// Gives a rule its `clone`.
template <class Rule, class Base = Learner>
class Cloned : public Base {  // NOLINT(bugprone-crtp-constructor-accessibility): it has only its base's
 public:
  using Base::Base;
  [[nodiscard]] std::unique_ptr<Learner> clone() const override {
    return std::make_unique<Rule>(static_cast<const Rule&>(*this));
  }
};

/// Raw scores of rows of doubles.
void scoreRows(Workspace& workspace, const Linear& linear, Places places, std::span<double> scores);

}  // namespace perceptron
