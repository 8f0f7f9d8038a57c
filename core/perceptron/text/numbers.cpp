#include "perceptron/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace perceptron {

namespace {

constexpr double plainBelow = 1e15;
constexpr double plainFrom = 1e-6;

/// No two decimals of up to 15 digits read as the same double, so the first that fits is the one.
std::optional<Decimal> withFewDigits(double value) {
  double unit = 1;
  for (int decimals = 0; decimals <= 22; ++decimals, unit *= 10) {
    const double whole = std::nearbyint(value * unit);
    if (std::abs(whole) >= plainBelow) break;
    if (whole / unit == value) return Decimal{static_cast<std::int64_t>(whole), -decimals};
  }
  return std::nullopt;
}

Decimal withManyDigits(double value) {
  std::array<char, 32> buffer{};
  int decimals = std::isnormal(value) ? 14 : 0;
  for (;; ++decimals) {
    std::snprintf(buffer.data(), buffer.size(), "%.*e", decimals, value);
    if (decimals == 16 || parseNumber(buffer.data()) == value) break;
  }
  std::string text = buffer.data();
  std::erase(text, '.');
  Decimal decimal;
  const char* const end = text.data() + text.size();
  const char* const mark = std::from_chars(text.data(), end, decimal.digits).ptr;
  std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, decimal.exponent);
  return {decimal.digits, decimal.exponent - decimals};
}

}  // namespace

std::optional<double> parseNumber(std::string_view text) {
  constexpr auto format = fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
  double value = 0;
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  const auto parsed = fast_float::from_chars(begin, end, value, format);
  if (parsed.ec == std::errc::invalid_argument || parsed.ptr != end) return std::nullopt;
  return value;
}

// Not `std::to_chars`, whose tables would be a fifth of the page's download.
Decimal shortestDecimal(double value) {
  const std::optional<Decimal> brief = withFewDigits(value);
  Decimal decimal = brief ? *brief : withManyDigits(value);
  while (decimal.digits != 0 && decimal.digits % 10 == 0) decimal = {decimal.digits / 10, decimal.exponent + 1};
  return decimal;
}

std::string spell(double value) {
  if (std::isnan(value)) return "nan";
  const std::string sign = value < 0 ? "-" : "";
  if (std::isinf(value)) return sign + "inf";
  const double size = std::abs(value);
  const auto [digits, exponent] = shortestDecimal(size);
  std::string text = std::to_string(digits);
  const int beforePoint = static_cast<int>(text.size()) + exponent;
  if (size != 0 && (size < plainFrom || size >= 1e21)) {
    const int power = beforePoint - 1;
    if (text.size() > 1) text.insert(1, ".");
    return sign + text + (power < 0 ? "e-" : "e+") + (std::abs(power) < 10 ? "0" : "") +
           std::to_string(std::abs(power));
  }
  if (exponent >= 0) return sign + text.append(exponent, '0');
  return sign + (beforePoint > 0 ? text.insert(beforePoint, ".") : text.insert(0, -beforePoint, '0').insert(0, "0."));
}

std::string spell(double value, int digits) {
  const double size = std::abs(value);
  if (size < plainBelow && size >= std::pow(10.0, digits)) return spell(std::round(value));
  std::array<char, 48> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, value);
  if (size >= plainBelow) return buffer.data();
  return spell(parseNumber(buffer.data()).value_or(value));
}

std::string grouped(std::uint64_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

}  // namespace perceptron
