#pragma once

#include <string_view>

#include "perceptron/data/dataset.hpp"

namespace perceptron::web::blackboard {

/// Points and their classes, as people write them by hand. A line ends at a line break or a semicolon, and is one of:
/// - numbers and then a class: "3, 3, 1"
/// - points in brackets, each with the next class after it: "x₁ = (3, 3)ᵀ, y₁ = +1" or "{((3, 3), 1), ((1, 1), −1)}"
/// - a class and then its points: "positive: (3, 3), (4, 3)"
/// - brackets that end on the class: "[[3, 3, 1], [1, 1, -1]]"
/// - classes that need not have a point: "classes: A, B, C". Either of +1 and −1 alone brings the other.
[[nodiscard]] DatasetPtr typedPoints(std::string_view text);

}  // namespace perceptron::web::blackboard
