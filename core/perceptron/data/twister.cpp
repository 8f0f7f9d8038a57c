#include "perceptron/data/twister.hpp"

namespace perceptron {

void Twister::refill() {
  constexpr std::size_t shift = 397;
  const auto twist = [this](std::size_t at, std::size_t after, std::size_t far) {
    const std::uint32_t joined = (state_[at] & 0x80000000U) | (state_[after] & 0x7FFFFFFFU);
    state_[at] = state_[far] ^ (joined >> 1U) ^ ((0U - (joined & 1U)) & 0x9908B0DFU);
  };
  for (std::size_t i = 0; i < size - shift; ++i) twist(i, i + 1, i + shift);
  for (std::size_t i = size - shift; i < size - 1; ++i) twist(i, i + 1, i + shift - size);
  twist(size - 1, 0, shift - 1);
  for (std::size_t i = 0; i < size; ++i) {
    std::uint32_t value = state_[i];
    value ^= value >> 11U;
    value ^= (value << 7U) & 0x9D2C5680U;
    value ^= (value << 15U) & 0xEFC60000U;
    drawn_[i] = value ^ (value >> 18U);
  }
}

}  // namespace perceptron
