#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/training/problem.hpp"

namespace perceptron {

enum class Stop : std::uint8_t { running, converged, limit, tolerance };

/// `current` is what the rule updates. `answer` is the result: the pocket, the mean, or the same.
enum class Weights : std::uint8_t { current, answer };

/// What one model did in one step, with the numbers that its rule used.
struct Visit {
  std::uint64_t step = 0;
  /// Among the training rows.
  std::size_t position = 0;
  /// +1 or −1.
  int label = 0;
  /// Before the step. Exactly 0 where it is 0 on paper.
  double score = 0;
  bool mistake = false;
  bool updated = false;
  /// The model's updates so far, this one included.
  std::uint64_t updates = 0;
  /// The current weights. For a kernel that is not linear, only the bias.
  Plane before;
  Plane after;
  /// η, τ or h.
  double stepSize = 0;
  /// What the weights are multiplied by first, for `sgd`, `asgd` and `sag`.
  double shrink = 1;
  /// ℓ and ‖x‖² for the learners that use them, and the model's probability for `sag`.
  double hinge = 0;
  double squaredNorm = 0;
  double probability = 0;
  /// Whether the pocket took the new weights.
  bool pocketed = false;
};

struct Pocket {
  std::size_t errors = 0;
  /// The step at which it took its weights.
  std::uint64_t step = 0;
};

/// `weights`, `bias`, `updates` and `stop` have one entry a model.
struct Result {
  std::vector<std::string> classes;
  /// Empty for a kernel that is not linear.
  std::vector<std::vector<double>> weights;
  std::vector<double> bias;
  /// The kernel perceptron's α, one a training row. Empty for other learners.
  std::vector<std::vector<double>> alpha;
  std::vector<std::uint64_t> updates;
  std::vector<Stop> stop;
  std::uint64_t steps = 0;
  std::size_t trainErrors = 0;
  std::size_t testErrors = 0;
  std::vector<std::uint32_t> misclassified;

  bool operator==(const Result&) const = default;
};

class Loop;

/// A learner's whole state at one step. A copy is a checkpoint.
/// A run shares caches with its copies, so they all belong to one thread.
class Run {
 public:
  explicit Run(ProblemPtr problem);
  Run(const Run& other);
  Run(Run&& other) noexcept;
  Run& operator=(const Run& other);
  Run& operator=(Run&& other) noexcept;
  ~Run();

  /// Stops early at the run's end. Refuses to go on if the weights overflow, as `pa2`'s can.
  void advance(std::uint64_t steps);

  [[nodiscard]] const Problem& problem() const;
  [[nodiscard]] std::uint64_t step() const;
  [[nodiscard]] bool finished() const;
  [[nodiscard]] Stop stop(std::size_t model) const;
  /// Of one model, or of all together.
  [[nodiscard]] std::uint64_t updates(std::optional<std::size_t> model = std::nullopt) const;
  /// False for a kernel that is not linear, whose planes then have no weights.
  [[nodiscard]] bool linear() const;
  [[nodiscard]] Plane plane(std::size_t model, Weights which) const;
  /// For `pocket` and `threshold`.
  [[nodiscard]] std::optional<Pocket> pocket(std::size_t model) const;
  /// For `kernel`: one a training row.
  [[nodiscard]] std::vector<double> alpha(std::size_t model) const;
  /// For `kernel`: K of two training rows.
  [[nodiscard]] double gram(std::size_t first, std::size_t second) const;

  /// Each model's score of the rows `first` to `first + count` of a part, row by row.
  /// A score that is 0 on paper is 0, and draws on paper are equal.
  [[nodiscard]] std::vector<double> scores(Part part, Weights which, std::size_t first, std::size_t count) const;
  /// Each model's score of any point.
  [[nodiscard]] std::vector<double> scores(std::span<const double> point, Weights which) const;

  [[nodiscard]] Result result() const;

  /// For timelines and curves, which drive the loop in smaller pieces than steps.
  [[nodiscard]] Loop& loop() { return *loop_; }
  [[nodiscard]] const Loop& loop() const { return *loop_; }

 private:
  std::unique_ptr<Loop> loop_;
};

/// +1 or −1, or 0 for a score of zero where a tie is a mistake for both classes.
[[nodiscard]] int side(double score, Tie tie);

/// The class that one row's scores stand for, or `noClass`.
[[nodiscard]] int predict(std::span<const double> scores, const Settings& settings);

/// Trains to the end. `test` may be null.
[[nodiscard]] Result train(DatasetPtr data, const Settings& settings = {}, DatasetPtr test = nullptr);

}  // namespace perceptron
