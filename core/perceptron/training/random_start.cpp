#include "perceptron/training/random_start.hpp"

#include <cmath>
#include <vector>

#include "perceptron/data/random.hpp"

namespace perceptron {

namespace {

/// NumPy's `RandomState(seed).normal(0, deviation, count)`, which is Marsaglia's polar method.
std::vector<double> normal(std::uint32_t seed, double deviation, std::size_t count) {
  RandomState random(seed);
  std::vector<double> values;
  while (values.size() < count) {
    const double first = (2 * random.uniform()) - 1;
    const double second = (2 * random.uniform()) - 1;
    const double square = (first * first) + (second * second);
    if (square >= 1 || square == 0) continue;
    const double factor = std::sqrt(-2 * std::log(square) / square);
    values.push_back(deviation * (factor * second));
    values.push_back(deviation * (factor * first));
  }
  values.resize(count);
  return values;
}

}  // namespace

Plane randomStart(const Inputs& inputs) {
  return {.weights = normal(inputs.settings().seed, 0.01, inputs.terms().size())};
}

}  // namespace perceptron
