#pragma once

#include <string>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// For a rule with the classic update, it holds the data, trains up to the run's present step, and prints the same
/// weights. It refuses too much data. For any other rule, and under `joint`, it holds the run's answer.
[[nodiscard]] std::string numpyScript(const Run& run);

}  // namespace perceptron
