#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "web/app/moment.hpp"

namespace perceptron::web::editing {

/// A row's new content. A row past the last is added, and one with no values is removed.
struct RowChange {
  std::size_t row = 0;
  std::vector<double> values = {};
  std::string label = {};
};

/// Two features and no points.
[[nodiscard]] Setup blankPlane();

/// A row as it is, to be altered.
[[nodiscard]] RowChange rowOf(const Dataset& data, std::size_t row);

/// A row to add, at each column's mean, with no more decimals than the data has.
[[nodiscard]] RowChange typicalRow(const Dataset& data, const std::string& label);

/// The setup with its rows changed, and its settings fitted to the classes that are left. Of two changes to one
/// row the later counts. A built-in set becomes a copy, which is named in `language`.
[[nodiscard]] Setup edited(const Setup& setup, const std::vector<RowChange>& changes, const Language& language);

/// Rounded to the fewest decimals that still tell 300 places along `range` apart.
[[nodiscard]] double roundedWithin(double value, double range);

}  // namespace perceptron::web::editing
