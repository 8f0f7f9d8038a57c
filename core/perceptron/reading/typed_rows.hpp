#pragma once

// What people put in rows that they type: remarks at the end, and points in brackets.

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace perceptron::reading {

/// Where a remark starts in a bare cell, or `npos`. Only a row of numbers, with at most one word, can have one.
/// `rest` is the text from the cell on, and `mark` the delimiter.
[[nodiscard]] std::size_t remarkStart(std::span<const std::string_view> before, std::string_view rest,
                                      std::size_t cellSize, std::string_view mark);

/// The cells of a line such as "(3, 3) +1" or "((3, 3), yes)". None for any other line.
[[nodiscard]] std::vector<std::string_view> cellsOfPoint(std::string_view line);

}  // namespace perceptron::reading
