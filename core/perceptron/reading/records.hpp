#pragma once

#include <array>
#include <cstddef>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

struct Dialect {
  Delimiter delimiter = Delimiter::comma;
  /// Whether a line that starts with # is a comment. It is not where the rows start with "#1" or "#ff0000".
  bool hashComments = true;
  /// Whether bars close each line at both ends, as in Markdown.
  bool bordered = false;
  /// Whether a cell such as "0.5 1.5 2" is several, as where spaces part the features and a comma the label.
  bool spacedNumbers = false;
  /// ARFF's way: single quotes too, and a backslash escapes any character.
  bool arffQuotes = false;
  /// Whether a cell in single quotes may hold the delimiter.
  bool singleQuotes = false;
  /// How many delimiters most lines have, those in quotes too. It tells a stray quote from one that joins lines.
  std::size_t marksInLine = 0;
  /// The one column of sentences, which may hold delimiters without quotes. Between spaces, a label is the only other.
  std::optional<std::size_t> sentence = std::nullopt;
};

/// One line of delimited text, or several where a quoted cell spans them.
struct Record {
  enum class Kind : std::uint8_t { cells, blank, comment };

  Kind kind = Kind::blank;
  /// Whether a comment followed the cells.
  bool remarked = false;
  Place start;
  Place end;
  /// Trimmed and unquoted. They point into the text, or into `unescaped`.
  std::vector<std::string_view> cells;
  std::list<std::string> unescaped;

  /// Whether it has `width` cells, or more that are empty.
  [[nodiscard]] bool fits(std::size_t width) const;
  [[nodiscard]] std::size_t filled() const;
  [[nodiscard]] std::string_view firstFilled() const;
};

/// Reads the record at `start` into `record`, whose memory is used again. Refuses an open quote.
void readRecord(std::string_view text, Place start, const Dialect& dialect, Record& record);

/// The same, for a table of `width` columns. In a file of tabs, a row that was lined up with spaces or
/// doubled tabs is split at those if that makes it fit, and extra cells join a sentence. Says whether either was done.
bool readRow(std::string_view text, Place start, const Dialect& dialect, std::size_t width, Record& record);

/// A trimmed line in two: at its last space if the `sentence` is column 0, and else at its first.
[[nodiscard]] std::array<std::string_view, 2> cutOffLabel(std::string_view line, std::size_t sentence);

[[nodiscard]] std::size_t countMarks(std::string_view line, Delimiter delimiter);

/// Whether a cell is several plain numbers with spaces between them.
[[nodiscard]] bool isRunOfNumbers(std::string_view cell);

/// Reads one cell in quotes at the start of `text`, and removes it. Gives false if the quote is never closed.
bool takeArffQuoted(std::string_view& text, std::string& content);

}  // namespace perceptron::reading
