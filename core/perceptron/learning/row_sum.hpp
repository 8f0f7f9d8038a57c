#pragma once

#include <string_view>
#include <vector>

#include "perceptron/learning/step_card.hpp"
#include "perceptron/numerics/weight_vector.hpp"

namespace perceptron {

/// What a step under `order: batch` adds up: rows, each times its pull, which is y for the perceptron.
class RowSum {
 public:
  explicit RowSum(Workspace& workspace);

  void add(double pull, const Row& row, bool tooClose);
  /// Whole numbers stay exact up to 2^53.
  void addTo(WeightVector& weights, double rate) const;
  /// Writes the step's card, in which a row's pull has this symbol.
  void explain(StepCard& card, std::string_view pullSymbol) const;

  [[nodiscard]] std::vector<std::uint32_t> positions() const;
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  Workspace* workspace_;
  WeightVector sum_;
  double pulls_ = 0;
  /// Whether it has each training row, which is small enough for checkpoints.
  std::vector<bool> rows_;
  std::size_t count_ = 0;
  std::size_t tooClose_ = 0;
  /// The positions and pulls of as many rows as a card writes out.
  std::vector<std::pair<std::uint32_t, double>> firstRows_;
};

}  // namespace perceptron
