#include "perceptron/inputs/sparse_sums.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace perceptron {

double addRepeatedly(double sum, double term, std::uint64_t count) {
  constexpr unsigned fractionBits = 52;
  const auto bitsOf = [](double value) { return std::bit_cast<std::uint64_t>(value); };
  // Between two powers of two, doubles are evenly spaced and their bits count up. One addition there settles how a
  // tie rounds, and each later one then moves the bits by the same step.
  for (; count >= 2; count -= 2) {
    const std::uint64_t start = bitsOf(sum);
    const std::uint64_t first = bitsOf(sum += term);
    const std::uint64_t second = bitsOf(sum += term);
    if (start >> fractionBits != second >> fractionBits) continue;
    if (second == first) return sum;
    const std::uint64_t step = second - first;
    const std::uint64_t room = (((second >> fractionBits) + 1) << fractionBits) - 1 - second;
    std::uint64_t jumps = count - 2;
    if (std::bit_width(jumps) + std::bit_width(step) > 64 || jumps * step > room) jumps = std::min(jumps, room / step);
    sum = std::bit_cast<double>(second + (jumps * step));
    count -= jumps;
  }
  return count == 1 ? sum + term : sum;
}

void addSparseValues(const Inputs& inputs, double factor, std::span<double> sums, std::span<double> lowest,
                     std::span<double> highest) {
  const std::size_t rows = inputs.rows(Part::training).size();
  std::vector<std::size_t> counts(sums.size());
  const auto add = [&](std::size_t feature, double value) {
    sums[feature] += value * factor;
    lowest[feature] = std::min(lowest[feature], value);
    highest[feature] = std::max(highest[feature], value);
    ++counts[feature];
  };
  SparseRow row;
  for (std::size_t position = 0; position < rows; ++position) {
    inputs.copyPoint(Part::training, position, row);
    for (std::size_t i = 0; i < row.size(); ++i) add(row.columns[i], row.values[i]);
  }
  for (std::size_t feature = 0; feature < sums.size(); ++feature) {
    if (counts[feature] < rows) add(feature, 0);
  }
}

void addSparseSquares(const Inputs& inputs, std::span<const double> centres, std::span<const double> factors,
                      std::span<double> sums) {
  const std::size_t rows = inputs.rows(Part::training).size();
  const auto squareOf = [&](std::size_t feature, double value) {
    const double offset = (value - centres[feature]) * factors[feature];
    return offset * offset;
  };
  // For each feature, the first row that is not in its sum yet.
  std::vector<std::size_t> next(sums.size());
  const auto sumBefore = [&](std::size_t feature, std::size_t position) {
    return addRepeatedly(sums[feature], squareOf(feature, 0), position - next[feature]);
  };
  SparseRow row;
  for (std::size_t position = 0; position < rows; ++position) {
    inputs.copyPoint(Part::training, position, row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t feature = row.columns[i];
      sums[feature] = sumBefore(feature, position) + squareOf(feature, row.values[i]);
      next[feature] = position + 1;
    }
  }
  for (std::size_t feature = 0; feature < sums.size(); ++feature) sums[feature] = sumBefore(feature, rows);
}

std::vector<double> roughStandardSquares(const Inputs& inputs, Part part) {
  if (inputs.centres().empty() || !inputs.source(part).values.sparse() || inputs.makesTerms()) return {};
  const auto squareOf = [&](std::size_t feature, double value) {
    const double term =
        (value - inputs.centres()[feature]) / inputs.deviations()[feature] * inputs.settings().inputScale;
    return term * term;
  };
  double ofZeros = 0;
  for (std::size_t feature = 0; feature < inputs.features().size(); ++feature) ofZeros += squareOf(feature, 0);
  std::vector<double> squares;
  SparseRow row;
  for (std::size_t position = 0; position < inputs.rows(part).size(); ++position) {
    inputs.copyPoint(part, position, row);
    double square = ofZeros;
    for (std::size_t i = 0; i < row.size(); ++i)
      square += squareOf(row.columns[i], row.values[i]) - squareOf(row.columns[i], 0);
    squares.push_back(std::isnan(square) ? HUGE_VAL : square);
  }
  return squares;
}

}  // namespace perceptron
