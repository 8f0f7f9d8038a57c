#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/analysis/whole_points.hpp"
#include "perceptron/training/problem.hpp"

namespace perceptron::analysis {

using Vector = std::vector<double>;

[[nodiscard]] double dot(std::span<const double> a, std::span<const double> b);

/// A fixed bias allows just those planes that have the centre on the side of its sign. So the centre joins the rows
/// at this position, with that sign as its label, and the bias is then treated as free.
inline constexpr std::uint32_t centrePosition = ~std::uint32_t{0};

/// One model's training rows, with what every view of them shares.
struct Subject {
  Subject(const Problem& analysed, std::size_t index);

  /// +1 or −1.
  [[nodiscard]] int label(std::uint32_t position) const;
  /// In the data's own units.
  [[nodiscard]] Vector terms(std::uint32_t position) const;
  /// Those of a training row that are not 0. Only where the terms are the features.
  void copyTerms(std::uint32_t position, SparseRow& row) const;

  const Problem& problem;
  std::size_t model;
  double fixedBias;
  /// Whether planes can miss the centre.
  bool hasBias;
  /// Where the score is the bias alone: the origin, or under `scale` the mean.
  Vector centre;
  Vector fills;
  /// Of all training rows, and under a fixed bias of the centre.
  std::vector<std::uint32_t> positions;
};

/// The same planes separate the rows in each of these, but only the first has the run's R and γ.
enum class Space : std::uint8_t {
  trained,
  /// Not standardised, which keeps whole numbers short.
  unscaled,
  /// Every coordinate about 1 in size, which keeps doubles accurate.
  balanced,
};

/// Training rows as the points z = y (x, x₀), in doubles. A plane w separates them if every w·z is above 0.
class SignedRows {
 public:
  /// Ignored terms read as 0.
  SignedRows(const Subject& subject, std::span<const std::uint32_t> positions, Space space,
             std::span<const std::size_t> ignoredTerms = {});

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] std::span<const std::uint32_t> positions() const { return positions_; }
  [[nodiscard]] std::size_t dimension() const { return slack_.size(); }
  /// x is (term − centre) × factor.
  [[nodiscard]] const Vector& centres() const { return centres_; }
  [[nodiscard]] const Vector& factors() const { return factors_; }
  [[nodiscard]] double x0() const { return x0_; }

  [[nodiscard]] Vector at(std::uint32_t position) const;
  [[nodiscard]] double radius() const { return radius_; }
  /// For each coordinate, the most that rounding can move it from its value on paper, a sum's rounding included.
  [[nodiscard]] const Vector& slack() const { return slack_; }
  /// The most that `dot(direction, at(position))` can differ from its value on paper.
  [[nodiscard]] double doubt(const Vector& direction) const;

  [[nodiscard]] Plane inDataUnits(const Vector& direction) const;
  [[nodiscard]] Vector fromDataUnits(const Plane& plane) const;

 private:
  [[nodiscard]] double coordinate(std::size_t term, double value) const {
    return (value - centres_[term]) * factors_[term];
  }
  [[nodiscard]] Vector largestSizes() const;
  /// Whether the set-up skips the zeros. It has no deadline, since the radius is always reported.
  [[nodiscard]] bool sparse() const;
  [[nodiscard]] std::uint32_t longestSparse(double shrink) const;
  void balance();

  const Subject& subject_;
  std::span<const std::uint32_t> positions_;
  Vector centres_;
  Vector factors_;
  double x0_ = 1;
  Vector slack_;
  double radius_ = 0;
};

/// The same points on paper, where each number is the decimal that it was written as, times `unit()`.
class WholeRows {
 public:
  explicit WholeRows(const SignedRows& rows);

  [[nodiscard]] std::vector<BigInteger> at(std::uint32_t position) const;
  [[nodiscard]] BigInteger at(std::uint32_t position, std::size_t coordinate) const;
  [[nodiscard]] const BigInteger& unit() const { return unit_; }

 private:
  const SignedRows& rows_;
  WholePoints points_;
  std::vector<BigInteger> centres_;
  std::vector<BigInteger> factors_;
  BigInteger unit_;
  BigInteger x0_;
};

}  // namespace perceptron::analysis
