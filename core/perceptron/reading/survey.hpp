#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "perceptron/reading/reader.hpp"

namespace perceptron::reading {

/// What the steps of reading share. They run in the order of their declarations below.
struct Survey {
  const Options& options;
  Table& table;
  Reading& reading;
  /// One a column.
  std::vector<Profile> profiles = {};
  /// The decimal mark, if the file showed it or the options gave it.
  std::optional<DecimalMark> knownMark = std::nullopt;

  /// Makes a column's profile anew.
  void profile(std::size_t column);
  [[nodiscard]] std::vector<std::string> values(std::size_t column) const {
    return valuesOf(table.columns[column], table.rows, profiles[column]);
  }
  [[nodiscard]] bool isNominal(std::size_t column) const { return table.columns[column].declared == Declared::nominal; }
  /// Its name in quotes, or "column 3".
  [[nodiscard]] Text title(std::size_t column) const;
  [[nodiscard]] Text titles(std::span<const std::size_t> columns) const;
  /// Refuses a key that names no column.
  [[nodiscard]] std::size_t find(const ColumnKey& key) const;
  [[nodiscard]] std::optional<std::size_t> label() const;
  [[nodiscard]] bool isOpen(std::size_t column) const { return reading.columns[column].reason == Reason::none; }
  void assign(std::size_t column, Role role, Reason reason);
};

/// Whether a table that was read with decimal points has numbers such as "1,234" that its others show to have commas.
[[nodiscard]] bool needsDecimalCommas(const Table& table, const Options& options);

/// Shows the table's first rows, makes its profiles, and settles the decimal mark.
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

/// Makes the dataset.
void assemble(Survey& survey);

[[nodiscard]] inline bool givesFeatures(const ColumnUse& use) {
  return use.role != Role::label && use.role != Role::ignored;
}

/// The items of which something holds.
template <class Item>
[[nodiscard]] std::vector<Item> those(std::vector<Item> items,
                                      const std::type_identity_t<std::function<bool(Item)>>& holds) {
  std::erase_if(items, std::not_fn(holds));
  return items;
}

[[nodiscard]] inline std::string indicatorName(const std::string& feature, const std::string& value) {
  return feature + "=" + value;
}

/// The side of the picture that so many pixels make, or 0.
[[nodiscard]] std::size_t squareSide(std::size_t pixels);

/// Whether a word in this column is a slip and no class. In a label that the user chose, it is a class.
[[nodiscard]] bool isNumericLabel(const Column& column);

}  // namespace perceptron::reading
