#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "perceptron/reading/options.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

enum class CellKind : std::uint8_t {
  number,
  boolean,
  missing,
  /// Such as "-" and "None": missing among numbers, and a word among words.
  placeholder,
  notFinite,
  text,
};

/// What a number's own form says of the decimal mark: "1.5" and "1,234.5" show a point, "1,5" a comma.
enum class MarkShown : std::uint8_t { none, point, comma, doubtfulPoint, doubtfulComma };

/// Bits for what was taken off a number.
enum Trimming : std::uint8_t { thousands = 1, percent = 2, currency = 4, accountingMinus = 8 };

struct Cell {
  CellKind kind = CellKind::text;
  MarkShown mark = MarkShown::none;
  std::uint8_t trimmings = 0;
  double value = 0;
};

/// The quick way for most cells of a large file, such as 12, -0.5, 12,5 and 1.25e-7. It leaves as text all else, and
/// all from 10¹⁵ on.
[[nodiscard, gnu::always_inline]] inline Cell readQuickNumber(std::string_view text, DecimalMark decimal) {
  constexpr std::size_t exactDigits = 15;
  // With a minus sign in every second entry. Exact digits over an exact power give the nearest double.
  static constexpr auto powers = [] {
    std::array<double, 2 * exactDigits> tens{1, -1};
    for (std::size_t i = 2; i < tens.size(); ++i) tens[i] = 10 * tens[i - 2];
    return tens;
  }();
  if (text.empty()) return {};
  const std::size_t minus = text.front() == '-' ? 1 : 0;
  const char* const first = text.data() + minus;
  const char* const end = text.data() + text.size();
  const char* at = first;
  std::uint64_t digits = 0;
  const auto takeDigits = [&] [[gnu::always_inline]] {
    for (; at != end && isDigit(*at); ++at) digits = (10 * digits) + static_cast<std::uint64_t>(*at - '0');
  };
  takeDigits();
  const auto whole = static_cast<std::size_t>(at - first);
  if (whole == 0 || whole > exactDigits) return {};
  if (at == end)
    return {.kind = CellKind::number, .value = static_cast<double>(static_cast<std::int64_t>(digits)) * powers[minus]};
  const bool comma = *at == ',';
  if (*at++ != '.' && !comma) return {};
  const auto decimals = static_cast<std::size_t>(end - at);
  if (whole + decimals <= exactDigits) takeDigits();
  if (at != end) {
    const double value = parseNumber(text).value_or(HUGE_VAL);
    return std::abs(value) < 1e15 ? Cell{.kind = CellKind::number, .mark = MarkShown::point, .value = value} : Cell{};
  }
  const bool doubtful = decimals == 3 && whole <= 3 && *first != '0';
  if (doubtful && (comma || decimal == DecimalMark::comma)) return {};
  const MarkShown shown = comma ? MarkShown::comma : MarkShown::point;
  return {.kind = CellKind::number,
          .mark = doubtful ? MarkShown::doubtfulPoint : shown,
          .value = static_cast<double>(static_cast<std::int64_t>(digits)) / powers[(2 * decimals) + minus]};
}

/// What a trimmed cell holds. ".28", "−3", "３", "1.234,5", "1 234,5", "1'234", "25%", "$3.50", "(4)" and "2.5-" are
/// all numbers. An empty cell, "?", "NA", "NaN" and "NULL" are missing.
[[nodiscard]] Cell readCell(std::string_view text, DecimalMark decimal = DecimalMark::point);

/// The same where a number is expected, so that "2-" is −2 and no grade.
[[nodiscard]] Cell readAmongNumbers(std::string_view text);

/// From 2⁵³ on, several whole numbers round to one double, so only the text tells them apart.
[[nodiscard]] inline bool isLong(double number) { return std::abs(number) >= 0x1p53; }

/// A cell's number as the name of a class or a category. A long whole number keeps all its digits.
[[nodiscard]] std::string numberName(double value, std::string_view text);

[[nodiscard]] inline bool isNumber(std::string_view text) { return readCell(text).kind == CellKind::number; }
[[nodiscard]] inline bool isText(std::string_view text) { return readCell(text).kind == CellKind::text; }

}  // namespace perceptron::reading
