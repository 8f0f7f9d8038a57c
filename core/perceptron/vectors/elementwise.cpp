#include "perceptron/vectors/elementwise.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace perceptron::elementwise {

double dot(std::span<const double> a, const double* b) {
  std::array<double, 4> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= a.size(); i += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  for (; i < a.size(); ++i) sums[0] += a[i] * b[i];
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void addMultiple(std::span<const double> from, double factor, double* __restrict to) {
  for (std::size_t i = 0; i < from.size(); ++i) to[i] += factor * from[i];
}

void standardise(std::span<const double> centres, const double* divisors, double* __restrict values) {
  for (std::size_t i = 0; i < centres.size(); ++i) values[i] = (values[i] - centres[i]) / divisors[i];
}

void addSquares(std::span<const double> values, const double* centres, const double* factors, double* __restrict sums) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double offset = (values[i] - centres[i]) * factors[i];
    sums[i] += offset * offset;
  }
}

template <class Cell>
void divide(std::span<const Cell> cells, double unit, double* __restrict values) {
  if (unit == 1) {
    for (std::size_t i = 0; i < cells.size(); ++i) values[i] = static_cast<double>(cells[i]);
  } else {
    for (std::size_t i = 0; i < cells.size(); ++i) values[i] = static_cast<double>(cells[i]) / unit;
  }
}

template void divide(std::span<const std::uint8_t>, double, double*);
template void divide(std::span<const std::int8_t>, double, double*);
template void divide(std::span<const std::int16_t>, double, double*);
template void divide(std::span<const std::int32_t>, double, double*);
template void divide(std::span<const std::int64_t>, double, double*);

void widen(std::span<const double> values, double* __restrict lowest, double* __restrict highest) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    lowest[i] = std::min(lowest[i], values[i]);
    highest[i] = std::max(highest[i], values[i]);
  }
}

}  // namespace perceptron::elementwise
