#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/reading/kept_rows.hpp"
#include "perceptron/reading/reader.hpp"

namespace perceptron::reading {

/// What the steps of reading share. They run in the order of their declarations below.
struct Survey {
  const Options& options;
  Table table;
  /// One a column.
  std::vector<Profile> profiles;
  Reading& reading;
  Progress progress = {};
  KeptRows kept = {};

  /// Visits the rows again, after `profileColumns`.
  void scan(const RowVisitor& visit) const;
  /// What a cell holds, under the decimal mark and the declared values.
  [[nodiscard]] Cell cellAt(const TableRow& row, std::size_t column) const {
    if (const WordId word = row.word(column); word != 0) return profiles[column].entry(word).cell;
    const Cell cell = row.cell(column, reading.decimal);
    return cell.kind <= CellKind::boolean || table.values.empty() || !isDeclared(column, row.cells[column]) ? cell
                                                                                                            : Cell{};
  }
  [[nodiscard]] bool isDeclared(std::size_t column, std::string_view value) const;
  /// Reports a row's place as progress, within the span from `from` to `to` of all the work.
  void report(const TableRow& row, std::size_t& reported, double from, double to) const;

  /// Its name in quotes, or "column 3".
  [[nodiscard]] Text title(std::size_t column) const;
  [[nodiscard]] Text titles(std::span<const std::size_t> columns) const;
  /// Refuses a key that names no column.
  [[nodiscard]] std::size_t find(const ColumnKey& key) const;
  [[nodiscard]] std::optional<std::size_t> label() const;
  [[nodiscard]] bool isOpen(std::size_t column) const { return reading.columns[column].reason == Reason::none; }
  void assign(std::size_t column, Role role, Reason reason);
};

/// Scans the table for its profiles and first rows, and settles the decimal mark.
void profileColumns(Survey& survey);
/// Asks about numbers such as "1,234" where nothing shows what they mean.
void checkDecimalMark(const Survey& survey);

/// Gives each column a role: the user's, the file's own, the plan's or a guess. Refuses a table without a usable label.
void assignRoles(Survey& survey);
/// Gives a test set its training set's roles. Two headers are matched by name, in any order and case: a lacking feature
/// is refused, and other columns are left out. Otherwise columns are matched by place, and LIBSVM is filled or cut.
void followPlan(Survey& survey, const Plan& plan);
/// Leaves out whole numbers named like "id", distinct ones named like "index" that rise or stand at an edge, a count of
/// the rows, and without a header serial numbers in the millions.
void markIdentifiers(Survey& survey);
/// Makes an open column the label if the evidence for it is clear. Gives the question or the refusal if it is not.
[[nodiscard]] std::optional<Error> proposeLabel(Survey& survey);
/// The open columns whose values pair one to one with the label's classes, each in two rows or more.
[[nodiscard]] std::vector<std::size_t> copiesOf(const Survey& survey, std::size_t label);
/// Whether there are as many rows as the other open columns have combinations of values.
[[nodiscard]] bool isTruthTableOf(const Survey& survey, std::size_t label);

/// Reads the column with the longest free text as words, if that is sentences or no other column can be a feature.
void proposeWords(Survey& survey);

/// Scans the table again, into a dataset.
void assemble(Survey& survey);
/// Adds the features of each column of words. `texts` has the cells of those columns, by column and then by row.
void addWords(Survey& survey, std::vector<std::vector<std::string>> texts, Dataset& dataset);

[[nodiscard]] inline std::string indicatorName(const std::string& feature, const std::string& value) {
  return feature + "=" + value;
}

/// The side of the picture that so many pixels make, or 0.
[[nodiscard]] std::size_t squareSide(std::size_t pixels);

/// Whether a word in this column is a slip and no class. In a label that the user chose, it is a class.
[[nodiscard]] bool isNumericLabel(const Column& column);

}  // namespace perceptron::reading
