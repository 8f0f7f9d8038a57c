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

std::string spell(double value) {
  if (value == 0) return "0";
  const double size = std::abs(value);
  const auto format = size >= plainFrom && size < 1e21 ? std::chars_format::fixed : std::chars_format::scientific;
  std::array<char, 48> buffer{};
  return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr};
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
