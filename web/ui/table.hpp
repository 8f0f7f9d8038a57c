#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "web/ui/widgets.hpp"

namespace perceptron::web::ui {

struct Column {
  std::string title;
  /// At least. Columns share any room that is left.
  float width = 90;
  Align align = Align::right;
};

/// Only the cells in view are drawn. Past about 100,000 rows, show it a page at a time.
struct Table {
  std::string name;
  std::vector<Column> columns;
  std::size_t rows = 0;
  std::function<std::string(std::size_t row, std::size_t column)> cell;
  /// Marked, and scrolled to when it changes.
  std::optional<std::size_t> current = std::nullopt;
  /// Makes each row a button with this name.
  std::function<std::string(std::size_t row)> action = nullptr;
  /// Draws a control in place of a cell's text, and returns whether it did.
  std::function<bool(std::size_t row, std::size_t column, Rect area)> control = nullptr;
};

[[nodiscard]] float tableHeight(std::size_t rows);

/// Returns the row that was clicked.
std::optional<std::size_t> table(std::string_view key, Rect area, const Table& spec);

}  // namespace perceptron::web::ui
