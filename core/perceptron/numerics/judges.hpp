#pragma once

// Quick verdicts on training rows, with one judge for each form of row. A judge may leave a row open, as it does every
// tie, and that row's score in full then decides. So no judge changes a result.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "perceptron/numerics/coarse.hpp"
#include "perceptron/numerics/products.hpp"
#include "perceptron/numerics/sparse_rows.hpp"
#include "perceptron/numerics/weight_vector.hpp"

namespace perceptron {

/// One bit a row, for those that are surely beyond the margin, and those that surely fall short of it.
struct Verdicts {
  unsigned beyond;
  unsigned within;
};

[[gnu::always_inline]] inline simd::Ints arePositive(const Target& target, const Four<std::uint32_t>& ids) {
  const std::uint16_t* const classes = target.classes;
  return simd::Ints{classes[ids[0]], classes[ids[1]], classes[ids[2]], classes[ids[3]]} == target.positive;
}

struct DenseJudge {
  static constexpr std::size_t atOnce = 4;

  RowCache* rows;
  std::span<const double> weights;
  Target target;
  Margin margin;

  [[gnu::always_inline]] Verdicts operator()(RowIds ids, std::size_t first) const {
    const Four<std::uint32_t> four = fourFrom(ids, first);
    const simd::Quad labels = simd::toDoubles(~arePositive(target, four) | 1);
    const auto [low, high] = labels * (dots(fourRows(*rows, four), weights) + margin.bias);
    return {.beyond = simd::bitsOf(simd::lowHalves(low > margin.highest, high > margin.highest)),
            .within = simd::bitsOf(simd::lowHalves(low < margin.lowest, high < margin.lowest))};
  }
};

template <class Rows>
class CoarseJudge {
 public:
  static constexpr std::size_t atOnce = 4;

  CoarseJudge(Rows rows, const CoarseWeights& weights, const Target& target, const Margin& margin)
      : rows_(rows),
        weights_(weights.values()),
        target_(target),
        highest_(limitOf(margin.highest, margin.bias, weights.scale(), weights.doubt())),
        lowest_(limitOf(margin.lowest, margin.bias, weights.scale(), -weights.doubt())) {}

  [[gnu::always_inline]] Verdicts operator()(RowIds ids, std::size_t first) const {
    const Four<std::uint32_t> four = fourFrom(ids, first);
    const simd::Ints positive = arePositive(target_, four);
    const simd::Ints products = dots(fourRows(rows_, four), weights_);
    const simd::Ints signedProducts = positive ? products : -products;
    return {.beyond = simd::bitsOf(signedProducts > (positive ? highest_.ofPositive : highest_.ofNegative)),
            .within = simd::bitsOf(signedProducts < (positive ? lowest_.ofPositive : lowest_.ofNegative))};
  }

 private:
  /// On y × the coarse product.
  struct Limit {
    simd::Ints ofPositive;
    simd::Ints ofNegative;
  };

  static Limit limitOf(double margin, double bias, double scale, double doubt) {
    // No product reaches either end of 32 bits, so clamping changes no verdict.
    const auto whole = [&](double limit) {
      return simd::Ints{} +
             static_cast<std::int32_t>(std::clamp<double>((limit * scale) + doubt, INT32_MIN, INT32_MAX));
    };
    return {.ofPositive = whole(margin - bias), .ofNegative = whole(margin + bias)};
  }

  Rows rows_;
  std::span<const std::int16_t> weights_;
  Target target_;
  Limit highest_;
  Limit lowest_;
};

/// Sparse rows differ in length and share no loads, so they are judged one at a time.
struct SparseJudge {
  static constexpr std::size_t atOnce = 1;

  SparseRows* rows;
  std::span<const double> weights;
  /// The running products, if they are kept.
  std::span<const double> known;
  Target target;
  Margin margin;

  [[gnu::always_inline]] Verdicts operator()(RowIds ids, std::size_t index) const {
    const double product = known.empty() ? rows->roughDot(rows->walk(ids, index), weights) : known[ids[index]];
    const double signedScore = target.y(ids[index]) * (product + margin.bias);
    return {.beyond = unsigned{signedScore > margin.highest}, .within = unsigned{signedScore < margin.lowest}};
  }
};

}  // namespace perceptron
