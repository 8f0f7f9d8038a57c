#pragma once

#include <cstdio>
#include <cstdlib>

namespace perceptron::fuzz {

/// Stops the fuzzer, which then keeps the input.
inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It does not hold that %s.\n", claim);
  std::abort();
}

}  // namespace perceptron::fuzz
