#pragma once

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

}  // namespace perceptron::reading
