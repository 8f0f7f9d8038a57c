#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

/// A part that holds one class a row, and nothing else.
struct LabelList {
  std::string heading = {};
  std::vector<std::string> labels = {};
  /// A column of identifiers beside the labels, if there is one.
  std::string keyHeading = {};
  std::vector<std::string> keys = {};
};

/// What one of several parts could give to a dataset.
struct Piece {
  const FilePart* part = nullptr;
  /// Empty for LIBSVM text.
  std::optional<Table> table = std::nullopt;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::optional<LabelList> list = std::nullopt;
};

/// Refuses a part that is no table.
[[nodiscard]] Piece pieceOf(const FilePart& part, const Options& options);

/// Whether an array's examples are its columns: it is wide, and has classes in a row but in no column at its edge.
[[nodiscard]] bool liesOnItsSide(const FilePart& array);

}  // namespace perceptron::reading
