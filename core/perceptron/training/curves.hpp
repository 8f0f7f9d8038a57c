#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/training/sampling.hpp"
#include "perceptron/training/timeline.hpp"

namespace perceptron {

class WorkTimer;

struct CurveSample {
  std::uint64_t step = 0;
  std::uint64_t updates = 0;
  /// Training errors of the current weights and of the answer, and test errors of the answer.
  std::uint32_t currentErrors = 0;
  std::uint32_t answerErrors = 0;
  std::uint32_t testErrors = 0;
  /// −Σ y (w·x + b) over the current weights' mistakes, summed over the models that are watched. Under `joint`,
  /// how far each row's true class is behind the highest score. For a rule with a squared loss, the mean of that.
  double loss = 0;
  /// ‖w‖ without the bias, over the models that are watched. 0 for a model that is not flat.
  double currentNorm = 0;
  double answerNorm = 0;
};

/// How many updates an epoch made. The run's last may be cut short.
struct EpochUpdates {
  /// From 1. Epoch 0 stands for the start.
  std::uint64_t epoch = 0;
  std::uint64_t lastStep = 0;
  std::uint64_t updates = 0;
};

/// Errors and loss along a run, for one model or for all as one classifier. It counts them after every update while
/// that is quick, and else as a `Sampling` chooses. It follows the timeline, and never slows it.
class Curves {
 public:
  static constexpr std::uint64_t mostSamples = 20'000;

  explicit Curves(std::optional<std::size_t> model);

  /// Samples more of what `timeline` has explored. Done when it has caught up.
  bool extend(const Timeline& timeline, Deadline deadline);
  /// Counts one more step of the same run, wherever it lies: the one on screen. Done when `marked` has it.
  bool mark(const Run& run, Deadline deadline);
  /// Null unless this step was the last to be marked.
  [[nodiscard]] const CurveSample* marked(std::uint64_t step) const {
    return marked_ && marked_->step == step ? &*marked_ : nullptr;
  }
  /// Whether the samples have come so far.
  [[nodiscard]] bool reach(std::uint64_t step) const {
    return run_ && !pending_ && (run_->finished() || run_->step() >= step);
  }

  /// The start, one update in `updateSpacing()`, and the run's end.
  [[nodiscard]] std::span<const CurveSample> samples() const { return samples_; }
  [[nodiscard]] std::uint64_t updateSpacing() const { return byUpdate_.spacing; }
  /// The start, the end of one epoch in `epochSpacing()`, and the run's end.
  [[nodiscard]] std::span<const CurveSample> epochs() const { return epochs_; }
  [[nodiscard]] std::uint64_t epochSpacing() const { return byEpoch_.spacing; }
  /// For an answer that moves without an update, as a mean does. It moves ever more slowly, so their steps spread out.
  [[nodiscard]] std::span<const CurveSample> drift() const { return drift_; }
  /// These cost nothing to count, so large data has as many as small.
  [[nodiscard]] std::span<const EpochUpdates> epochUpdates() const { return epochUpdates_; }
  [[nodiscard]] std::uint64_t epochUpdatesSpacing() const { return byEpochUpdates_.spacing; }

 private:
  /// A sample being taken, and how many rows it has counted.
  struct Draft {
    CurveSample sample;
    std::size_t rows = 0;
  };

  void begin(const Timeline& timeline);
  void thin(const Run& furthest);
  [[nodiscard]] std::uint64_t epochLength() const { return run_->problem().epochLength(); }
  /// Whether the run stands where `samples_` or `epochs_` wants its next sample.
  [[nodiscard]] bool atSample() const;
  [[nodiscard]] bool atEpoch() const;
  void noteEpochUpdates();
  bool takePending(WorkTimer& timer);
  bool measure(const Run& run, Draft& draft, WorkTimer& timer);

  std::optional<std::size_t> model_;
  std::optional<Run> run_;
  std::vector<CurveSample> samples_;
  std::vector<CurveSample> epochs_;
  std::vector<CurveSample> drift_;
  std::uint64_t nextDrift_ = Goal::endless;
  std::vector<EpochUpdates> epochUpdates_;
  std::uint64_t updatesBeforeEpoch_ = 0;
  std::uint64_t capacity_ = 0;
  Sampling byUpdate_;
  Sampling byEpoch_;
  Sampling byEpochUpdates_;
  std::optional<Draft> pending_;
  std::optional<Draft> marking_;
  std::optional<CurveSample> marked_;
};

}  // namespace perceptron
