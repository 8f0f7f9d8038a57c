#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "perceptron/reading/strings.hpp"

namespace perceptron::reading {

/// How strongly a column's name says that it is the label.
enum class LabelHint : std::uint8_t {
  none,
  /// "type", "quality", "is_spam": often the label, and often a feature.
  possible,
  /// "diagnosis", "survived".
  likely,
  /// "class": the label, unless an outcome stands beside it, as in a list of passengers.
  strong,
  /// "label", "target".
  certain,
};

enum class IdentifierHint : std::uint8_t {
  none,
  /// "index", "No.", "Order number": an identifier if its values are whole and differ.
  possible,
  /// "id", "PassengerId", "编号".
  certain,
};

enum class SetHint : std::int8_t { training = -1, none = 0, validation = 1, test = 2 };

/// Which set a file's or a sheet's name says that it holds. A name that says both says nothing.
[[nodiscard]] SetHint setHint(std::string_view name);

[[nodiscard]] LabelHint labelHint(std::string_view name);
[[nodiscard]] IdentifierHint identifierHint(std::string_view name);

/// Whether a part is named as labels are: `likely` for "y_train.csv" or "species", and `possible` for "T".
[[nodiscard]] LabelHint partLabelHint(std::string_view name);
/// Whether an array is named as the weights that a program logged.
[[nodiscard]] inline bool isLogName(std::string_view name) { return folded(name) == "history"; }
/// Whether two names differ only in saying features or labels, as "X2" and "y2" do.
[[nodiscard]] bool namesMatch(std::string_view features, std::string_view labels);

/// The classes that files or variables stand for: "data/cats_train.txt", "pets.cats" and "cats/all.txt" are "cats".
[[nodiscard]] std::vector<std::string> classesNamedBy(const std::vector<std::string>& names);

/// 3 for the feature "x3".
[[nodiscard]] std::optional<std::size_t> indexNamed(const std::string& name);

/// "Total", "Mean", "合计": what starts a row that sums up the others.
[[nodiscard]] bool isSummaryWord(std::string_view cell);

}  // namespace perceptron::reading
