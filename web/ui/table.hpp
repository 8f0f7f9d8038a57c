#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "web/ui/flow.hpp"

namespace perceptron::web::ui {

/// As wide as its title and its cells. Columns share any room that is left.
struct Column {
  std::string title;
  /// At least, for a column of controls.
  float width = 0;
  Align align = Align::right;
  /// For users' own words, which can be of any length.
  float most = HUGE_VALF;
  /// Its words wrap, so that the other columns stay in view.
  bool wraps = false;
};

/// A column of names or other words.
[[nodiscard]] inline Column wordsColumn(std::string title, float least = 0, float most = HUGE_VALF) {
  return {std::move(title), least, Align::left, most};
}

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

/// Returns the row that was clicked.
std::optional<std::size_t> table(std::string_view key, Rect area, const Table& spec);
/// As high as its rows, up to `mostHeight`.
std::optional<std::size_t> table(std::string_view key, Flow& flow, const Table& spec,
                                 float mostHeight = environment().page.height * 0.65F);

}  // namespace perceptron::web::ui
