#pragma once

// The one parser of what people type or paste: a number, rows of numbers and words, a list, or a program's array.
// A comma may part two numbers, or mark the thousands or the decimals of one. One that is in doubt is refused by name.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/reading/strings.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

/// A finite number as a file's cell may spell it, or a fraction: "−3", "10,000", "0,5", "２０%", "1/2". Nothing for
/// other text, and for "1,234", which could be either of two numbers unless it has to be `whole`.
[[nodiscard]] std::optional<double> typedNumber(std::string_view typed, bool whole = false);

/// The same number, or a refusal that quotes the text.
[[nodiscard]] double requireNumber(std::string_view typed);

/// The same number spelled plainly. Other text is only trimmed.
[[nodiscard]] std::string plainNumber(std::string_view typed, bool whole = false);

/// Such as "000" or "05", which can only be the end of a longer number.
[[nodiscard]] inline bool isTail(std::string_view word) {
  return word.size() > 1 && word[0] == '0' && isDigit(word[1]);
}

inline constexpr Refusal shortenedArray{
    "format",
    Phrase(
        R"(This was printed with "..." in place of some of its values. Print it whole, as with X.tolist(), or save it as a file.)")};

using TypedRows = std::vector<std::vector<std::string>>;

struct TypedArray {
  /// None if the program's text makes no table. A string keeps its quotes.
  TypedRows rows = {};
  /// Whether the last value of each row came from an array of labels.
  bool labelled = false;
};

/// What NumPy, Python or MATLAB prints or takes, such as "array([[1., 2.]])" or "X = [1 2; 3 4]; y = [1; -1]".
/// Nothing for other text. Refuses an array that was shortened with "...".
[[nodiscard]] std::optional<TypedArray> typedArray(std::string_view text);

/// What stands in one pair of innermost brackets, or one word outside them.
struct TypedGroup {
  std::vector<std::string> words;
  bool bracketed = false;
};

struct TypedLine {
  /// From 1. Only line breaks count.
  std::size_t number = 1;
  std::vector<TypedGroup> groups;
};

/// Rows as books print them: "x₁ = (3, 3)ᵀ, y₁ = +1". Commas part words, and a name before "=" is dropped. A line
/// ends at a line break or a semicolon, but within innermost brackets a semicolon parts words, as in a column vector.
/// Each row of a program's array is a line.
[[nodiscard]] std::vector<TypedLine> typedLines(std::string_view typed);

/// All the words of those lines, as one row.
[[nodiscard]] std::vector<std::string> typedWords(std::string_view typed);

/// The numbers of each line, where a number alone goes on with the line before, as in "w = (1, 1); b = −3".
/// Refuses a word.
[[nodiscard]] std::vector<std::vector<double>> typedRows(std::string_view typed);

/// All of those numbers, as one row.
[[nodiscard]] std::vector<double> typedRow(std::string_view typed);

struct ListRules {
  /// Then "2,500" cannot be 2.5.
  bool whole = false;
  /// False for the ends and the step of a range.
  bool commasMayPart = true;
};

/// The numbers of a list whose order means nothing, from words with spaces between them. Such lists are typed rising
/// or falling, which tells "500 2,500" from "1,10,100". Nothing if it is no such list.
[[nodiscard]] std::optional<std::vector<double>> typedList(std::string_view words, ListRules rules);

}  // namespace perceptron::reading
