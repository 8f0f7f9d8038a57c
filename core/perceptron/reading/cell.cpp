#include "perceptron/reading/cell.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "perceptron/data/dataset.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr std::string_view missingWords = "|?|NA|N/A|n/a|#N/A|<NA>|NULL|null|\\N|";
constexpr std::string_view placeholderWords = "|-|--|---|.|–|—|na|n.a|n/a|none|null|nil|missing|unknown|无|缺失|";
constexpr std::size_t longestDressedNumber = 80;

/// Whether it is digits in threes, as in "12,345,678", or in India's way, as in "1,23,456".
bool isGrouped(std::string_view whole, char separator) {
  if (whole.size() < 5 || whole.front() == '0' || whole[whole.size() - 4] != separator) return false;
  std::size_t run = 0;
  bool first = true;
  for (const char c : whole) {
    if (isDigit(c) && ++run <= 3) continue;
    if (c != separator || run < (first ? 1U : 3U - (separator == ',' ? 1U : 0U))) return false;
    first = false;
    run = 0;
  }
  return true;
}

/// "1,234" and "1.234" are a thousand times apart, by the mark that their writer uses.
bool isDoubtful(std::string_view digits, char mark) {
  return digits.size() >= 5 && digits.find(mark) == digits.size() - 4 && isGrouped(digits, mark);
}

bool takePrefix(std::string_view& text, std::string_view mark) {
  if (!text.starts_with(mark)) return false;
  text = trimmed(text.substr(mark.size()));
  return true;
}

bool takeSuffix(std::string_view& text, std::string_view mark) {
  if (!text.ends_with(mark)) return false;
  text = trimmed(text.substr(0, text.size() - mark.size()));
  return true;
}

/// Takes the sign, currency and percent sign off `text`, and says whether it is negative.
bool undress(std::string_view& text, Cell& cell) {
  const bool bracketed = text.ends_with(')') && takePrefix(text, "(") && takeSuffix(text, ")");
  // Only after decimals. "2-" may be a grade, which its column shows.
  bool negative = bracketed || (text.find_first_of(".,") != std::string_view::npos && takeSuffix(text, "-"));
  if (negative) cell.trimmings |= accountingMinus;
  const auto takeSign = [&] {
    if (!negative && !takePrefix(text, "+")) negative = takePrefix(text, "-");
  };
  takeSign();
  for (const std::string_view sign : {"$", "€", "£", "¥", "￥", "₹"}) {
    if (!takePrefix(text, sign) && !takeSuffix(text, sign)) continue;
    cell.trimmings |= currency;
    takeSign();
    break;
  }
  if (takeSuffix(text, "%")) cell.trimmings |= percent;
  return negative;
}

/// The digits with a decimal point and no separators, if `mark` can be their decimal mark.
std::optional<std::string> withPoint(std::string_view digits, char mark, Cell& cell) {
  const std::size_t end = std::min(digits.size(), digits.find_first_of(mark == '.' ? ".eE" : ",eE"));
  std::string plain(digits.substr(0, end));
  const auto separator = std::ranges::find_if_not(plain, isDigit);
  const bool hasGroups = separator != plain.end();
  if (hasGroups) {
    const char c = *separator;
    if (!std::string_view(".,' ").contains(c) || !isGrouped(plain, c)) return std::nullopt;
    std::erase(plain, c);
  }
  plain += digits.substr(end);
  std::ranges::replace(plain, mark, '.');
  if (!parseNumber(plain)) return std::nullopt;
  if (hasGroups) cell.trimmings |= thousands;
  return plain;
}

/// A number as spreadsheets show them and people type them: "1.234,5", "−3", "12 %", "($1,200)".
std::optional<Cell> readDressedNumber(std::string text, DecimalMark decimal) {
  for (const std::string_view minus : {"−", "–"}) replaceAll(text, minus, "-");
  for (const std::string_view space : {"\u00A0", "\u2009", "\u202F"}) replaceAll(text, space, " ");
  replaceAll(text, "’", "'");

  Cell cell{.kind = CellKind::number};
  std::string_view digits = text;
  const bool negative = undress(digits, cell);
  const bool prefersComma = decimal == DecimalMark::comma;
  char mark = prefersComma ? ',' : '.';
  auto plain = withPoint(digits, mark, cell);
  if (!plain) {
    mark = prefersComma ? '.' : ',';
    plain = withPoint(digits, mark, cell);
  }
  if (!plain) return std::nullopt;

  if (isDoubtful(digits, '.')) {
    cell.mark = MarkShown::doubtfulPoint;
  } else if (isDoubtful(digits, ',')) {
    cell.mark = MarkShown::doubtfulComma;
  } else if (digits.find_first_of(".,") != std::string_view::npos) {
    cell.mark = mark == '.' ? MarkShown::point : MarkShown::comma;
  }
  // Moving the point in the text keeps 0.7% the decimal 0.007, which a division would not.
  const auto share = (cell.trimmings & percent) != 0 ? parseNumber(*plain + "e-2") : std::nullopt;
  cell.value = share.value_or(*parseNumber(*plain) / ((cell.trimmings & percent) != 0 ? 100 : 1));
  if (negative) cell.value = -cell.value;
  if (!std::isfinite(cell.value)) cell.kind = CellKind::notFinite;
  return cell;
}

/// The quick way for such as ".5", "+1" and "1e-5", which also knows "inf" and "nan".
std::optional<Cell> readPlainNumber(std::string_view text) {
  const auto value = parseNumber(text);
  if (!value || isDoubtful(text.substr(text.front() == '-' || text.front() == '+' ? 1 : 0), '.')) return std::nullopt;
  if (!std::isfinite(*value)) return Cell{.kind = std::isnan(*value) ? CellKind::missing : CellKind::notFinite};
  return Cell{CellKind::number, text.contains('.') ? MarkShown::point : MarkShown::none, 0, *value};
}

}  // namespace

Cell readCell(std::string_view text, DecimalMark decimal) {
  if (const Cell number = readQuickNumber(text, decimal); number.kind == CellKind::number) return number;
  if (text.empty()) return {.kind = CellKind::missing};
  if (const auto plain = readPlainNumber(text)) return *plain;
  // Dates and times are many and all different, so they leave early.
  const std::size_t sign = text.find_first_not_of("0123456789");
  const bool dated = sign > 0 && sign < text.size() - 1 && std::string_view("-/:").contains(text[sign]);
  if (dated || text.size() > longestDressedNumber) return {};
  if (isAmong(text, missingWords)) return {.kind = CellKind::missing};
  const std::string word = folded(text);
  if (word == "true" || word == "false") return {.kind = CellKind::boolean, .value = word == "true" ? 1.0 : 0.0};
  if (isAmong(word, placeholderWords)) return {.kind = CellKind::placeholder};
  if (isAmong(word, "|∞|+∞|-∞|")) return {.kind = CellKind::notFinite, .value = HUGE_VAL};
  if ((word.front() >= 'a' && word.front() <= 'z') || std::ranges::none_of(word, isDigit)) return {};
  return readDressedNumber(narrowed(text), decimal).value_or(Cell{});
}

Cell readAmongNumbers(std::string_view text) {
  const Cell cell = readCell(text);
  if (cell.kind != CellKind::text || !text.ends_with('-')) return cell;
  const Cell negative = readCell("-" + std::string(text.substr(0, text.size() - 1)));
  return negative.kind == CellKind::number ? negative : cell;
}

std::string numberName(double value, std::string_view text) {
  if (!isLong(value)) return spell(value);
  if (parseNumber(text) == value) return className(text);
  std::string digits = narrowed(text);
  std::erase_if(digits, [](char c) { return !isDigit(c); });
  if (value < 0) digits.insert(0, "-");
  return parseNumber(digits) == value ? className(digits) : spell(value);
}

}  // namespace perceptron::reading
