#pragma once

#include <cstdint>
#include <vector>

namespace perceptron {

/// A whole number of any size, with just what fraction-free elimination needs.
class BigInteger {
 public:
  BigInteger(std::int64_t value = 0);

  /// `value` × 10^decimals, taking `value` as its shortest decimal spelling. See `decimalsOf`.
  [[nodiscard]] static BigInteger fromDecimal(double value, int decimals);

  friend BigInteger operator+(const BigInteger& a, const BigInteger& b) { return sum(a, b, b.negative_); }
  friend BigInteger operator-(const BigInteger& a, const BigInteger& b) { return sum(a, b, !b.negative_); }
  friend BigInteger operator*(const BigInteger& a, const BigInteger& b);
  /// Only for a divisor that leaves no remainder.
  friend BigInteger exactQuotient(BigInteger dividend, BigInteger divisor);
  /// a / b × 2^exponent, to a few units in the last place, however large a and b are.
  friend double ratio(const BigInteger& a, const BigInteger& b, int exponent);

  friend bool operator<(const BigInteger& a, const BigInteger& b) { return (a - b).negative_; }
  bool operator==(const BigInteger&) const = default;

  [[nodiscard]] int sign() const;
  [[nodiscard]] int bitWidth() const;

 private:
  static BigInteger sum(const BigInteger& a, const BigInteger& b, bool bNegative);
  void trim();
  void shiftRight(int bits);
  /// The value ÷ 2^(32 × limbs).
  [[nodiscard]] double fraction() const;

  /// Least significant first, with no zero at the top. Zero is empty and not negative.
  std::vector<std::uint32_t> limbs_;
  bool negative_ = false;
};

/// The digits after the point in the shortest spelling of `value`, or `atLeast` if that is more.
[[nodiscard]] int decimalsOf(double value, int atLeast = 0);

}  // namespace perceptron
