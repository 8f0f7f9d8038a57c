#include "perceptron/data/big_integer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <optional>
#include <ranges>

#include "perceptron/data/matrix.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

namespace {

constexpr int limbBits = 32;
constexpr int safeDigits = 15;

/// The quick way for a value of few digits, which most are.
std::optional<std::int64_t> shortWhole(double value, int decimals) {
  if (decimals > safeDigits) return std::nullopt;
  const double unit = powerOfTen(decimals);
  const double whole = std::nearbyint(value * unit);
  if (std::abs(whole) >= 1e15 || whole / unit != value) return std::nullopt;
  return static_cast<std::int64_t>(whole);
}

}  // namespace

int decimalsOf(double value, int atLeast) {
  // No double needs more than 17 digits.
  if (atLeast > safeDigits && std::abs(value) * powerOfTen(std::min(atLeast - 16, 22)) > 1) return atLeast;
  return shortWhole(value, atLeast) ? atLeast : std::max(atLeast, -shortestDecimal(value).exponent);
}

BigInteger::BigInteger(std::int64_t value) : negative_(value < 0) {
  const auto bits = static_cast<std::uint64_t>(value);
  for (std::uint64_t rest = negative_ ? 0 - bits : bits; rest != 0; rest >>= limbBits)
    limbs_.push_back(static_cast<std::uint32_t>(rest));
}

BigInteger BigInteger::fromDecimal(double value, int decimals) {
  if (const auto whole = shortWhole(value, decimals)) return *whole;
  const Decimal decimal = shortestDecimal(value);
  BigInteger result = decimal.digits;
  for (int zeros = decimals + decimal.exponent; zeros > 0; zeros -= safeDigits)
    result = result * static_cast<std::int64_t>(powerOfTen(std::min(zeros, safeDigits)));
  return result;
}

int BigInteger::sign() const {
  if (limbs_.empty()) return 0;
  return negative_ ? -1 : 1;
}

int BigInteger::bitWidth() const {
  return limbs_.empty() ? 0 : (static_cast<int>(limbs_.size()) * limbBits) - std::countl_zero(limbs_.back());
}

void BigInteger::trim() {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
  if (limbs_.empty()) negative_ = false;
}

BigInteger BigInteger::sum(const BigInteger& a, const BigInteger& b, bool bNegative) {
  const bool bIsLarger =
      a.limbs_.size() == b.limbs_.size()
          ? std::ranges::lexicographical_compare(std::views::reverse(a.limbs_), std::views::reverse(b.limbs_))
          : a.limbs_.size() < b.limbs_.size();
  const auto& larger = bIsLarger ? b.limbs_ : a.limbs_;
  const auto& smaller = bIsLarger ? a.limbs_ : b.limbs_;
  const std::int64_t direction = a.negative_ == bNegative ? 1 : -1;
  BigInteger result;
  result.negative_ = bIsLarger ? bNegative : a.negative_;
  result.limbs_.resize(larger.size() + 1);
  std::int64_t carry = 0;
  for (std::size_t i = 0; i < larger.size(); ++i) {
    carry += larger[i] + (i < smaller.size() ? direction * smaller[i] : 0);
    result.limbs_[i] = static_cast<std::uint32_t>(carry);
    carry >>= limbBits;
  }
  result.limbs_.back() = static_cast<std::uint32_t>(carry);
  result.trim();
  return result;
}

BigInteger operator*(const BigInteger& a, const BigInteger& b) {
  BigInteger result;
  result.negative_ = a.negative_ != b.negative_;
  result.limbs_.resize(a.limbs_.size() + b.limbs_.size());
  for (std::size_t i = 0; i < a.limbs_.size(); ++i) {
    const std::uint64_t factor = a.limbs_[i];
    std::uint64_t carry = 0;
    for (std::size_t j = 0; j < b.limbs_.size(); ++j) {
      carry += (factor * b.limbs_[j]) + result.limbs_[i + j];
      result.limbs_[i + j] = static_cast<std::uint32_t>(carry);
      carry >>= limbBits;
    }
    result.limbs_[i + b.limbs_.size()] = static_cast<std::uint32_t>(carry);
  }
  result.trim();
  return result;
}

void BigInteger::shiftRight(int bits) {
  limbs_.erase(limbs_.begin(), limbs_.begin() + (bits / limbBits));
  for (std::size_t i = 0; i < limbs_.size(); ++i) {
    const std::uint64_t above = i + 1 < limbs_.size() ? limbs_[i + 1] : 0;
    limbs_[i] = static_cast<std::uint32_t>(((above << limbBits) | limbs_[i]) >> (bits % limbBits));
  }
  trim();
}

// With no remainder, the quotient can be found from its low end: each limb is the dividend's lowest
// times the inverse of the divisor's lowest, modulo 2^32. That needs an odd divisor.
BigInteger exactQuotient(BigInteger dividend, BigInteger divisor) {
  if (dividend.sign() == 0) return dividend;
  std::size_t lowest = 0;
  while (divisor.limbs_[lowest] == 0) ++lowest;
  const int twos = (static_cast<int>(lowest) * limbBits) + std::countr_zero(divisor.limbs_[lowest]);
  dividend.shiftRight(twos);
  divisor.shiftRight(twos);

  std::uint32_t inverse = divisor.limbs_[0];
  for (int goodBits = 3; goodBits < limbBits; goodBits *= 2) inverse *= 2 - (divisor.limbs_[0] * inverse);

  std::vector<std::uint32_t>& rest = dividend.limbs_;
  rest.resize(rest.size() - divisor.limbs_.size() + 1);
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const std::uint32_t digit = rest[i] * inverse;
    std::uint64_t borrow = 0;
    for (std::size_t j = 0; i + j < rest.size() && (j < divisor.limbs_.size() || borrow != 0); ++j) {
      if (j < divisor.limbs_.size()) borrow += std::uint64_t{digit} * divisor.limbs_[j];
      const auto low = static_cast<std::uint32_t>(borrow);
      borrow = (borrow >> limbBits) + (rest[i + j] < low ? 1 : 0);
      rest[i + j] -= low;
    }
    rest[i] = digit;
  }
  dividend.negative_ = dividend.negative_ != divisor.negative_;
  dividend.trim();
  return dividend;
}

double BigInteger::fraction() const {
  double value = 0;
  for (std::size_t i = limbs_.size() - std::min<std::size_t>(3, limbs_.size()); i < limbs_.size(); ++i)
    value = (value + limbs_[i]) * 0x1p-32;
  return negative_ ? -value : value;
}

double ratio(const BigInteger& a, const BigInteger& b, int exponent) {
  const int limbs = static_cast<int>(a.limbs_.size()) - static_cast<int>(b.limbs_.size());
  return std::ldexp(a.fraction() / b.fraction(), (limbs * limbBits) + exponent);
}

}  // namespace perceptron
