#include "perceptron/analysis/signed_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "perceptron/analysis/findings.hpp"
#include "perceptron/vectors/elementwise.hpp"

namespace perceptron::analysis {

namespace {

int decimalsOfCentres(const SignedRows& rows) {
  int decimals = 0;
  for (const double centre : rows.subject().fixedBias != 0 ? rows.subject().centre : rows.centres())
    decimals = decimalsOf(centre, decimals);
  return decimals;
}

}  // namespace

double dot(std::span<const double> a, std::span<const double> b) { return elementwise::dot(a, b.data()); }

Subject::Subject(const Problem& analysed, std::size_t index)
    : problem(analysed),
      model(index),
      fixedBias(fixedBiasOf(analysed, index)),
      hasBias(analysed.x0() > 0 || fixedBias != 0),
      centre(analysed.centres().begin(), analysed.centres().end()),
      fills(analysed.gapCount() > 0 ? WholePoints(analysed).roundedFills() : Vector()) {
  centre.resize(problem.terms().size());
  for (std::uint32_t i = 0; i < problem.rows(Part::training).size(); ++i) positions.push_back(i);
  if (fixedBias != 0) positions.push_back(centrePosition);
}

int Subject::label(std::uint32_t position) const {
  if (position == centrePosition) return fixedBias > 0 ? 1 : -1;
  return problem.labels(Part::training)[position] == problem.positiveClass(model) ? 1 : -1;
}

Vector Subject::terms(std::uint32_t position) const {
  if (position == centrePosition) return centre;
  if (!problem.settings().hidden.empty()) return problem.termsAt(Part::training, position);
  Vector point;
  // With room for the bias and the corral's own coordinate.
  point.reserve(centre.size() + 2);
  point.resize(problem.features().size());
  problem.copyCells(Part::training, position, point);
  for (std::size_t i = 0; i < fills.size(); ++i) {
    if (std::isnan(point[i])) point[i] = fills[i];
  }
  if (problem.makesTerms()) return problem.termsOf(point);
  return point;
}

void Subject::copyTerms(std::uint32_t position, SparseRow& row) const {
  problem.copyCells(Part::training, position, row);
  for (std::size_t i = 0; !fills.empty() && i < row.size(); ++i) {
    if (std::isnan(row.values[i])) row.values[i] = fills[row.columns[i]];
  }
}

SignedRows::SignedRows(const Subject& subject, std::span<const std::uint32_t> positions, Space space,
                       std::span<const std::size_t> ignoredTerms)
    : subject_(subject),
      positions_(positions),
      centres_(subject.centre.size(), 0),
      factors_(subject.centre.size(), 1),
      slack_(subject.centre.size() + (subject.hasBias ? 1 : 0)) {
  const Problem& problem = subject.problem;
  for (std::size_t term = 0; term < problem.centres().size(); ++term) {
    // Without a bias, the centre is the point that every plane passes through, so it has to stay.
    if (space == Space::trained || !subject.hasBias) centres_[term] = problem.centres()[term];
    if (space == Space::trained) factors_[term] = 1 / problem.deviations()[term];
  }
  if (space == Space::trained) {
    for (double& factor : factors_) factor *= problem.settings().inputScale;
    if (problem.x0() > 0) x0_ = problem.x0();
  }
  if (space == Space::balanced) balance();
  for (const std::size_t term : ignoredTerms) factors_[term] = 0;

  const Vector largest = largestSizes();
  // Lengths are taken near 1, where squares neither overflow nor vanish.
  const int exponent = std::ilogb(std::max(std::ranges::max(largest), std::numeric_limits<double>::min()));
  const double shrink = std::ldexp(1, -exponent);
  const std::optional<std::uint32_t> longest = sparse() ? std::optional(longestSparse(shrink)) : std::nullopt;
  for (const std::uint32_t position : positions) {
    if (longest && position != longest && position != centrePosition) continue;
    Vector z = at(position);
    for (double& value : z) value *= shrink;
    radius_ = std::max(radius_, dot(z, z));
  }
  radius_ = std::ldexp(std::sqrt(radius_), exponent);

  // Twice the roundings in reading a number or a mean, multiplying it into a term, standardising and summing.
  constexpr double epsilon = std::numeric_limits<double>::epsilon();
  const double roundings = ((subject.fills.empty() ? 2.0 : 18.0) * problem.settings().polynomial) + 8;
  for (std::size_t i = 0; i < slack_.size(); ++i) {
    const double offset = i < centres_.size() ? std::abs(centres_[i] * factors_[i]) : 0;
    slack_[i] = epsilon * (((roundings + static_cast<double>(dimension())) * largest[i]) + (roundings * offset));
  }
}

Vector SignedRows::largestSizes() const {
  Vector largest(dimension());
  const auto widen = [&](std::size_t i, double value) { largest[i] = std::max(largest[i], std::abs(value)); };
  std::vector<std::size_t> counts(centres_.size());
  std::size_t sparseRows = 0;
  SparseRow row;
  for (const std::uint32_t position : positions_) {
    if (sparse() && position != centrePosition) {
      subject_.copyTerms(position, row);
      ++sparseRows;
      for (std::size_t i = 0; i < row.size(); ++i) {
        widen(row.columns[i], coordinate(row.columns[i], row.values[i]));
        ++counts[row.columns[i]];
      }
      continue;
    }
    const Vector z = at(position);
    for (std::size_t i = 0; i < z.size(); ++i) widen(i, z[i]);
  }
  for (std::size_t i = 0; i < largest.size(); ++i) {
    if (i == counts.size() || counts[i] < sparseRows) widen(i, i == counts.size() ? x0_ : coordinate(i, 0));
  }
  return largest;
}

bool SignedRows::sparse() const {
  return subject_.problem.source(Part::training).values.sparse() && !subject_.problem.makesTerms();
}

std::uint32_t SignedRows::longestSparse(double shrink) const {
  const auto squareOf = [&](std::size_t term, double value) {
    const double size = coordinate(term, value) * shrink;
    return size * size;
  };
  // Summed in the order of `dot`, so that of two rows that are as long on paper it takes the one that `dot` would.
  const auto laneOf = [whole = dimension() / 4 * 4](std::size_t i) { return i < whole ? i % 4 : 0; };
  std::uint32_t longest = centrePosition;
  double greatest = -HUGE_VAL;
  SparseRow row;
  for (const std::uint32_t position : positions_) {
    if (position == centrePosition) continue;
    subject_.copyTerms(position, row);
    std::array<double, 4> sums{};
    for (std::size_t i = 0; i < row.size(); ++i)
      sums[laneOf(row.columns[i])] += squareOf(row.columns[i], row.values[i]) - squareOf(row.columns[i], 0);
    if (subject_.hasBias) sums[laneOf(centres_.size())] += (x0_ * shrink) * (x0_ * shrink);
    const double beyondZeros = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    if (beyondZeros <= greatest) continue;
    greatest = beyondZeros;
    longest = position;
  }
  return longest;
}

void SignedRows::balance() {
  if (subject_.hasBias) {
    const Vector first = at(positions_.front());
    for (std::size_t i = 0; i < centres_.size(); ++i) centres_[i] = first[i] * first.back();
  }
  const Vector largest = largestSizes();
  for (std::size_t i = 0; i < factors_.size(); ++i) factors_[i] = std::isnormal(largest[i]) ? 1 / largest[i] : 1;
}

Vector SignedRows::at(std::uint32_t position) const {
  Vector z = subject_.terms(position);
  const double label = subject_.label(position);
  for (std::size_t i = 0; i < z.size(); ++i) z[i] = label * coordinate(i, z[i]);
  z.resize(dimension(), label * x0_);
  return z;
}

double SignedRows::doubt(const Vector& direction) const {
  // The second part covers what vanishes below the smallest double.
  double total = std::numeric_limits<double>::min() * std::max(1.0, radius_);
  for (std::size_t i = 0; i < slack_.size(); ++i) total += std::abs(direction[i]) * slack_[i];
  return total;
}

Plane SignedRows::inDataUnits(const Vector& direction) const {
  Plane plane{.weights = factors_, .bias = subject_.hasBias ? direction.back() * x0_ : 0};
  for (std::size_t i = 0; i < factors_.size(); ++i) plane.weights[i] *= direction[i];
  plane.bias -= dot(plane.weights, centres_);
  return plane;
}

Vector SignedRows::fromDataUnits(const Plane& plane) const {
  Vector direction = plane.weights;
  for (std::size_t i = 0; i < factors_.size(); ++i) direction[i] /= factors_[i];
  direction.resize(dimension(), (plane.bias + dot(plane.weights, centres_)) / x0_);
  return direction;
}

WholeRows::WholeRows(const SignedRows& rows) : rows_(rows), points_(rows.subject().problem, decimalsOfCentres(rows)) {
  int factorDecimals = decimalsOf(rows.x0(), 0);
  for (const double factor : rows.factors()) factorDecimals = decimalsOf(factor, factorDecimals);

  for (const double centre : rows.centres()) centres_.push_back(points_.asTerm(centre));
  for (const double factor : rows.factors()) factors_.push_back(BigInteger::fromDecimal(factor, factorDecimals));
  unit_ = points_.asTerm(1) * BigInteger::fromDecimal(1, factorDecimals);
  x0_ = points_.asTerm(1) * BigInteger::fromDecimal(rows.x0(), factorDecimals);
}

BigInteger WholeRows::at(std::uint32_t position, std::size_t coordinate) const {
  const BigInteger label = rows_.subject().label(position);
  if (coordinate == centres_.size()) return x0_ * label;
  const BigInteger term = position == centrePosition ? points_.asTerm(rows_.subject().centre[coordinate])
                                                     : points_.term(position, coordinate);
  return (term - centres_[coordinate]) * factors_[coordinate] * label;
}

std::vector<BigInteger> WholeRows::at(std::uint32_t position) const {
  std::vector<BigInteger> z(rows_.dimension());
  for (std::size_t i = 0; i < z.size(); ++i) z[i] = at(position, i);
  return z;
}

}  // namespace perceptron::analysis
