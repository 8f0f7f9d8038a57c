#include "perceptron/training/named_start.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/data/random.hpp"
#include "perceptron/numerics/least_squares.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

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

std::vector<Plane> leastSquaresStart(const Inputs& inputs) {
  // A start is found before the first step, where no deadline can cut it.
  constexpr std::uint64_t mostWork = 10'000'000'000;
  const std::uint64_t rows = inputs.rows(Part::training).size();
  const std::uint64_t terms = inputs.terms().size();
  if (rows * terms * std::min(rows, terms) > mostWork)
    throw Error(
        "limit",
        msg("{0} rows of {1} features are too many to start from least squares. Run the least-squares learner, and start from its weights.",
            grouped(rows), grouped(terms)));
  LeastSquares solver(inputs);
  WorkTimer unlimited;
  solver.solve(unlimited);
  return solver.planes();
}

}  // namespace

std::vector<Plane> namedStart(const Inputs& inputs) {
  const Settings& settings = inputs.settings();
  if (settings.start == Start::zeros) return {};
  if (settings.start == Start::leastSquares) return leastSquaresStart(inputs);
  return {{.weights = normal(settings.seed, 0.01, inputs.terms().size())}};
}

}  // namespace perceptron
