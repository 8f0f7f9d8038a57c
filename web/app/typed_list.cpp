#include "web/app/typed_list.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>

#include "perceptron/reading/strings.hpp"
#include "perceptron/reading/typed_number.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::web {

namespace {

using ListWords = std::vector<std::string_view>;
using ListReading = std::optional<std::vector<double>>;

constexpr Refusal commaInDoubt{
    "setting",
    Phrase(
        R"("{0}" can be read in more than one way. Put a space after each comma between numbers, and no comma inside one, as in 0.5, 2500.)")};

ListWords wordsBetween(std::string_view text, std::string_view marks) {
  ListWords words;
  for (std::size_t start = text.find_first_not_of(marks); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(marks, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(marks, end);
  }
  return words;
}

/// Such as "000" or "05", which can only be the end of a longer number.
bool isTail(std::string_view word) { return word.size() > 1 && word[0] == '0' && reading::isDigit(word[1]); }

/// Whether some comma has just three digits after it.
bool mayHaveThousands(std::string_view word) {
  const ListWords pieces = wordsBetween(word, ",");
  return pieces.size() > 1 && std::any_of(pieces.begin() + 1, pieces.end(), [](std::string_view piece) {
           return std::min(piece.find_first_not_of("0123456789"), piece.size()) == 3;
         });
}

ListReading readEach(const ListWords& words, bool whole) {
  std::vector<double> numbers;
  for (const std::string_view word : words) {
    const std::optional<double> number = parseFinite(plainNumber(word, whole));
    if (!number || isTail(word) || (whole && word.contains(',') && *number != std::floor(*number))) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

bool risesOrFalls(const std::vector<double>& numbers) {
  return std::ranges::is_sorted(numbers) || std::ranges::is_sorted(numbers, std::greater());
}

}  // namespace

ListReading numbersInList(std::string_view words, ListRules rules) {
  const ListWords apart = wordsBetween(words, " ");
  const ListWords pieces = wordsBetween(words, " ,");
  const ListReading kept = readEach(apart, rules.whole);
  const ListReading split = readEach(pieces, rules.whole);
  if (apart.size() == pieces.size() && split) return split;
  if (!std::ranges::all_of(pieces, [](std::string_view piece) { return parseFinite(piece).has_value(); })) return kept;

  const bool thousands = std::ranges::any_of(apart, mayHaveThousands);
  const bool splits = rules.commasMayPart && split && (risesOrFalls(*split) || (!kept && !thousands));
  const bool keeps = kept && (risesOrFalls(*kept) || !split || !rules.commasMayPart);
  if (splits != keeps) return splits ? split : kept;
  const auto doubtful =
      std::ranges::find_if(apart, [](std::string_view word) { return word.contains(',') || isTail(word); });
  throw commaInDoubt(shortened(*doubtful));
}

void refuseThousands(std::string_view typed) {
  for (const std::string_view plane : wordsBetween(typed, ";")) {
    const ListWords words = wordsBetween(plane, " ()[]");
    for (std::string_view word : words) {
      if (word.ends_with(',')) word.remove_suffix(1);
      const bool among = words.size() > 1 && mayHaveThousands(word) && parseFinite(plainNumber(word, true));
      if (among || std::ranges::any_of(wordsBetween(word, ","), isTail)) throw commaInDoubt(shortened(word));
    }
  }
}

}  // namespace perceptron::web
