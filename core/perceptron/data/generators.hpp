#pragma once

#include "perceptron/data/catalogue.hpp"

/// Two classes, −1 and 1, in the plane. Each takes a recipe whose knobs are all filled in and in range.
/// They use only +, −, × and ÷, which round alike everywhere, so a link shows the same points on any machine.
namespace perceptron::generators {

[[nodiscard]] DatasetPtr blobs(const Recipe& recipe);
[[nodiscard]] DatasetPtr line(const Recipe& recipe);
[[nodiscard]] DatasetPtr semicircles(const Recipe& recipe);
[[nodiscard]] DatasetPtr exclusiveOr(const Recipe& recipe);
[[nodiscard]] DatasetPtr rings(const Recipe& recipe);

}  // namespace perceptron::generators
