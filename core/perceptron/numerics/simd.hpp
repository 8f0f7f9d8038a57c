#pragma once

// Vectors of 128 bits, in the notation that GCC and Clang share.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <new>
#include <vector>

namespace perceptron::simd {

using Pair [[gnu::vector_size(16)]] = double;
using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Shorts [[gnu::vector_size(16)]] = std::int16_t;

/// For `std::vector`. WebAssembly's allocator aligns to only 8 bytes, which would split loads between cache lines.
/// New cells are not set to 0.
template <class Cell>
struct Aligned {
  using value_type = Cell;
  static constexpr std::align_val_t line{64};

  static Cell* allocate(std::size_t count) { return static_cast<Cell*>(::operator new(count * sizeof(Cell), line)); }
  static void deallocate(Cell* cells, std::size_t /*count*/) { ::operator delete(cells, line); }
  static void construct(Cell* /*cell*/) {}
  bool operator==(const Aligned&) const = default;
};

template <class Cell>
using Buffer = std::vector<Cell, Aligned<Cell>>;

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
  Quad operator*(const Quad& other) const { return {first * other.first, second * other.second}; }
  [[nodiscard]] std::array<double, 4> values() const { return {first[0], first[1], second[0], second[1]}; }
};

inline Quad loadQuad(const double* from) { return {load(from), load(from + 2)}; }

/// The total of each one's lanes, as (0 + 2) + (1 + 3).
inline Pair totals(const Quad& one, const Quad& other) {
  const Pair a = one.first + one.second;
  const Pair b = other.first + other.second;
  return __builtin_shufflevector(a, b, 0, 2) + __builtin_shufflevector(a, b, 1, 3);
}

inline Shorts toShorts(const std::uint8_t* bytes) {
  using Bytes [[gnu::vector_size(8)]] = std::uint8_t;
  return __builtin_convertvector(load<Bytes>(bytes), Shorts);
}

inline Shorts toShorts(const std::int16_t* shorts) { return load<Shorts>(shorts); }

template <class Cell>
Ints toInts(const Cell* cells) {
  using FourCells [[gnu::vector_size(4 * sizeof(Cell))]] = Cell;
  return __builtin_convertvector(load<FourCells>(cells), Ints);
}

inline Quad toDoubles(Ints whole) {
#ifdef __wasm_simd128__
  // This hides that they may be known to be positive, for which the compiler picks a slower instruction.
  asm("" : "+r"(whole));
#endif
  const auto lowTwo = [](Ints four) {
    return __builtin_convertvector(__builtin_shufflevector(four, four, 0, 1), Pair);
  };
  return {lowTwo(whole), lowTwo(__builtin_shufflevector(whole, whole, 2, 3, 2, 3))};
}

// WebAssembly has one instruction for each of the next three, which the compiler does not find by itself.

/// Four sums of two products each.
inline Ints pairedProducts(Shorts a, Shorts b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  const auto x = std::bit_cast<Ints>(a);
  const auto y = std::bit_cast<Ints>(b);
  return (((x << 16) >> 16) * ((y << 16) >> 16)) + ((x >> 16) * (y >> 16));
#endif
}

/// Of numbers that fit 16 bits.
inline Shorts narrow(Ints first, Ints second) {
#ifdef __wasm_simd128__
  return __builtin_wasm_narrow_s_i16x8_i32x4(first, second);
#else
  return __builtin_shufflevector(std::bit_cast<Shorts>(first), std::bit_cast<Shorts>(second), 0, 2, 4, 6, 8, 10, 12,
                                 14);
#endif
}

/// One bit a lane, of lanes that are all ones or all zeros.
inline unsigned bitsOf(Ints truths) {
#ifdef __wasm_simd128__
  return __builtin_wasm_bitmask_i32x4(truths);
#else
  const Ints bits = truths & Ints{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

}  // namespace perceptron::simd
