#include "perceptron/analysis/signed_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "perceptron/analysis/term_powers.hpp"

namespace perceptron::analysis {

double dot(std::span<const double> a, std::span<const double> b) {
  std::array<double, 4> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= a.size(); i += sums.size()) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += a[i + lane] * b[i + lane];
  }
  for (; i < a.size(); ++i) sums[0] += a[i] * b[i];
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

int labelOf(const Problem& problem, std::size_t model, std::size_t position) {
  return problem.labels(Part::training)[position] == problem.positiveClass(model) ? 1 : -1;
}

std::optional<double> unitOfGaps(const Problem& problem) {
  return problem.exact() && problem.gapCount() > 0 ? std::optional(problem.arithmetic().unit) : std::nullopt;
}

SignedRows::SignedRows(const Problem& problem, std::size_t model, std::span<const std::uint32_t> positions, Space space)
    : problem_(problem),
      model_(model),
      positions_(positions),
      centres_(problem.terms().size(), 0),
      factors_(problem.terms().size(), 1),
      slack_(problem.terms().size() + (problem.settings().fitBias ? 1 : 0)) {
  for (std::size_t term = 0; term < problem.centres().size(); ++term) {
    // Without a bias, the centre is the point that every plane passes through, so it has to stay.
    if (space == Space::trained || !problem.settings().fitBias) centres_[term] = problem.centres()[term];
    if (space == Space::trained) factors_[term] = 1 / problem.deviations()[term];
  }
  if (space == Space::balanced) balance();

  const Vector largest = largestSizes();
  // Lengths are taken near 1, where squares neither overflow nor vanish.
  const int exponent = std::ilogb(std::max(std::ranges::max(largest), std::numeric_limits<double>::min()));
  const double shrink = std::ldexp(1, -exponent);
  for (const std::uint32_t position : positions) {
    Vector z = at(position);
    for (double& value : z) value *= shrink;
    radius_ = std::max(radius_, dot(z, z));
  }
  radius_ = std::ldexp(std::sqrt(radius_), exponent);

  // Twice the roundings in reading a number, multiplying it into a term, standardising and summing.
  constexpr double epsilon = std::numeric_limits<double>::epsilon();
  const double roundings = (2.0 * problem.settings().polynomial) + 8;
  for (std::size_t i = 0; i < slack_.size(); ++i) {
    const double offset = i < centres_.size() ? std::abs(centres_[i] * factors_[i]) : 0;
    slack_[i] = epsilon * (((roundings + static_cast<double>(dimension())) * largest[i]) + (roundings * offset));
  }
}

Vector SignedRows::largestSizes() const {
  Vector largest(dimension());
  for (const std::uint32_t position : positions_) {
    const Vector z = at(position);
    for (std::size_t i = 0; i < z.size(); ++i) largest[i] = std::max(largest[i], std::abs(z[i]));
  }
  return largest;
}

void SignedRows::balance() {
  if (problem_.settings().fitBias) {
    const Vector first = at(positions_.front());
    for (std::size_t i = 0; i < centres_.size(); ++i) centres_[i] = first[i] * first.back();
  }
  const Vector largest = largestSizes();
  for (std::size_t i = 0; i < factors_.size(); ++i) factors_[i] = std::isnormal(largest[i]) ? 1 / largest[i] : 1;
}

Vector SignedRows::at(std::uint32_t position) const {
  Vector z = problem_.point(Part::training, position);
  if (problem_.settings().polynomial > 1) z = problem_.termsOf(z);
  if (const auto unit = unitOfGaps(problem_)) {
    for (double& value : z) value = std::nearbyint(value * *unit) / *unit;
  }
  const double label = labelOf(problem_, model_, position);
  for (std::size_t i = 0; i < z.size(); ++i) z[i] = label * (z[i] - centres_[i]) * factors_[i];
  z.resize(dimension(), label);
  return z;
}

double SignedRows::doubt(const Vector& direction) const {
  // The second part covers what vanishes below the smallest double.
  double total = std::numeric_limits<double>::min() * std::max(1.0, radius_);
  for (std::size_t i = 0; i < slack_.size(); ++i) total += std::abs(direction[i]) * slack_[i];
  return total;
}

Plane SignedRows::inDataUnits(const Vector& direction) const {
  Plane plane{.weights = factors_, .bias = problem_.settings().fitBias ? direction.back() : 0};
  for (std::size_t i = 0; i < factors_.size(); ++i) plane.weights[i] *= direction[i];
  plane.bias -= dot(plane.weights, centres_);
  return plane;
}

Vector SignedRows::fromDataUnits(const Plane& plane) const {
  Vector direction = plane.weights;
  for (std::size_t i = 0; i < factors_.size(); ++i) direction[i] /= factors_[i];
  direction.resize(dimension(), plane.bias + dot(plane.weights, centres_));
  return direction;
}

WholeRows::WholeRows(const SignedRows& rows) : rows_(rows) {
  if (const auto unit = unitOfGaps(rows.problem())) {
    unit_ = std::llround(*unit);
    return;
  }
  for (const std::uint32_t position : rows.positions()) {
    for (const double value : rows.problem().point(Part::training, position)) decimals_ = decimalsOf(value, decimals_);
  }
  const int degree = static_cast<int>(rows.problem().settings().polynomial);
  for (const double centre : rows.centres())
    decimals_ = std::max(decimals_, (decimalsOf(centre) + degree - 1) / degree);
  int factorDecimals = 0;
  for (const double factor : rows.factors()) factorDecimals = decimalsOf(factor, factorDecimals);

  for (const double centre : rows.centres()) centres_.push_back(BigInteger::fromDecimal(centre, decimals_ * degree));
  for (const double factor : rows.factors()) factors_.push_back(BigInteger::fromDecimal(factor, factorDecimals));
  unit_ = BigInteger::fromDecimal(1, (decimals_ * degree) + factorDecimals);
}

std::vector<BigInteger> WholeRows::at(std::uint32_t position) const {
  const Problem& problem = rows_.problem();
  std::vector<BigInteger> z;
  if (const auto unit = unitOfGaps(problem)) {
    for (const double value : rows_.at(position)) z.emplace_back(std::llround(value * *unit));
    return z;
  }
  for (const double value : problem.point(Part::training, position))
    z.push_back(BigInteger::fromDecimal(value, decimals_));

  if (const int degree = static_cast<int>(problem.settings().polynomial); degree > 1) {
    std::vector<BigInteger> terms;
    for (const auto [first, second] : termPowers(problem)) {
      BigInteger term = BigInteger::fromDecimal(1, decimals_ * (degree - first - second));
      for (int i = 0; i < first + second; ++i) term = term * z[i < first ? 0 : 1];
      terms.push_back(std::move(term));
    }
    z = std::move(terms);
  }

  const BigInteger label = labelOf(problem, rows_.model(), position);
  for (std::size_t i = 0; i < z.size(); ++i) z[i] = (z[i] - centres_[i]) * factors_[i] * label;
  z.resize(rows_.dimension(), unit_ * label);
  return z;
}

}  // namespace perceptron::analysis
