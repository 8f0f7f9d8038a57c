#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "perceptron/learning/learner.hpp"
#include "perceptron/numerics/work_timer.hpp"
#include "perceptron/training/goal.hpp"
#include "perceptron/training/row_order.hpp"

namespace perceptron {

/// The one training loop: it picks rows, hands them to each learner, and decides when each stops.
///
/// It works in strides. In a stride each learner in turn takes the same few steps, so that their rows stay in the
/// processor's cache. A deadline can cut a stride anywhere. How steps fall into strides never changes a result.
class Loop {
 public:
  /// A copy has a learner of its own.
  struct OwnLearner : std::unique_ptr<Learner> {
    explicit OwnLearner(std::unique_ptr<Learner> made) : unique_ptr(std::move(made)) {}
    OwnLearner(const OwnLearner& other) : unique_ptr(other->clone()) {}
    OwnLearner(OwnLearner&&) noexcept = default;
  };

  /// One learner, and how far it has come.
  struct Progress {
    OwnLearner learner;
    Stop stop = Stop::running;
    std::uint64_t steps = 0;
    std::uint64_t updates = 0;
    std::uint64_t lastUpdate = 0;
    /// The next row under `restart`.
    std::uint32_t cursor = 0;
    /// What the last update has left to do.
    bool unreviewed = true;
    bool unchecked = true;
    /// Under `random-mistake`: no mistake was left, and there has been no update since.
    bool clean = false;
    /// Under `repeatRow`: the row that the last update has left a mistake.
    std::optional<std::uint32_t> again = std::nullopt;

    void addUpdates(std::uint64_t count, std::uint64_t lastStep);
  };

  explicit Loop(const ProblemPtr& problem);
  /// At step 0 of the same problem, with its caches and another seed for the order.
  Loop(const Loop& other, std::uint32_t seed);

  /// Takes from 1 to `most` steps of a run that has not finished, or goes on with a stride that was cut.
  /// Returns false if the timer cut it; until it is finished, the models are at different steps.
  bool stride(std::uint64_t most, WorkTimer& timer, Watch* watch = nullptr);
  [[nodiscard]] bool midStride() const { return end_ > step_; }
  /// From now on, leaves all other models where they are.
  void focus(std::size_t model);

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] Workspace& workspace() const { return *workspace_; }
  [[nodiscard]] const Progress& progress(std::size_t model) const { return learners_[joint_ ? 0 : model]; }
  [[nodiscard]] const Form& form(Weights which) const;
  [[nodiscard]] std::uint64_t step() const { return step_; }
  [[nodiscard]] bool finished() const { return finished_; }
  /// The work since step 0, in the timer's unit.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  /// The size of a copy.
  [[nodiscard]] std::size_t bytes() const;

 private:
  Loop(ProblemPtr problem, std::shared_ptr<Workspace> workspace, std::uint32_t seed);
  void openAtChoice();
  void open(std::uint64_t most, Watch* watch);
  void close();
  bool drive(Progress& progress, WorkTimer& timer, Watch* watch);
  void visitNext(Progress& progress, std::uint64_t most, WorkTimer& timer, Watch* watch);
  void take(Progress& progress, RowIds ids, WorkTimer& timer, Watch* watch);
  bool checkConvergence(Progress& progress, WorkTimer& timer) const;
  void checkLimits(Progress& progress) const;
  bool findMistakes(Progress& progress, WorkTimer& timer);
  [[nodiscard]] RowIds drawMistake(Progress& progress);
  void beginVisits(std::size_t position, Watch& watch) const;
  void endVisits(Watch& watch) const;

  ProblemPtr problem_;
  std::shared_ptr<Workspace> workspace_;
  bool joint_ = false;
  Order order_;
  RowOrder rows_;
  std::uint64_t maxUpdates_;
  std::uint64_t stepLimit_;
  /// So many steps without an update end a model.
  std::uint64_t streak_;
  bool repeats_;
  /// The setting, if the rule heeds it.
  std::optional<double> tolerance_;
  std::vector<Progress> learners_;
  /// Under `random-mistake`, one a learner.
  std::vector<RandomState> draws_;
  /// Under `repeatRow` and an order that goes by epochs, one a learner.
  std::vector<OwnOrder> ownOrders_;
  std::size_t firstLearner_ = 0;
  std::size_t endLearner_ = 0;
  /// By `Weights`, once they have been asked for. Making a model copies its weights.
  mutable std::array<const Form*, 2> forms_ = {};

  std::uint64_t step_ = 0;
  std::uint64_t epochStart_ = 0;
  std::uint64_t epochEnd_ = 0;
  bool finished_ = false;
  std::uint64_t work_ = 0;

  // The stride under way.
  std::uint64_t end_ = 0;
  /// The row that the user chose for it, which makes it one step long.
  std::optional<std::uint32_t> chosen_;
  std::size_t turn_ = 0;
  std::uint64_t workAtOpening_ = 0;
  std::uint64_t strideLength_ = 1;
  /// For each batch of rows with a mistake: where it starts, and which they are.
  std::vector<std::pair<std::size_t, Mask>> mistakes_;
  std::size_t searched_ = 0;
};

}  // namespace perceptron
