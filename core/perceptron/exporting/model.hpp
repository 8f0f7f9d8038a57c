#pragma once

#include "perceptron/text/json.hpp"
#include "perceptron/training/run.hpp"

namespace perceptron {

/// The run's answer at its present step, with all that is needed to predict from it. docs/sharing.md has the fields.
[[nodiscard]] Json modelJson(const Run& run);

/// The same as a file's text.
[[nodiscard]] std::string modelFile(const Run& run);

}  // namespace perceptron
