#pragma once

#include "perceptron/inputs/inputs.hpp"

namespace perceptron {

/// What `initial: random` stands for in all models, on the inputs as a learner sees them.
[[nodiscard]] Plane randomStart(const Inputs& inputs);

}  // namespace perceptron
