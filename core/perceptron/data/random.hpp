#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "perceptron/data/twister.hpp"

namespace perceptron {

/// NumPy's `RandomState`, draw for draw. The standard distributions and `std::shuffle` are not NumPy's.
class RandomState {
 public:
  explicit RandomState(std::uint32_t seed) : generator_(seed) {}

  /// `randint(count)`. A count of 1 draws nothing.
  std::uint32_t below(std::uint32_t count) {
    const std::uint32_t highest = count - 1;
    if (highest == 0) return 0;
    const std::uint32_t mask = ~std::uint32_t{0} >> std::countl_zero(highest);
    while (true) {
      const std::uint32_t value = next() & mask;
      if (value <= highest) return value;
    }
  }

  /// `random_sample()`
  double uniform() {
    const std::uint32_t high = next();
    return fraction(high, next());
  }

  /// `random_sample(values.size())`, which is several times as quick as one at a time.
  void fill(std::span<double> values) {
    while (!values.empty()) {
      const std::span<const std::uint32_t> drawn = generator_.upcoming();
      const std::size_t count = std::min(values.size(), drawn.size() / 2);
      for (std::size_t i = 0; i < count; ++i) values[i] = fraction(drawn[2 * i], drawn[(2 * i) + 1]);
      generator_.skip(2 * count);
      // A pair may lie across two batches.
      if (count == 0) values[0] = uniform();
      values = values.subspan(std::max<std::size_t>(count, 1));
    }
  }

  /// `normal(0, deviation, count)`, which is Marsaglia's polar method.
  std::vector<double> normal(double deviation, std::size_t count) {
    std::vector<double> values;
    while (values.size() < count) {
      const double first = (2 * uniform()) - 1;
      const double second = (2 * uniform()) - 1;
      const double square = (first * first) + (second * second);
      if (square >= 1 || square == 0) continue;
      const double factor = std::sqrt(-2 * std::log(square) / square);
      values.push_back(deviation * (factor * second));
      values.push_back(deviation * (factor * first));
    }
    values.resize(count);
    return values;
  }

  void shuffle(std::span<std::uint32_t> items) {
    // As `below` draws, but a rejected value swaps an item with itself: a branch here would often be guessed wrong.
    for (auto last = static_cast<std::uint32_t>(std::max<std::size_t>(items.size(), 1) - 1); last > 0;) {
      const std::uint32_t mask = ~std::uint32_t{0} >> std::countl_zero(last);
      const std::span<const std::uint32_t> drawn = generator_.upcoming();
      std::size_t used = 0;
      for (; used < drawn.size() && last > mask / 2; ++used) {
        const std::uint32_t value = drawn[used] & mask;
        std::swap(items[last], items[std::min(value, last)]);
        last -= value <= last ? 1 : 0;
      }
      generator_.skip(used);
    }
  }

  std::vector<std::uint32_t> permutation(std::size_t count) {
    std::vector<std::uint32_t> items(count);
    for (std::uint32_t i = 0; i < count; ++i) items[i] = i;
    shuffle(items);
    return items;
  }

 private:
  static double fraction(std::uint32_t high, std::uint32_t low) {
    return static_cast<double>((std::int64_t{high >> 5U} << 26U) | (low >> 6U)) * 0x1p-53;
  }

  std::uint32_t next() {
    const std::uint32_t value = generator_.upcoming().front();
    generator_.skip(1);
    return value;
  }

  Twister generator_;
};

}  // namespace perceptron
