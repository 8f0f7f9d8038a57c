#pragma once

// The innermost loops. Doubles are summed in one fixed order, four interleaved partial sums, so that every build
// rounds alike; their rows' lengths are multiples of four. Scores are taken four rows at a time, so that each weight
// is loaded once for all four.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "perceptron/learners/lanes.hpp"
#include "perceptron/learners/workspace.hpp"

namespace perceptron {

template <class Value>
using Four = std::array<Value, 4>;

/// Places, four at a time. Past their end, the last one stands in.
class Fours {
 public:
  explicit Fours(std::span<const std::uint32_t> places) : places_(places) {}

  [[gnu::always_inline]] const std::uint32_t* from(std::size_t first) {
    if (first + 4 <= places_.size()) [[likely]]
      return &places_[first];
    for (std::size_t k = 0; k < 4; ++k) tail_[k] = places_[std::min(first + k, places_.size() - 1)];
    return tail_.data();
  }

 private:
  std::span<const std::uint32_t> places_;
  Four<std::uint32_t> tail_;
};

template <class Rows>
[[gnu::always_inline]] inline auto fourRows(Rows& rows, const std::uint32_t* places) {
  return std::array{rows[places[0]], rows[places[1]], rows[places[2]], rows[places[3]]};
}

/// Writes as many of four values as there is room for.
inline void copyFour(const lanes::Quad& quad, std::span<double> to) {
  const Four<double> values = quad.values();
  for (std::size_t k = 0; k < 4 && k < to.size(); ++k) to[k] = values[k];
}

struct PartialSums {
  lanes::Pair low = {};
  lanes::Pair high = {};

  void add(const double* row, lanes::Pair lowFactors, lanes::Pair highFactors) {
    low += lanes::load(row) * lowFactors;
    high += lanes::load(row + 2) * highFactors;
  }

  /// This one's total and another's.
  [[nodiscard]] lanes::Pair totals(const PartialSums& other) const {
    const lanes::Pair a = low + high;
    const lanes::Pair b = other.low + other.high;
    return __builtin_shufflevector(a, b, 0, 2) + __builtin_shufflevector(a, b, 1, 3);
  }
};

inline double dot(const double* row, std::span<const double> weights) {
  PartialSums sums;
  for (std::size_t i = 0; i < weights.size(); i += 4)
    sums.add(row + i, lanes::load(&weights[i]), lanes::load(&weights[i + 2]));
  return sums.totals(sums)[0];
}

[[gnu::always_inline]] inline lanes::Quad dots(const Four<const double*>& rows, std::span<const double> weights) {
  Four<PartialSums> sums;
  for (std::size_t i = 0; i < weights.size(); i += 4) {
    const lanes::Pair low = lanes::load(&weights[i]);
    const lanes::Pair high = lanes::load(&weights[i + 2]);
    for (std::size_t k = 0; k < 4; ++k) sums[k].add(rows[k] + i, low, high);
  }
  return {sums[0].totals(sums[1]), sums[2].totals(sums[3])};
}

inline double squaredDistance(const double* row, std::span<const double> other) {
  PartialSums sums;
  for (std::size_t i = 0; i < other.size(); i += 4) {
    const lanes::Pair low = lanes::load(row + i) - lanes::load(&other[i]);
    const lanes::Pair high = lanes::load(row + i + 2) - lanes::load(&other[i + 2]);
    sums.low += low * low;
    sums.high += high * high;
  }
  return sums.totals(sums)[0];
}

/// weights += factor × row
inline void addScaled(std::span<double> weights, double factor, const double* row) {
  for (std::size_t i = 0; i < weights.size(); i += 4) {
    lanes::store(&weights[i], lanes::load(&weights[i]) + (factor * lanes::load(row + i)));
    lanes::store(&weights[i + 2], lanes::load(&weights[i + 2]) + (factor * lanes::load(row + i + 2)));
  }
}

/// 256 products of a byte and a 16-bit weight cannot overflow 32 bits.
inline constexpr std::size_t byteBlock = 256;

/// The total of each one's lanes.
[[gnu::always_inline]] inline lanes::Ints totalsOf(const Four<lanes::Ints>& sums) {
  const auto fold = [](lanes::Ints a, lanes::Ints b) {
    return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
  };
  return fold(fold(sums[0], sums[1]), fold(sums[2], sums[3]));
}

/// With no loop and no widening, which would be much of the time of so short a row.
[[gnu::always_inline]] inline lanes::Ints pictureSums(const SmallPicture* pictures, const std::uint32_t* places,
                                                      const std::int16_t* weights) {
  const Four<const SmallPicture*> rows{pictures + places[0], pictures + places[1], pictures + places[2],
                                       pictures + places[3]};
  Four<lanes::Ints> sums{};
#pragma GCC unroll 8
  for (std::size_t i = 0; i < SmallPicture::size; i += 8) {
    const auto factors = lanes::load<lanes::Shorts>(weights + i);
    for (std::size_t k = 0; k < 4; ++k)
      sums[k] += lanes::pairedProducts(lanes::load<lanes::Shorts>(rows[k]->pixels.data() + i), factors);
  }
  return totalsOf(sums);
}

/// Of at most `byteBlock` columns.
[[gnu::always_inline]] inline lanes::Ints blockSums(Four<const std::uint8_t*> rows,
                                                    std::span<const std::int16_t> block) {
  Four<lanes::Ints> sums{};
  const std::int16_t* weights = block.data();
  const auto addEight = [&](std::size_t offset) {
    const auto factors = lanes::load<lanes::Shorts>(weights + offset);
    for (std::size_t k = 0; k < 4; ++k) sums[k] += lanes::pairedProducts(lanes::widen(rows[k] + offset), factors);
  };
  const auto moveOn = [&](std::size_t columns) {
    weights += columns;
    for (const std::uint8_t*& row : rows) row += columns;
  };
  std::size_t left = block.size();
  for (; left >= 32; left -= 32) {
    addEight(0);
    addEight(8);
    addEight(16);
    addEight(24);
    moveOn(32);
  }
  for (; left >= 8; left -= 8) {
    addEight(0);
    moveOn(8);
  }
  lanes::Ints totals = totalsOf(sums);
  for (std::size_t i = 0; i < left; ++i)
    totals += lanes::Ints{rows[0][i], rows[1][i], rows[2][i], rows[3][i]} * std::int32_t{weights[i]};
  return totals;
}

[[nodiscard]] lanes::Quad longDots(const std::uint8_t* const* rows, const std::uint32_t* places,
                                   std::span<const std::int16_t> weights);

/// Exact: 65,536 columns add up to less than 2^53.
[[gnu::always_inline]] inline lanes::Quad dots(const std::uint8_t* const* rows, const std::uint32_t* places,
                                               std::span<const std::int16_t> weights) {
  return weights.size() <= byteBlock ? lanes::toDoubles(blockSums(fourRows(rows, places), weights))
                                     : longDots(rows, places, weights);
}

}  // namespace perceptron
