#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

[[nodiscard]] bool isLibsvm(std::string_view text);

/// A sparse table, whose first column is the label. Index 3 is the column "x3". Indices come in any order, and start
/// at 1, or at 0 if one is 0. `qid:` and comments after # are skipped.
[[nodiscard]] Table libsvmTable(std::string_view text, const Options& options);

/// 3 for the feature "x3".
[[nodiscard]] std::optional<std::size_t> indexNamed(const std::string& name);

}  // namespace perceptron::reading
