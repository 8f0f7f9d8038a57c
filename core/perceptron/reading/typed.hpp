#pragma once

// The one parser of what people type into a field: a number, rows of numbers and words, or a list.
// A comma may part two numbers, or mark the thousands or the decimals of one. One that is in doubt is refused by name.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron::reading {

/// A finite number as a file's cell may spell it, or a fraction: "−3", "10,000", "0,5", "２０%", "1/2". Nothing for
/// other text, and for "1,234", which could be either of two numbers unless it has to be `whole`.
[[nodiscard]] std::optional<double> typedNumber(std::string_view typed, bool whole = false);

/// The same number, or a refusal that quotes the text.
[[nodiscard]] double requireNumber(std::string_view typed);

/// The same number spelled plainly. Other text is only trimmed.
[[nodiscard]] std::string plainNumber(std::string_view typed, bool whole = false);

/// The runs of characters that are not among `marks`.
[[nodiscard]] std::vector<std::string_view> wordsBetween(std::string_view text, std::string_view marks);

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
[[nodiscard]] std::vector<TypedLine> typedLines(std::string_view typed);

/// All the words of those lines, as one row.
[[nodiscard]] std::vector<std::string> typedWords(std::string_view typed);

/// The numbers of a row such as "w = (1, 1), b = −3". Refuses a word.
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
