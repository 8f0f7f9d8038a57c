#pragma once

// What tells running text from names, codes and rows of values.

#include <cstddef>
#include <optional>
#include <string_view>

#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

/// Whether the first lines are sentences, and not the rows of a table that has a column of them.
[[nodiscard]] bool holdsSentences(std::string_view text);

/// Where only a space parts each sentence from its label, the sentence's column: 1 after a label, or 0 before a number.
[[nodiscard]] std::optional<std::size_t> sentenceBesideLabel(std::string_view text);

/// One column of words, with a row for each line that is not blank.
[[nodiscard]] Table sentenceTable(std::string_view text);

}  // namespace perceptron::reading
