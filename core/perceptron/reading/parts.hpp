#pragma once

// Several files, variables or sheets as one dataset: what each holds, its role, and the table that they make.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/reading/names.hpp"
#include "perceptron/reading/reader.hpp"

namespace perceptron::reading {

/// What a part holds. One that cannot be used has a `problem`, and no rows.
struct DataPart {
  const FilePart* file = nullptr;
  SetHint set = SetHint::none;
  LabelHint named = LabelHint::none;
  std::optional<Error> problem = std::nullopt;
  /// Of a text, as it stands. An array's is made once it is known which way it lies.
  Table table = {};
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<std::string> header = {};
  /// Its values, if it is a list: one column or row, a column beside its `keys`, or one-hot rows.
  CellColumn list = {};
  CellColumn keys = {};
  bool holdsClasses = false;
  bool sentences = false;
  /// What shows a label among its own columns. It is looked for only where it decides.
  LabelHint ownLabel = LabelHint::none;
  std::optional<PartRole> role = std::nullopt;
  /// Whether the role is the user's word.
  bool chosen = false;

  [[nodiscard]] bool isList() const { return list.size() > 1; }
  [[nodiscard]] bool isLabels() const { return holdsClasses || (isList() && named == LabelHint::likely); }
  [[nodiscard]] bool isTable() const { return sentences || (columns > (table.isSparse() ? 0U : 1U) && !isLabels()); }
  /// Whether the list has a label for each row, perhaps under a heading.
  [[nodiscard]] bool labelsRows(std::size_t count, bool underHeader) const;
};
using Parts = std::vector<DataPart*>;

/// A sparse table's columns as rows of LIBSVM, without labels.
[[nodiscard]] std::string turnedPairs(const Table& table);
[[nodiscard]] bool hasRepeats(const CellColumn& column);

[[nodiscard]] DataPart partOf(const FilePart& file, const Options& options);
/// In the format that its content shows. `turned` makes a row of each of its columns.
[[nodiscard]] Table tableOf(const FilePart& file, const Options& options, bool turned);

/// Gives each part a role, lists them in `reading`, and returns those of the set to read. It asks where no rule
/// decides.
[[nodiscard]] Parts assignPartRoles(std::span<DataPart> parts, const Options& options, Reading& reading);
/// Features beside their labels, or one part a class.
[[nodiscard]] Table joinedTable(const Parts& used, const Options& options, Reading& reading);

/// Whether parts of one class each have an example in each column: they agree only in their rows, or have very few.
[[nodiscard]] bool areClassesTurned(const Parts& parts, const Options& options);
/// The table of a part by itself, turned if its examples are clearly in columns. It asks in real doubt.
[[nodiscard]] Table uprightTable(const FilePart& file, const Options& options, Reading& reading);

}  // namespace perceptron::reading
