#pragma once

// The innermost loops. Doubles are summed in one fixed order, so that every build rounds alike: column i goes into
// partial sum i % 4. A zero changes no sum, so a sparse row gives the result of its dense form, bit for bit.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "perceptron/numerics/simd.hpp"

namespace perceptron {

/// A row's terms that are not 0, by rising column.
struct Entries {
  const std::uint16_t* columns = nullptr;
  const double* values = nullptr;
  std::size_t size = 0;
};

// In each of these, the row's length counts.
[[nodiscard]] double dot(std::span<const double> row, std::span<const double> other);
[[nodiscard]] double dot(const Entries& row, std::span<const double> other);
[[nodiscard]] double dot(const Entries& row, const Entries& other);
[[nodiscard]] double squaredDistance(std::span<const double> row, std::span<const double> other);
[[nodiscard]] double squaredDistance(const Entries& row, const Entries& other);
/// weights += factor × row
void addScaled(std::span<double> weights, double factor, std::span<const double> row);
/// weights ← shrink × weights + factor × row
void shrinkAndAdd(std::span<double> weights, double shrink, double factor, std::span<const double> row);

// Dense rows are scored four at a time, so that each weight is loaded once for all four.

template <class Value>
using Four = std::array<Value, 4>;

/// The four ids from `first` on. Past their end, the last one stands in.
[[gnu::always_inline]] inline Four<std::uint32_t> fourFrom(std::span<const std::uint32_t> ids, std::size_t first) {
  if (first + 4 <= ids.size()) [[likely]]
    return {ids[first], ids[first + 1], ids[first + 2], ids[first + 3]};
  const std::size_t last = ids.size() - 1;
  return {ids[first], ids[std::min(first + 1, last)], ids[last], ids[last]};
}

template <class Rows>
[[gnu::always_inline]] inline auto fourRows(Rows& rows, const Four<std::uint32_t>& ids) {
  return std::array{rows[ids[0]], rows[ids[1]], rows[ids[2]], rows[ids[3]]};
}

/// The weights are padded with zeros to a multiple of four, and the rows with any finite numbers.
[[gnu::always_inline]] inline simd::Quad dots(const Four<const double*>& rows, std::span<const double> weights) {
  Four<simd::Quad> sums;
  for (std::size_t i = 0; i < weights.size(); i += 4) {
    const simd::Quad factors = simd::loadQuad(&weights[i]);
    for (std::size_t k = 0; k < 4; ++k) sums[k] = sums[k] + (simd::loadQuad(rows[k] + i) * factors);
  }
  return {simd::totals(sums[0], sums[1]), simd::totals(sums[2], sums[3])};
}

/// Of bytes, or of a multiple of eight 16-bit cells. The caller sees to it that the sums fit 32 bits.
template <class Cell>
[[gnu::always_inline]] inline simd::Ints dots(Four<const Cell*> rows, std::span<const std::int16_t> weights) {
  Four<simd::Ints> sums{};
  const std::int16_t* next = weights.data();
  const auto addEights = [&] [[gnu::always_inline]] (std::size_t columns) {
    for (std::size_t i = 0; i < columns; i += 8) {
      const auto factors = simd::load<simd::Shorts>(next + i);
      for (std::size_t k = 0; k < 4; ++k) sums[k] += simd::pairedProducts(simd::toShorts(rows[k] + i), factors);
    }
    next += columns;
    for (const Cell*& row : rows) row += columns;
  };
  std::size_t left = weights.size();
  for (; left >= 32; left -= 32) addEights(32);
  for (; left >= 8; left -= 8) addEights(8);

  const auto fold = [](simd::Ints a, simd::Ints b) {
    return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
  };
  simd::Ints totals = fold(fold(sums[0], sums[1]), fold(sums[2], sums[3]));
  for (std::size_t i = 0; sizeof(Cell) == 1 && i < left; ++i)
    totals += simd::Ints{rows[0][i], rows[1][i], rows[2][i], rows[3][i]} * std::int32_t{next[i]};
  return totals;
}

}  // namespace perceptron
