#pragma once

// Most steps need only the sign of a score. Products of 16-bit numbers give that in a quarter of the time and memory,
// and are off by no more than a known doubt. Only a score within that doubt of a decision needs the doubles.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/numerics/row_cache.hpp"
#include "perceptron/numerics/simd.hpp"

namespace perceptron {

/// Rows in whole steps, by id: the dataset's own bytes, or a copy of the training rows that is rounded to 16 bits.
///
/// One step serves all rows, so a row that is a hundred times as long as the rest leaves most signs in doubt. Training
/// is then a little slower than without the copy.
class CoarseRows {
 public:
  struct Shorts {
    const std::int16_t* cells;
    std::size_t stride;

    const std::int16_t* operator[](std::uint32_t id) const { return cells + (id * stride); }
  };

  /// Whether a copy of so many rows of this width saves time, and fits in its budget.
  [[nodiscard]] static bool worthCopying(std::size_t count, std::size_t width);

  CoarseRows(std::vector<const std::uint8_t*> bytes, std::size_t terms, double step);
  /// Copies the ids below `count`.
  CoarseRows(RowCache& rows, std::size_t count, std::size_t terms);

  /// Null for a copy, which has `shorts`.
  [[nodiscard]] const std::uint8_t* const* bytes() const { return bytes_.empty() ? nullptr : bytes_.data(); }
  [[nodiscard]] Shorts shorts() const { return {shorts_.data(), stride_}; }
  /// The cells of a row. A copy's are padded with zeros to a multiple of eight.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  /// What 1 stands for.
  [[nodiscard]] double step() const { return step_; }
  /// In steps, no row is longer than the first, or further than the second from its doubles.
  [[nodiscard]] double longest() const { return longest_; }
  [[nodiscard]] double rounding() const { return rounding_; }

 private:
  /// Returns the length of the longest row. The copy is whole only if that is no more than `length`.
  double fill(RowCache& rows, std::size_t count, std::size_t terms, double length);

  std::vector<const std::uint8_t*> bytes_;
  simd::Buffer<std::int16_t> shorts_;
  std::size_t stride_;
  double step_ = 0;
  double longest_ = 0;
  double rounding_ = 0;
};

/// Weights in 16 bits, whose products with those rows fit 32.
class CoarseWeights {
 public:
  /// It is then ready, unless the sizes are beyond it. `whole` weights against bytes are kept exactly if they fit.
  void round(std::span<const double> weights, const CoarseRows& rows, bool whole);
  /// Adds `factor` times a coarse row. False if it needs rounding afresh.
  [[nodiscard]] bool follow(std::uint32_t id, double factor);
  /// Call it when the weights have changed otherwise.
  void forget() { rows_ = nullptr; }

  [[nodiscard]] bool ready() const { return rows_ != nullptr; }
  [[nodiscard]] bool exact() const { return doubt_ == 0; }
  /// Whether updates have widened the doubt since it was rounded.
  [[nodiscard]] bool blurred() const { return followed_ > 0; }
  [[nodiscard]] const CoarseRows& rows() const { return *rows_; }
  [[nodiscard]] std::span<const std::int16_t> values() const { return {values_.data(), rows_->stride()}; }
  /// A product in doubles, times the first, is within the second of the coarse product.
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double doubt() const { return doubt_; }

 private:
  bool followExactly(const std::uint8_t* row, double factor);
  bool followRoughly(const std::int16_t* row, double factor);
  void findDoubt(double length);

  const CoarseRows* rows_ = nullptr;
  simd::Buffer<std::int16_t> values_;
  double scale_ = 1;
  double doubt_ = 0;
  /// While it is exact: so many more rows can be added before a weight or a product could overflow.
  double room_ = 0;
  /// Otherwise: the values before their last rounding, so that roundings do not add up.
  simd::Buffer<float> unrounded_;
  /// What a step of a row is in steps of the weights, and how many of those they can be from the doubles.
  double rowStep_ = 0;
  double drift_ = 0;
  int followed_ = 0;
};

}  // namespace perceptron
