#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/learning/visit.hpp"
#include "perceptron/models/classifier.hpp"
#include "perceptron/training/problem.hpp"

namespace perceptron {

enum class Stop : std::uint8_t { running, converged, limit, tolerance, streak, diverged };

/// `weights`, `bias`, `updates` and `stop` have one entry a model. Under `joint`, the last two have one in all.
struct Result {
  std::vector<std::string> classes;
  /// Empty if the answer is not flat.
  std::vector<std::vector<double>> weights;
  std::vector<double> bias;
  /// One a training row, if the answer has them.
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
class StepCard;

/// A learner's whole state at one step. A copy is a checkpoint.
/// A run shares caches with its copies, so they all belong to one thread.
class Run {
 public:
  explicit Run(const ProblemPtr& problem);
  Run(const Run& other);
  Run(Run&& other) noexcept;
  Run& operator=(const Run& other);
  Run& operator=(Run&& other) noexcept;
  ~Run();

  /// A new run of the same problem, whose order of rows comes from another seed. It shares what has been set up.
  [[nodiscard]] Run withSeed(std::uint32_t seed) const;

  /// Stops early at the run's end. Refuses to go on if the weights overflow.
  void advance(std::uint64_t steps);

  [[nodiscard]] const Problem& problem() const;
  [[nodiscard]] std::uint64_t step() const;
  [[nodiscard]] bool finished() const;
  [[nodiscard]] Stop stop(std::size_t model) const;
  /// Of one model, or of all together.
  [[nodiscard]] std::uint64_t updates(std::optional<std::size_t> model = std::nullopt) const;
  /// What there is to show of the current models, or of the answers. It is quick.
  [[nodiscard]] const Form& form(Weights which) const;
  [[nodiscard]] ModelPtr model(std::size_t index, Weights which) const;
  /// It has no weights unless that form is flat.
  [[nodiscard]] Plane plane(std::size_t model, Weights which) const;
  /// For a rule that keeps one.
  [[nodiscard]] std::optional<Pocket> pocket(std::size_t model) const;
  /// K of two training rows.
  [[nodiscard]] double gram(std::size_t first, std::size_t second) const;

  /// The models as they are now: all of them, or only one.
  [[nodiscard]] Classifier classifier(Weights which = Weights::answer,
                                      std::optional<std::size_t> model = std::nullopt) const;
  /// The arithmetic of the visit that led to this step.
  [[nodiscard]] StepCard explain(std::size_t model, const Visit& visit) const;

  /// Each model's score of the rows `first` to `first + count` of a part, row by row.
  [[nodiscard]] std::vector<double> scores(Part part, Weights which, std::size_t first, std::size_t count) const;
  /// Each model's score of any point.
  [[nodiscard]] std::vector<double> scores(std::span<const double> point, Weights which) const;

  [[nodiscard]] Result result() const;

  /// For timelines and curves, which drive the loop in smaller pieces than steps.
  [[nodiscard]] Loop& loop() { return *loop_; }
  [[nodiscard]] const Loop& loop() const { return *loop_; }

 private:
  explicit Run(std::unique_ptr<Loop> loop);

  std::unique_ptr<Loop> loop_;
};

/// Trains to the end. `test` may be null.
[[nodiscard]] Result train(DatasetPtr data, const Settings& settings = {}, DatasetPtr test = nullptr);

}  // namespace perceptron
