#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/analysis/big_integer.hpp"
#include "perceptron/training/problem.hpp"

namespace perceptron::analysis {

using Vector = std::vector<double>;

[[nodiscard]] double dot(std::span<const double> a, std::span<const double> b);

/// +1 or −1.
[[nodiscard]] int labelOf(const Problem& problem, std::size_t model, std::size_t position);

/// The mean that fills a gap is a fraction, which a run in whole numbers holds exactly and a decimal cannot.
/// For such a run this is what makes every term whole, and otherwise nothing.
[[nodiscard]] std::optional<double> unitOfGaps(const Problem& problem);

/// The same planes separate the rows in each of these, but only the first has the run's R and γ.
enum class Space : std::uint8_t {
  trained,
  /// Not standardised, which keeps whole numbers short.
  unscaled,
  /// Every coordinate about 1 in size, which keeps doubles accurate.
  balanced,
};

/// Training rows as the points z = y (x, 1), in doubles. A plane w separates them if every w·z is above 0.
class SignedRows {
 public:
  SignedRows(const Problem& problem, std::size_t model, std::span<const std::uint32_t> positions, Space space);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] std::size_t model() const { return model_; }
  [[nodiscard]] std::span<const std::uint32_t> positions() const { return positions_; }
  [[nodiscard]] std::size_t dimension() const { return slack_.size(); }
  /// x is (term − centre) × factor.
  [[nodiscard]] const Vector& centres() const { return centres_; }
  [[nodiscard]] const Vector& factors() const { return factors_; }

  [[nodiscard]] Vector at(std::uint32_t position) const;
  [[nodiscard]] double radius() const { return radius_; }
  /// For each coordinate, the most that rounding can move it from its value on paper, a sum's rounding included.
  [[nodiscard]] const Vector& slack() const { return slack_; }
  /// The most that `dot(direction, at(position))` can differ from its value on paper.
  [[nodiscard]] double doubt(const Vector& direction) const;

  [[nodiscard]] Plane inDataUnits(const Vector& direction) const;
  [[nodiscard]] Vector fromDataUnits(const Plane& plane) const;

 private:
  [[nodiscard]] Vector largestSizes() const;
  void balance();

  const Problem& problem_;
  std::size_t model_;
  std::span<const std::uint32_t> positions_;
  Vector centres_;
  Vector factors_;
  Vector slack_;
  double radius_ = 0;
};

/// The same points on paper, where each number is the decimal that it was written as, times `unit()`.
class WholeRows {
 public:
  explicit WholeRows(const SignedRows& rows);

  [[nodiscard]] std::vector<BigInteger> at(std::uint32_t position) const;
  [[nodiscard]] const BigInteger& unit() const { return unit_; }

 private:
  const SignedRows& rows_;
  int decimals_ = 0;
  std::vector<BigInteger> centres_;
  std::vector<BigInteger> factors_;
  BigInteger unit_;
};

}  // namespace perceptron::analysis
