#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "perceptron/data/dataset.hpp"
#include "perceptron/training/settings.hpp"

namespace perceptron {

enum class Part : std::uint8_t { training, test };

/// The class of a row that gets no prediction.
inline constexpr int noClass = -1;

/// Data and settings, resolved: the classes, features and rows that a run works on. Immutable.
/// A row of a part is named by its position in that part.
class Problem {
 public:
  /// `test` may be null. Refuses bad settings, one class, and values that would overflow.
  Problem(DatasetPtr data, Settings settings, DatasetPtr test = nullptr);

  [[nodiscard]] const Settings& settings() const;
  /// The dataset that a part's rows come from.
  [[nodiscard]] const Dataset& source(Part part) const;
  /// Each position's row in `source(part)`.
  [[nodiscard]] std::span<const std::uint32_t> rows(Part part) const;
  /// Each position's index into `classes()`. A test row of a class that is not trained on has
  /// `classes().size()`, which no prediction equals.
  [[nodiscard]] std::span<const std::uint16_t> labels(Part part) const;

  [[nodiscard]] const std::vector<std::string>& classes() const;
  [[nodiscard]] std::size_t modelCount() const;
  /// The class that is +1 for a model.
  [[nodiscard]] std::size_t positiveClass(std::size_t model) const;

  /// The chosen features. A point has one value for each, in the data's own units.
  [[nodiscard]] const std::vector<std::string>& features() const;
  /// One value of a row's point. A gap reads as the training rows' mean.
  [[nodiscard]] double value(Part part, std::size_t position, std::size_t feature) const;
  [[nodiscard]] std::vector<double> point(Part part, std::size_t position) const;
  /// The training rows' mean of each feature.
  [[nodiscard]] std::span<const double> means() const;
  [[nodiscard]] std::size_t gapCount() const;

  /// What the weights multiply: the features, or under `polynomial` their products.
  [[nodiscard]] const std::vector<std::string>& terms() const;
  [[nodiscard]] std::vector<double> termsOf(std::span<const double> point) const;
  /// Under `scale: standard`, the training rows' mean and deviation of each term; else empty.
  [[nodiscard]] std::span<const double> centres() const;
  [[nodiscard]] std::span<const double> deviations() const;

  /// Whether it is trained in whole numbers, so that a score of 0 on paper is 0 here.
  [[nodiscard]] bool exact() const;
  /// `epochs` × training rows, or 2^53 if that is less.
  [[nodiscard]] std::uint64_t stepLimit() const;
};

using ProblemPtr = std::shared_ptr<const Problem>;

}  // namespace perceptron
