#pragma once

#include "perceptron/text/json.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron {

/// As the module's `train` gives it. `weights` and `alpha` are left out where they are empty.
[[nodiscard]] Json toJson(const Result& result);

}  // namespace perceptron
