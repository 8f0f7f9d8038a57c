#include "perceptron/reading/typed.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <ranges>
#include <utility>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

using TypedWords = std::vector<std::string_view>;
using ListReading = std::optional<std::vector<double>>;

constexpr Refusal commaInDoubt{
    "value",
    Phrase(
        R"("{0}" can be read in more than one way. Put a space after each comma between numbers, and no comma inside one, as in 0.5, 2500.)")};

/// NaN for other text.
double typedDecimal(std::string_view typed, bool whole) {
  const std::string_view text = trimmed(typed);
  Cell cell = readCell(text);
  if (whole && cell.mark == MarkShown::doubtfulPoint) cell = readCell(text, DecimalMark::comma);
  // Nobody types three zeros as decimals.
  const bool doubtful = !whole && cell.mark == MarkShown::doubtfulComma && !text.ends_with("000");
  return cell.kind == CellKind::number && !doubtful ? cell.value : NAN;
}

/// Whether some comma has just three digits after it.
bool mayHaveThousands(std::string_view word) {
  const TypedWords pieces = wordsBetween(word, ",");
  return pieces.size() > 1 && std::any_of(pieces.begin() + 1, pieces.end(), [](std::string_view piece) {
           return std::min(piece.find_first_not_of("0123456789"), piece.size()) == 3;
         });
}

/// The words of one stretch of a row. Its commas part them, but those of "1,05", "2,500 3" and "0,5 1,5" may not.
TypedWords partedAtCommas(std::string_view stretch) {
  TypedWords apart;
  for (const std::string_view word : wordsBetween(stretch, " ;")) {
    const std::size_t first = word.find_first_not_of(',');
    if (first != std::string_view::npos) apart.push_back(word.substr(first, word.find_last_not_of(',') + 1 - first));
  }
  const auto mayBeOne = [](std::string_view word) { return word.contains(',') && typedNumber(word, true); };
  const bool several = std::ranges::count_if(apart, mayBeOne) > 1;
  for (const std::string_view word : apart) {
    const TypedWords pieces = wordsBetween(word, ",");
    if (std::any_of(pieces.begin() + 1, pieces.end(), isTail) ||
        (apart.size() > 1 && mayBeOne(word) && (several || mayHaveThousands(word))))
      throw commaInDoubt(shortened(word));
  }
  return wordsBetween(stretch, " ;,");
}

/// With one kind of bracket, plain signs, and spaces for names and for all but commas that only parts words.
std::string plainRows(std::string_view typed) {
  // clang-format off
  constexpr auto plainForms = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"[", "("}, {"{", "("}, {"]", ")"}, {"}", ")"}, {"−", "-"}, {"–", "-"}, {"->", " "}, {"→", " "}, {"ᵀ", " "},
      {"^T", " "}, {")T", ")"}, {")'", ")"}, {"、", " "}, {"。", " "}, {":", " "}, {"|", " "}, {"\t", " "}, {"\r", " "},
      {"　", " "}, {"\"", " "}, {"np.array(", "("}, {"array(", "("}});
  // clang-format on
  std::string text(typed);
  // The comma of Chinese keyboards brings its own space.
  replaceAll(text, "，", " ");
  text = narrowed(text);
  for (const auto& [from, to] : plainForms) replaceAll(text, from, to);
  for (std::size_t sign = text.find('='); sign != std::string::npos; sign = text.find('=', sign)) {
    text[sign] = ' ';
    const std::size_t last = text.find_last_not_of(" ,", sign);
    if (last == std::string::npos) continue;
    for (std::size_t at = text.find_last_of(" ,();\n", last) + 1; at <= last; ++at) text[at] = ' ';
  }
  return text;
}

ListReading readEach(const TypedWords& words, bool whole) {
  std::vector<double> numbers;
  for (const std::string_view word : words) {
    const std::optional<double> number = typedNumber(word, whole);
    if (!number || isTail(word) || (whole && word.contains(',') && *number != std::floor(*number))) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

bool risesOrFalls(const std::vector<double>& numbers) {
  return std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater());
}

}  // namespace

std::optional<double> typedNumber(std::string_view typed, bool whole) {
  const std::string text = narrowed(typed);
  const std::size_t slash = text.find('/');
  double value = typedDecimal(text.substr(0, slash), whole);
  if (slash != std::string::npos) value /= typedDecimal(text.substr(slash + 1), whole);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double requireNumber(std::string_view typed) {
  if (const auto number = typedNumber(typed)) return *number;
  if (typed.contains(',') && typedNumber(typed, true)) throw commaInDoubt(shortened(trimmed(typed)));
  throw Error("value", msg("\"{0}\" is not a number. Type one such as -1234.5.", shortened(typed)));
}

std::string plainNumber(std::string_view typed, bool whole) {
  const std::optional<double> number = typedNumber(typed, whole);
  return number ? spell(*number) : std::string(trimmed(typed));
}

std::vector<TypedLine> typedLines(std::string_view typed) {
  std::vector<TypedLine> lines(1);
  const TypedArray array = typedArray(typed).value_or(TypedArray());
  for (const auto& row : array.rows) {
    for (const std::string& word : row) {
      const bool quoted = word.front() == '"' || word.front() == '\'';
      lines.back().groups.push_back({.words = {quoted ? word.substr(1, word.size() - 2) : plainRows(word)}});
    }
    lines.push_back({.number = lines.size() + 1, .groups = {}});
  }
  if (lines.size() > 1) return lines;
  const std::string text = plainRows(typed) + '\n';
  bool opened = false;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = text.find_first_of(opened ? "()\n" : "();\n", start);
    const TypedWords words = partedAtCommas(std::string_view(text).substr(start, end - start));
    const char sign = text[end];
    std::vector<TypedGroup>& groups = lines.back().groups;
    if (opened && sign == ')') {
      groups.push_back({.words = {words.begin(), words.end()}, .bracketed = true});
    } else {
      for (const std::string_view word : words) groups.push_back({.words = {std::string(word)}});
    }
    if (sign == ';' || sign == '\n')
      lines.push_back({.number = lines.back().number + (sign == '\n' ? 1 : 0), .groups = {}});
    opened = sign == '(';
    start = end + 1;
  }
  return lines;
}

std::vector<std::string> typedWords(std::string_view typed) {
  std::vector<std::string> words;
  for (const TypedLine& line : typedLines(typed)) {
    for (const TypedGroup& group : line.groups) words.insert(words.end(), group.words.begin(), group.words.end());
  }
  return words;
}

std::vector<std::vector<double>> typedRows(std::string_view typed) {
  std::vector<std::vector<double>> rows;
  // No class stands among numbers, so a caption such as "bias:" is a name.
  std::string text(typed);
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == ':' && folded(text.substr(at - 1, 1)) >= "_") text[at] = '=';
  }
  for (const TypedLine& line : typedLines(text)) {
    const auto words =
        std::ranges::to<std::vector>(line.groups | std::views::transform(&TypedGroup::words) | std::views::join);
    if (words.size() > (rows.empty() ? 0U : 1U)) rows.emplace_back();
    for (const std::string& word : words) {
      // As in "10 000".
      if (word.size() == 3 && isTail(word) && !rows.back().empty()) throw commaInDoubt(word);
      rows.back().push_back(requireNumber(word));
    }
  }
  return rows;
}

std::vector<double> typedRow(std::string_view typed) {
  return std::ranges::to<std::vector>(std::views::join(typedRows(typed)));
}

ListReading typedList(std::string_view words, ListRules rules) {
  const TypedWords apart = wordsBetween(words, " ");
  const TypedWords pieces = wordsBetween(words, " ,");
  ListReading kept = readEach(apart, rules.whole);
  ListReading split = readEach(pieces, rules.whole);
  if (apart.size() == pieces.size() && split) return split;
  if (!std::ranges::all_of(pieces, [](std::string_view piece) { return typedNumber(piece).has_value(); })) return kept;

  const bool thousands = std::ranges::any_of(apart, mayHaveThousands);
  const bool splits = rules.commasMayPart && split && (risesOrFalls(*split) || (!kept && !thousands));
  const bool keeps = kept && (risesOrFalls(*kept) || !split || !rules.commasMayPart);
  if (splits != keeps) return splits ? split : kept;
  const auto doubtful =
      std::ranges::find_if(apart, [](std::string_view word) { return word.contains(',') || isTail(word); });
  throw commaInDoubt(shortened(*doubtful));
}

}  // namespace perceptron::reading
