#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "perceptron/analysis/corral.hpp"

namespace perceptron::analysis {

namespace {

using WholeVector = std::vector<BigInteger>;

BigInteger wholeDot(const WholeVector& a, const WholeVector& b) {
  BigInteger total;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i].sign() != 0 && b[i].sign() != 0) total = total + (a[i] * b[i]);
  }
  return total;
}

/// Keeps the determinant and the adjugate of G, where Gᵢⱼ = zᵢ·zⱼ + 1. Sylvester's identity updates both as rows
/// come and go, with divisions that leave no remainder.
class ExactCorral {
 public:
  [[nodiscard]] const std::vector<std::uint32_t>& positions() const { return positions_; }

  /// Refuses a row that depends on the others.
  bool add(std::uint32_t position, WholeVector z) {
    WholeVector border;
    for (const WholeVector& member : members_) border.push_back(wholeDot(member, z) + 1);
    WholeVector solved;
    for (const WholeVector& row : adjugate_) solved.push_back(wholeDot(row, border));
    BigInteger determinant = ((wholeDot(z, z) + 1) * determinant_) - wholeDot(border, solved);
    if (determinant.sign() == 0) return false;

    WholeVector negated;
    for (const BigInteger& value : solved) negated.push_back(0 - value);
    pivot(determinant, solved, negated);
    for (std::size_t i = 0; i < negated.size(); ++i) adjugate_[i].push_back(negated[i]);
    negated.push_back(std::exchange(determinant_, std::move(determinant)));
    adjugate_.push_back(std::move(negated));
    members_.push_back(std::move(z));
    positions_.push_back(position);
    return true;
  }

  void remove(std::size_t index) {
    const auto drop = [index](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)); };
    WholeVector leaving = std::move(adjugate_[index]);
    BigInteger determinant = std::move(leaving[index]);
    drop(leaving);
    drop(adjugate_);
    for (WholeVector& row : adjugate_) drop(row);
    drop(members_);
    drop(positions_);
    pivot(determinant, leaving, leaving);
    determinant_ = std::move(determinant);
  }

  /// G⁻¹ 1, times the determinant.
  [[nodiscard]] WholeVector affineWeights() const {
    WholeVector weights(adjugate_.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
      for (const BigInteger& value : adjugate_[i]) weights[i] = weights[i] + value;
    }
    return weights;
  }

  [[nodiscard]] WholeVector combination(const WholeVector& weights) const {
    WholeVector point(members_.front().size());
    for (std::size_t i = 0; i < members_.size(); ++i) {
      for (std::size_t j = 0; j < point.size(); ++j) point[j] = point[j] + (members_[i][j] * weights[i]);
    }
    return point;
  }

 private:
  void pivot(const BigInteger& determinant, const WholeVector& left, const WholeVector& right) {
    for (std::size_t i = 0; i < left.size(); ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        adjugate_[i][j] = exactQuotient((determinant * adjugate_[i][j]) - (left[i] * right[j]), determinant_);
        adjugate_[j][i] = adjugate_[i][j];
      }
    }
  }

  std::vector<std::uint32_t> positions_;
  std::vector<WholeVector> members_;
  std::vector<WholeVector> adjugate_;
  BigInteger determinant_ = 1;
};

/// The plane through the corral: `normal`·z = `level` on paper, and the same in doubles at length 1.
struct CorralPlane {
  WholeVector normal;
  BigInteger level;
  Vector direction;
  double margin = 0;

  CorralPlane(WholeVector point, BigInteger pointLevel, const BigInteger& unit)
      : normal(std::move(point)), level(std::move(pointLevel)) {
    int width = 0;
    for (const BigInteger& value : normal) width = std::max(width, value.bitWidth());
    for (const BigInteger& value : normal) direction.push_back(ratio(value, 1, -width));
    const double length = std::sqrt(dot(direction, direction));
    for (double& value : direction) value /= length;
    margin = ratio(level, unit, -width) / length;
  }
};

/// A row on the origin's side of the plane, about the furthest. Doubles rule out most rows first.
std::optional<std::uint32_t> rowBehind(const CorralPlane& plane, const SignedRows& rows, const WholeRows& whole,
                                       Deadline deadline) {
  const double surelyBeyond = plane.margin + (4 * rows.doubt(plane.direction));
  std::vector<std::pair<double, std::uint32_t>> suspects;
  for (const std::uint32_t position : rows.positions()) {
    const double score = dot(plane.direction, rows.at(position));
    if (score <= surelyBeyond) suspects.emplace_back(score, position);
  }
  std::ranges::sort(suspects);
  for (const auto& suspect : suspects) {
    if (deadline.passed()) break;
    if (wholeDot(whole.at(suspect.second), plane.normal) < plane.level) return suspect.second;
  }
  return std::nullopt;
}

NearestPoint roundedOff(const ExactCorral& corral, const WholeVector& weights) {
  BigInteger total;
  for (const BigInteger& weight : weights) total = total + weight;
  NearestPoint point{.positions = corral.positions()};
  for (const BigInteger& weight : weights) point.weights.push_back(ratio(weight, total, 0));
  return point;
}

}  // namespace

std::optional<NearestPoint> nearestExact(const SignedRows& rows, std::span<const std::uint32_t> guess,
                                         Deadline deadline) {
  if (deadline.passed()) return std::nullopt;
  const WholeRows whole(rows);
  ExactCorral corral;
  for (const std::uint32_t position : guess.empty() ? rows.positions().first(1) : guess) {
    if (deadline.passed()) return std::nullopt;
    corral.add(position, whole.at(position));
  }

  WholeVector weights(corral.positions().size(), 1);
  while (settle(corral, weights, deadline)) {
    NearestPoint point = roundedOff(corral, weights);
    WholeVector normal = corral.combination(weights);
    BigInteger level = wholeDot(normal, whole.at(corral.positions().front()));
    point.origin = level.sign() == 0;
    if (point.origin) return point;

    const CorralPlane plane(std::move(normal), std::move(level), whole.unit());
    if (const auto position = rowBehind(plane, rows, whole, deadline)) {
      corral.add(*position, whole.at(*position));
      weights.emplace_back(0);
    } else if (!deadline.passed()) {
      const auto roundings = static_cast<double>(rows.dimension() + 8);
      point.direction = plane.direction;
      point.margin = plane.margin * (1 - (roundings * std::numeric_limits<double>::epsilon()));
      point.widest = true;
      return point;
    }
  }
  return std::nullopt;
}

}  // namespace perceptron::analysis
