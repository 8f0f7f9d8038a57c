#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "perceptron/reading/records.hpp"

namespace perceptron::reading {

/// The first records of delimited text that have cells, and the width that most of them share.
struct Sample {
  Dialect dialect;
  std::vector<Record> records;
  std::size_t width = 0;
};

/// The sample under the delimiter that splits the text best, or under the one given. Refuses a text
/// without rows, and one that has a single column.
[[nodiscard]] Sample takeSample(std::string_view text, Place start, std::optional<Delimiter> delimiter);

}  // namespace perceptron::reading
