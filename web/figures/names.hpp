#pragma once

#include <string>

#include "perceptron/training/problem.hpp"

namespace perceptron::web {

/// A class by its index, "none" for no prediction, and "other" for a test class that is not trained on.
[[nodiscard]] std::string nameOfClass(const Problem& problem, int label);

/// "8 against the rest", or for two classes "versicolor against setosa".
[[nodiscard]] std::string nameOfModel(const Problem& problem, std::size_t model);

/// What a learner's result is called: the pocket, the mean, or the weights.
[[nodiscard]] std::string nameOfAnswer(Algorithm algorithm);

}  // namespace perceptron::web
