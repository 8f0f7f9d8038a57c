#pragma once

// What the first lines of delimited text show: its delimiter and its header.

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "perceptron/reading/records.hpp"

namespace perceptron::reading {

/// The first records of delimited text that have cells, and the width that most of them share. The delimiter and the
/// header are judged on these 200 (12 if very wide), and all else on the whole file.
struct Sample {
  Dialect dialect;
  std::vector<Record> records;
  std::size_t width = 0;
};

/// The sample under the delimiter given, or else the one that gives the most rows of one width and the fewest cells
/// that look like several. Refuses a text without rows, and one that has a single column.
[[nodiscard]] Sample takeSample(std::string_view text, Place start, std::optional<Delimiter> delimiter);

/// Whether the first lines are sentences, and not the rows of a table that has a column of them.
[[nodiscard]] bool holdsSentences(std::string_view text);

/// Where only a space parts each sentence from its label, the sentence's column: 1 after a label, or 0 before a number.
[[nodiscard]] std::optional<std::size_t> sentenceBesideLabel(std::string_view text);

/// Where a table starts, as indices into a sample's records. Other records before `firstRow` are titles or units.
struct Heading {
  std::optional<std::size_t> header;
  std::size_t firstRow = 0;
};

/// The header is the line above the first row of numbers that names the most columns, or among words a first line
/// whose words do not recur. It may be pandas' 0, 1, 2, a run of years, or one name short, as R writes it.
/// `wanted` overrules whether there is a header. Refuses a header that does not fit its rows.
[[nodiscard]] Heading findHeading(const Sample& sample, std::optional<bool> wanted);

/// Whether the first record is 0, 1, 2, …, for all columns or all but the first.
[[nodiscard]] bool countsColumns(const Sample& sample);

/// Whether no record below that one has plain digits in that column.
[[nodiscard]] bool standsOverFractions(const Sample& sample, std::size_t column, std::size_t record = 0);

/// Whether `text` stands in that column of a record of the sample other than the one on `line`.
[[nodiscard]] bool recurs(const Sample& sample, std::size_t column, std::string_view text, std::size_t line);

}  // namespace perceptron::reading
