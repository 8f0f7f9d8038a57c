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
struct Part {
  const FilePart* file = nullptr;
  SetHint set = SetHint::none;
  LabelHint named = LabelHint::none;
  std::optional<Error> problem = std::nullopt;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<std::string> header = {};
  bool sparse = false;
  /// Its values, if it is a list: one column or row, a column beside its `keys`, or one-hot rows.
  std::vector<std::string> list = {};
  std::vector<std::string> keys = {};
  bool holdsClasses = false;
  bool sentences = false;
  std::optional<PartRole> role = std::nullopt;
  /// Whether the role is the user's word.
  bool chosen = false;

  [[nodiscard]] bool isLabels() const { return holdsClasses || (!list.empty() && named == LabelHint::likely); }
  [[nodiscard]] bool isTable() const { return sentences || (columns > (sparse ? 0U : 1U) && !isLabels()); }
  /// Whether the list has a label for each row, perhaps under a heading.
  [[nodiscard]] bool labelsRowsOf(const Part& features) const;
};
using Parts = std::vector<Part*>;

[[nodiscard]] inline bool isFraction(std::string_view cell) { return std::fmod(readCell(cell).value, 1) != 0; }
[[nodiscard]] std::vector<std::string> cellsOfColumn(const Table& table, std::size_t column);

[[nodiscard]] Part partOf(const FilePart& file, const Options& options);
/// In the format that its content shows. `turned` makes a row of each of its columns.
[[nodiscard]] Table tableOf(const FilePart& file, const Options& options, bool turned);
/// The same for one of several parts, which may also be a single column, or sentences.
[[nodiscard]] Table tableOf(const Part& part, const Options& options, bool turned);
/// Of a text that no file holds. The table keeps it.
[[nodiscard]] Table tableOfMade(std::string text, FilePart form, const Options& options);

/// Gives each part a role, lists them in `reading`, and returns those of the set to read. It asks where no rule
/// decides.
[[nodiscard]] Parts assignPartRoles(std::span<Part> parts, const Options& options, Reading& reading);
/// Features beside their labels, or one part a class.
[[nodiscard]] Table joinedTable(const Parts& used, const Options& options, Reading& reading);

/// Whether parts of one class each have an example in each column: they agree only in their rows, or have very few.
[[nodiscard]] bool areClassesTurned(const Parts& parts, const Options& options);
/// The table of a part by itself, turned if its examples are clearly in columns. It asks in real doubt.
[[nodiscard]] Table uprightTable(const FilePart& file, const Options& options, Reading& reading);

}  // namespace perceptron::reading
