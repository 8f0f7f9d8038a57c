#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "perceptron/numerics/deadline.hpp"
#include "perceptron/training/run.hpp"
#include "web/plot/plane.hpp"

namespace perceptron::web {

/// How the weights of one step do on every row.
struct Evaluation {
  struct OfPart {
    /// The answer's class for each position, or `noClass`.
    std::vector<std::int16_t> predicted;
    /// The positions where that is wrong.
    std::vector<std::uint32_t> wrong;
    /// The positions that the watched model's answer gets wrong. Without one, the same as `wrong`.
    std::vector<std::uint32_t> wrongAsWatched;
    /// With more than two terms, what decides each position's verdict: see `placeOf`.
    std::vector<Spot> places;
  };

  std::uint64_t step = 0;
  std::array<OfPart, 2> parts = {};
  /// The training positions that the current weights get wrong: the watched model's, or all as one classifier.
  std::vector<std::uint32_t> mistakes = {};
  /// The run at that step, so that a picture can draw its line from the weights that were counted.
  std::shared_ptr<const Run> run = nullptr;
  /// The watched model, if it gives a verdict of its own.
  std::optional<std::size_t> model = std::nullopt;

  [[nodiscard]] const OfPart& of(Part part) const { return parts[static_cast<std::size_t>(part)]; }
};

/// Keeps an evaluation up with a moving run. Large data takes several frames, while the last one stays on show.
class Evaluator {
 public:
  explicit Evaluator(std::optional<std::size_t> model) : model_(model) {}

  /// Done when `latest()` is of this step.
  bool follow(const Run& run, Deadline deadline);
  /// Null until the first is complete.
  [[nodiscard]] const Evaluation* latest() const { return latest_ ? &*latest_ : nullptr; }

 private:
  /// False once no row is left.
  bool evaluateSomeRows();

  std::optional<std::size_t> model_;
  Evaluation draft_;
  std::optional<Evaluation> latest_;
};

/// +1 for a row of the model's own class, else −1.
[[nodiscard]] int labelFor(const Problem& problem, std::size_t model, std::size_t position);

/// How many rows can be scored between two looks at the clock.
[[nodiscard]] std::size_t rowsAtOnce(const Run& run);

/// The test rows, or the training rows where there are none.
[[nodiscard]] Part judgedPart(const Problem& problem);

}  // namespace perceptron::web
