#pragma once

#include <array>

#include "perceptron/text/json.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron {

/// In the order of `Stop`.
inline constexpr std::array stopNames{"running", "converged", "limit", "tolerance", "streak", "diverged"};

/// As the module's `train` gives it. `weights` and `alpha` are left out where they are empty.
[[nodiscard]] Json toJson(const Result& result);

}  // namespace perceptron
