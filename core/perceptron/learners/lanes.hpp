#pragma once

// Vectors of 128 bits, in the notation that GCC and Clang share.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace perceptron::lanes {

using Pair [[gnu::vector_size(16)]] = double;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Shorts [[gnu::vector_size(16)]] = std::int16_t;

template <class Vector = Pair>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof(vector));
  return vector;
}

template <class Vector>
void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof(vector));
}

/// The low 32 bits of each of four 64-bit lanes.
template <class Vector>
Ints lowHalves(Vector first, Vector second) {
  return __builtin_shufflevector(std::bit_cast<Ints>(first), std::bit_cast<Ints>(second), 0, 2, 4, 6);
}

/// Four doubles.
struct Quad {
  Pair first = {};
  Pair second = {};

  Quad operator+(const Quad& other) const { return {first + other.first, second + other.second}; }
  Quad operator+(double term) const { return {first + term, second + term}; }
  Quad operator*(double factor) const { return {first * factor, second * factor}; }
  [[nodiscard]] std::array<double, 4> values() const { return {first[0], first[1], second[0], second[1]}; }
};

// The compiler does not find these four instructions of WebAssembly's by itself.
#ifdef __wasm_simd128__

inline Shorts widen(const std::uint8_t* bytes) { return std::bit_cast<Shorts>(wasm_u16x8_load8x8(bytes)); }
inline Ints pairedProducts(Shorts a, Shorts b) {
  return wasm_i32x4_dot_i16x8(std::bit_cast<v128_t>(a), std::bit_cast<v128_t>(b));
}
inline unsigned bitsOf(Ints truths) { return wasm_i32x4_bitmask(truths); }
inline Quad toDoubles(Ints whole) {
  return {std::bit_cast<Pair>(wasm_f64x2_convert_low_i32x4(whole)),
          std::bit_cast<Pair>(wasm_f64x2_convert_low_i32x4(wasm_i64x2_shuffle(whole, whole, 1, 1)))};
}

#else

inline Shorts widen(const std::uint8_t* bytes) {
  using Bytes [[gnu::vector_size(8)]] = std::uint8_t;
  return __builtin_convertvector(load<Bytes>(bytes), Shorts);
}

/// Four sums of two products each.
inline Ints pairedProducts(Shorts a, Shorts b) {
  const auto x = std::bit_cast<Ints>(a);
  const auto y = std::bit_cast<Ints>(b);
  return (((x << 16) >> 16) * ((y << 16) >> 16)) + ((x >> 16) * (y >> 16));
}

/// One bit a lane, of lanes that are all ones or all zeros.
inline unsigned bitsOf(Ints truths) {
  const Ints bits = truths & Ints{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
}

inline Quad toDoubles(Ints whole) {
  const auto at = [&](int lane) { return static_cast<double>(whole[lane]); };
  return {Pair{at(0), at(1)}, Pair{at(2), at(3)}};
}

#endif

}  // namespace perceptron::lanes
