#include "perceptron/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace perceptron {

namespace {

constexpr double plainBelow = 1e15;
constexpr double plainFrom = 1e-6;

using Wide = unsigned __int128;

/// The first that reads back of `size` rounded to 15, 16 and 17 digits. No two decimals of up to 15 digits read as
/// the same double, so a shorter one is the first of these less its zeros. Nothing where 128 bits do not suffice.
std::optional<Decimal> inWholeNumbers(double size) {
  if (size < 1e-14 || size >= plainBelow) return std::nullopt;
  static constexpr auto fives = [] {
    std::array<Wide, 32> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 5 * powers[i - 1];
    return powers;
  }();
  constexpr std::uint64_t leadingBit = std::uint64_t{1} << 52U;
  const auto bits = std::bit_cast<std::uint64_t>(size);
  const std::uint64_t mantissa = leadingBit | (bits % leadingBit);
  const int power = static_cast<int>(bits / leadingBit) - 1023;
  // log₁₀ 2 is 0.30103, so this starts at 14 or 15 digits.
  for (int decimals = std::max(0, 13 - static_cast<int>(std::floor(power * 0.30103)));; ++decimals) {
    // size × 10^decimals = scaled / one, and the next double is fives[decimals] / one further.
    const int shift = 52 - power - decimals;
    const Wide one = Wide{1} << shift;
    const Wide scaled = mantissa * fives[decimals];
    const auto below = static_cast<std::int64_t>(scaled >> shift);
    const Wide rest = scaled & (one - 1);
    const bool up = 2 * rest > one || (2 * rest == one && below % 2 == 1);
    // Below a power of two, the doubles are twice as close.
    const Wide miss = up ? one - rest : rest << (mantissa == leadingBit ? 1 : 0);
    if (2 * miss < fives[decimals]) return Decimal{below + (up ? 1 : 0), -decimals};
  }
}

Decimal byPrinting(double value) {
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

std::optional<double> parseFinite(std::string_view text) {
  const std::optional<double> number = parseNumber(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

double roundStep(double rough) {
  const double power = std::pow(10, std::floor(std::log10(rough)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= rough * (1 - 1e-9)) return factor * power;
  }
  return 10 * power;
}

// Not `std::to_chars`, which in WebAssembly takes four times as long for short decimals, and 34 KB more in each
// program.
Decimal shortestDecimal(double value) {
  std::optional<Decimal> found;
  if (std::abs(value) < plainBelow && value == std::trunc(value)) found = {static_cast<std::int64_t>(value), 0};
  if (!found) found = inWholeNumbers(std::abs(value));
  Decimal decimal = found ? *found : byPrinting(value);
  if (value < 0) decimal.digits = -std::abs(decimal.digits);
  while (decimal.digits != 0 && decimal.digits % 10 == 0) decimal = {decimal.digits / 10, decimal.exponent + 1};
  return decimal;
}

char* spellInto(char* out, double value) {
  const auto put = [&](std::string_view text) {
    for (const char c : text) *out++ = c;
    return out;
  };
  if (std::isnan(value)) return put("nan");
  if (value < 0) put("-");
  if (std::isinf(value)) return put("inf");
  const double size = std::abs(value);
  auto [digits, exponent] = shortestDecimal(size);
  std::array<char, 20> buffer{};
  char* first = buffer.data() + buffer.size();
  do *--first = static_cast<char>('0' + (digits % 10));
  while ((digits /= 10) != 0);
  const int count = static_cast<int>(buffer.data() + buffer.size() - first);

  const bool plain = size == 0 || (size >= plainFrom && size < 1e21);
  const int beforePoint = plain ? count + exponent : 1;
  for (int i = std::min(beforePoint - 1, 0); i < std::max(count, beforePoint); ++i) {
    if (i == beforePoint) *out++ = '.';
    *out++ = i >= 0 && i < count ? first[i] : '0';
  }
  if (plain) return out;
  const int power = count + exponent - 1;
  put(power < 0 ? "e-" : "e+");
  if (std::abs(power) < 10) put("0");
  return std::to_chars(out, out + 3, std::abs(power)).ptr;
}

std::string spell(double value) {
  std::array<char, longestSpelling> buffer{};
  return {buffer.data(), spellInto(buffer.data(), value)};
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
