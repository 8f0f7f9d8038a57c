#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "perceptron/data/big_integer.hpp"
#include "perceptron/training/problem.hpp"

namespace perceptron::analysis {

/// The training rows' points on paper, times one unit that makes them all whole. A cell is the decimal that it was
/// written as, and a gap is the exact mean of its feature's cells, which may be no decimal at all.
class WholePoints {
 public:
  /// The unit also makes terms with `leastDecimals` decimals whole.
  explicit WholePoints(const Problem& problem, int leastDecimals = 0);

  /// A row's term, times the unit to the power of the highest degree.
  [[nodiscard]] BigInteger term(std::size_t position, std::size_t index) const;
  /// `value` on the same scale.
  [[nodiscard]] BigInteger asTerm(double value) const { return whole(value, degree_); }
  /// What fills each feature's gaps, right to 8 units in the last place however its cells cancel.
  [[nodiscard]] std::vector<double> roundedFills() const;

 private:
  [[nodiscard]] BigInteger at(std::size_t position, std::size_t feature) const;
  /// `value` times the unit to the power of `degree`.
  [[nodiscard]] BigInteger whole(double value, int degree = 1) const;

  const Problem& problem_;
  int degree_ = static_cast<int>(problem_.settings().polynomial);
  int decimals_;
  /// A multiple of every mean's divisor.
  BigInteger divisor_ = 1;
  std::vector<BigInteger> fills_;
  /// The cells of the row that was last asked for.
  mutable std::vector<double> read_;
  mutable std::optional<std::size_t> readPosition_;
};

}  // namespace perceptron::analysis
