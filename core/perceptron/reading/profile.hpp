#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "perceptron/reading/table.hpp"

namespace perceptron::reading {

/// A column of numbers stays one when a few words have strayed into it.
enum class Kind : std::uint8_t { empty, number, boolean, text };

/// What one column holds.
struct Profile {
  Kind kind = Kind::number;
  /// The cells that hold a value of its kind, and how many of those differ, up to a little past the limit of classes.
  std::size_t filled = 0;
  std::size_t distinct = 0;
  /// Whether at most a tenth of the values, as far as they were counted, were seen before.
  bool nearlyUnique = false;
  /// The stretches of equal values. A column that the file is sorted by has one for each.
  std::size_t runs = 0;
  std::size_t numbers = 0;
  std::size_t zeros = 0;
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  bool whole = true;
  /// Whether each number is above the one before.
  bool rising = true;
  /// The first words, each with its count. They go up to twice the limit, since several spellings may be one class.
  std::map<std::string, std::size_t> words;

  void include(double number) {
    lowest = std::min(lowest, number);
    highest = std::max(highest, number);
    whole = whole && number == std::floor(number);
  }
};

/// Of its first `rows` cells.
[[nodiscard]] Profile profileOf(const CellColumn& column, std::size_t rows);

/// Of one row. A word in front names the row, and is left out.
[[nodiscard]] Profile profileOfRow(const Table& table, std::size_t row);

/// Finds a cell among known values, by its exact text or else by another spelling.
[[nodiscard]] std::optional<std::size_t> findValue(const std::vector<std::string>& values, const std::string& text);

/// The values of its first `rows` cells, in the order of classes. Of the spellings of one word, only the commonest is a
/// value, unless the file has declared them. Empty if there are more than the limit of classes.
[[nodiscard]] std::vector<std::string> valuesOf(const CellColumn& column, std::size_t rows, const Profile& profile);

}  // namespace perceptron::reading
