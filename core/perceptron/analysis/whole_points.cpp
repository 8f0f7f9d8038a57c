#include "perceptron/analysis/whole_points.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

#include "perceptron/inputs/each_cell.hpp"

namespace perceptron::analysis {

WholePoints::WholePoints(const Problem& problem, int leastDecimals)
    : problem_(problem),
      decimals_((leastDecimals + degree_ - 1) / degree_),
      fills_(problem.features().size()),
      read_(fills_.size()) {
  const std::size_t rows = problem.rows(Part::training).size();
  SparseRow cells;
  std::vector<std::uint32_t> known(fills_.size(), rows);
  for (std::size_t position = 0; position < rows; ++position) {
    forEachCell(problem, Part::training, position, cells, [&](std::size_t i, double cell) {
      if (std::isnan(cell)) {
        --known[i];
      } else {
        decimals_ = decimalsOf(cell, decimals_);
      }
    });
  }
  std::vector<std::size_t> filled;
  std::vector<std::uint32_t> factors;
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (known[i] == 0 || known[i] == rows) continue;
    filled.push_back(i);
    std::uint32_t lacking = known[i];
    for (const std::uint32_t factor : factors) lacking /= std::gcd(lacking, factor);
    if (lacking > 1) factors.push_back(lacking);
    divisor_ = divisor_ * lacking;
  }
  for (std::size_t position = 0; position < rows && !filled.empty(); ++position) {
    forEachCell(problem, Part::training, position, cells, [&](std::size_t i, double cell) {
      if (known[i] < rows && !std::isnan(cell)) fills_[i] = fills_[i] + BigInteger::fromDecimal(cell, decimals_);
    });
  }
  for (const std::size_t i : filled) fills_[i] = fills_[i] * exactQuotient(divisor_, known[i]);
}

BigInteger WholePoints::term(std::size_t position, std::size_t index) const {
  if (!problem_.makesTerms()) return at(position, index);
  if (!problem_.settings().hidden.empty()) return asTerm(problem_.termsAt(Part::training, position)[index]);
  const Product& factors = problem_.products()[index];
  BigInteger product = whole(1, degree_ - static_cast<int>(factors.size()));
  for (const std::uint32_t feature : factors) product = product * at(position, feature);
  return product;
}

BigInteger WholePoints::at(std::size_t position, std::size_t feature) const {
  if (position != readPosition_) problem_.copyCells(Part::training, position, read_);
  readPosition_ = position;
  return std::isnan(read_[feature]) ? fills_[feature] : whole(read_[feature]);
}

BigInteger WholePoints::whole(double value, int degree) const {
  BigInteger result = BigInteger::fromDecimal(value, decimals_ * degree);
  for (int i = 0; i < degree; ++i) result = result * divisor_;
  return result;
}

std::vector<double> WholePoints::roundedFills() const {
  std::vector<double> rounded;
  for (std::size_t i = 0; i < fills_.size(); ++i) {
    const double fill = ratio(fills_[i], whole(1), 0);
    // The run's own mean where it is as good, since that is the very double of a cell that it equals.
    const double mean = problem_.means()[i];
    const bool asGood = std::abs(mean - fill) <= 4 * std::numeric_limits<double>::epsilon() * std::abs(fill);
    rounded.push_back(asGood ? mean : fill);
  }
  return rounded;
}

}  // namespace perceptron::analysis
