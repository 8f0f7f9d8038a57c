#pragma once

// Plain loops over a row, for folders that are compiled for size. Here they are compiled for speed, and they depend on
// nothing. In each, the first argument's length counts, and no two arguments overlap.

#include <cstddef>
#include <span>

namespace perceptron::elementwise {

/// Summed as four interleaved partial sums.
[[nodiscard]] double dot(std::span<const double> a, const double* b);
/// to += factor × from
void addMultiple(std::span<const double> from, double factor, double* to);
/// values ← (values − centres) / divisors
void standardise(std::span<const double> centres, const double* divisors, double* values);
/// sums += ((values − centres) × factors)²
void addSquares(std::span<const double> values, const double* centres, const double* factors, double* sums);
/// values ← cells / unit
template <class Cell>
void divide(std::span<const Cell> cells, double unit, double* values);
/// Starts to bring some memory into the cache. WebAssembly has no instruction for that, so this reads from each line
/// of the first 2 KB. The processor follows a longer row by itself.
[[gnu::always_inline]] inline void touch(const void* memory, std::size_t size) {
  if (size == 0) return;
  constexpr std::size_t line = 64;
  constexpr std::size_t mostLines = 32;
  const auto* const bytes = static_cast<const volatile std::byte*>(memory);
  // Each line has its own instruction. From a loop, the processor would guess at the lines that follow and fetch those
  // too, which doubles the time.
#pragma GCC unroll 32
  for (std::size_t i = 0; i < mostLines; ++i) {
    if (i * line >= size) break;
    [[maybe_unused]] const std::byte first = bytes[i * line];
  }
  [[maybe_unused]] const std::byte last = bytes[size - 1];
}
/// Widens each range to hold its value.
void widen(std::span<const double> values, double* lowest, double* highest);

}  // namespace perceptron::elementwise
