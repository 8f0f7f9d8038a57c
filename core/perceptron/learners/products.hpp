#pragma once

// The innermost loops. Doubles are summed in one fixed order, four interleaved partial sums, so that every build
// rounds alike. Their lengths are multiples of four.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace perceptron {

/// Scores are taken four rows at a time, so that each weight is loaded once for all four.
template <class Value>
using Four = std::array<Value, 4>;

namespace lanes {

using Pair [[gnu::vector_size(16)]] = double;

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof(pair));
  return pair;
}

inline void store(double* to, Pair pair) { std::memcpy(to, &pair, sizeof(pair)); }

struct Sum {
  Pair low = {};
  Pair high = {};

  void add(const double* row, Pair lowFactors, Pair highFactors) {
    low += load(row) * lowFactors;
    high += load(row + 2) * highFactors;
  }

  [[nodiscard]] double total() const {
    const Pair both = low + high;
    return both[0] + both[1];
  }
};

}  // namespace lanes

inline double dot(const double* row, std::span<const double> weights) {
  lanes::Sum sum;
  for (std::size_t i = 0; i < weights.size(); i += 4)
    sum.add(row + i, lanes::load(&weights[i]), lanes::load(&weights[i + 2]));
  return sum.total();
}

inline Four<double> dots(const Four<const double*>& rows, std::span<const double> weights) {
  Four<lanes::Sum> sums;
  for (std::size_t i = 0; i < weights.size(); i += 4) {
    const lanes::Pair low = lanes::load(&weights[i]);
    const lanes::Pair high = lanes::load(&weights[i + 2]);
    for (std::size_t k = 0; k < 4; ++k) sums[k].add(rows[k] + i, low, high);
  }
  return {sums[0].total(), sums[1].total(), sums[2].total(), sums[3].total()};
}

inline double squaredDistance(const double* row, std::span<const double> other) {
  lanes::Sum sum;
  for (std::size_t i = 0; i < other.size(); i += 4) {
    const lanes::Pair low = lanes::load(row + i) - lanes::load(&other[i]);
    const lanes::Pair high = lanes::load(row + i + 2) - lanes::load(&other[i + 2]);
    sum.low += low * low;
    sum.high += high * high;
  }
  return sum.total();
}

/// weights += factor × row
inline void addScaled(std::span<double> weights, double factor, const double* row) {
  for (std::size_t i = 0; i < weights.size(); i += 4) {
    lanes::store(&weights[i], lanes::load(&weights[i]) + (factor * lanes::load(row + i)));
    lanes::store(&weights[i + 2], lanes::load(&weights[i + 2]) + (factor * lanes::load(row + i + 2)));
  }
}

inline Four<std::int64_t> dots(const Four<const std::int64_t*>& rows, std::span<const std::int64_t> weights) {
  Four<std::int64_t> sums{};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    for (std::size_t k = 0; k < 4; ++k) sums[k] += rows[k][i] * weights[i];
  }
  return sums;
}

/// 256 products of a byte and a 16-bit weight cannot overflow 32 bits.
inline constexpr std::size_t byteBlock = 256;

/// The columns from `first` to `last`, which are at most `byteBlock`.
inline Four<std::int32_t> blockDots(const Four<const std::uint8_t*>& rows, const std::int16_t* weights,
                                    std::size_t first, std::size_t last) {
  Four<std::int32_t> sums{};
#ifdef __wasm_simd128__
  // The compiler does not find this instruction by itself, as it does its native twins.
  v128_t a = wasm_i32x4_splat(0);
  v128_t b = a;
  v128_t c = a;
  v128_t d = a;
  for (; first + 8 <= last; first += 8) {
    const v128_t factors = wasm_v128_load(weights + first);
    a = wasm_i32x4_add(a, wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(rows[0] + first), factors));
    b = wasm_i32x4_add(b, wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(rows[1] + first), factors));
    c = wasm_i32x4_add(c, wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(rows[2] + first), factors));
    d = wasm_i32x4_add(d, wasm_i32x4_dot_i16x8(wasm_u16x8_load8x8(rows[3] + first), factors));
  }
  const v128_t ab = wasm_i32x4_add(wasm_i32x4_shuffle(a, b, 0, 4, 1, 5), wasm_i32x4_shuffle(a, b, 2, 6, 3, 7));
  const v128_t cd = wasm_i32x4_add(wasm_i32x4_shuffle(c, d, 0, 4, 1, 5), wasm_i32x4_shuffle(c, d, 2, 6, 3, 7));
  wasm_v128_store(sums.data(), wasm_i32x4_add(wasm_i64x2_shuffle(ab, cd, 0, 2), wasm_i64x2_shuffle(ab, cd, 1, 3)));
#pragma clang loop vectorize(disable) unroll(disable)
#endif
  for (; first < last; ++first) {
    for (std::size_t k = 0; k < 4; ++k) sums[k] += std::int16_t{rows[k][first]} * weights[first];
  }
  return sums;
}

inline Four<std::int64_t> dots(const Four<const std::uint8_t*>& rows, std::span<const std::int16_t> weights) {
  Four<std::int64_t> sums{};
  for (std::size_t first = 0; first < weights.size(); first += byteBlock) {
    const Four<std::int32_t> block =
        blockDots(rows, weights.data(), first, std::min(first + byteBlock, weights.size()));
    for (std::size_t k = 0; k < 4; ++k) sums[k] += block[k];
  }
  return sums;
}

/// The rows at four places from `first` on. Past the end, the last one stands in.
template <class Rows>
auto fourRows(Rows& rows, std::span<const std::uint32_t> places, std::size_t first) {
  const std::size_t last = places.size() - 1;
  return std::array{rows[places[first]], rows[places[std::min(first + 1, last)]],
                    rows[places[std::min(first + 2, last)]], rows[places[std::min(first + 3, last)]]};
}

}  // namespace perceptron
