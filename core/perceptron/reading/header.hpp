#pragma once

#include <cstddef>
#include <optional>

#include "perceptron/reading/sample.hpp"

namespace perceptron::reading {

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

/// Whether no record below the first has plain digits in that column.
[[nodiscard]] bool standsOverFractions(const Sample& sample, std::size_t column);

/// Whether `text` stands in that column of a record of the sample other than the one on `line`.
[[nodiscard]] bool recurs(const Sample& sample, std::size_t column, std::string_view text, std::size_t line);

}  // namespace perceptron::reading
