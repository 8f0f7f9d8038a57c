#pragma once

#include <cstdint>
#include <string>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// The most data values that a script which repeats a run may hold.
inline constexpr std::uint64_t scriptValueLimit = 5'000'000;
/// Of sparse data it spells only the values that are not 0, but NumPy then holds them all.
inline constexpr std::uint64_t sparseScriptValueLimit = 25'000'000;

/// `replayScript` for a rule with the classic update. For any other, and under `joint`, `modelScript`.
[[nodiscard]] std::string numpyScript(const Run& run);

/// Holds the data, trains up to the run's present step, and prints the same weights. Refuses data past the limit.
[[nodiscard]] std::string replayScript(const Run& run);

/// Holds the run's answer, and `predict`.
[[nodiscard]] std::string modelScript(const Run& run);

}  // namespace perceptron
