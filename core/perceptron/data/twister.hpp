#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace perceptron {

/// MT19937, the stream of `std::mt19937`. This one draws a whole state's worth at a time, in SIMD, since
/// shuffling is much of an epoch's work.
class Twister {
 public:
  explicit Twister(std::uint32_t seed) {
    for (std::uint32_t i = 0; i < size; ++i) {
      state_[i] = seed;
      seed = (1812433253U * (seed ^ (seed >> 30U))) + i + 1;
    }
  }

  /// Hands `wantsMore` one number after another, until it says no.
  template <class Take>
  void drawWhile(Take wantsMore) {
    std::size_t next = next_;
    for (bool more = true; more;) {
      if (next == size) {
        refill();
        next = 0;
      }
      more = wantsMore(drawn_[next++]);
    }
    next_ = next;
  }

 private:
  static constexpr std::size_t size = 624;

  void refill();

  std::array<std::uint32_t, size> state_;
  std::array<std::uint32_t, size> drawn_{};
  std::size_t next_ = size;
};

}  // namespace perceptron
