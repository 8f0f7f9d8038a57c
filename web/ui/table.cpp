#include "web/ui/table.hpp"

#include <numeric>

namespace perceptron::web::ui {

namespace {

struct TableSizes {
  std::vector<float> widths;
  float rowHeight = controlHeight();
  /// On each side of a cell's words.
  float margin = 0;

  [[nodiscard]] float width() const { return std::reduce(widths.begin(), widths.end()); }
  [[nodiscard]] float height(std::size_t rows) const {
    return controlHeight() + (rowHeight * static_cast<float>(rows));
  }
};

/// Each frame measures anew, so a large table is judged by rows that are spread evenly from its first to its last.
std::vector<std::size_t> measuredRows(const Table& spec) {
  constexpr std::size_t mostCells = 1500;
  const std::size_t count = std::min({spec.rows, mostCells / std::max<std::size_t>(spec.columns.size(), 1), 101UZ});
  std::vector<std::size_t> rows(count);
  for (std::size_t i = 1; i < count; ++i) rows[i] = i * (spec.rows - 1) / (count - 1);
  return rows;
}

/// The columns in view share what is left, so that the edge cuts no number in two. Only long words may run past it.
void fillRoom(std::span<float> widths, float room) {
  float spare = room;
  std::size_t inView = 0;
  for (; inView < widths.size() && widths[inView] <= spare + 0.5F; ++inView) spare -= widths[inView];
  if (inView < widths.size() && widths[inView] > room * 0.6F) return;
  // The scroll bar lies over the right edge.
  if (inView == widths.size()) spare -= std::clamp(spare, 0.F, 7.F);
  for (float& width : widths.first(inView)) width += spare / static_cast<float>(inView);
}

TableSizes leastSizes(const Table& spec, float room, float cellMargin) {
  const std::vector<std::size_t> rows = measuredRows(spec);
  TableSizes sizes{.widths = {}, .margin = cellMargin};
  for (const Column& column : spec.columns) {
    // Measuring thousands of titles would take a frame of its own.
    float width = spec.columns.size() > 200 ? 78 : textWidth(column.title, {.bold = true});
    const TextStyle style{.bold = spec.action && sizes.widths.empty()};
    for (const std::size_t row : rows) width = std::max(width, textWidth(spec.cell(row, sizes.widths.size()), style));
    sizes.widths.push_back(std::max(column.width, std::min(std::ceil(width) + (2 * cellMargin) + 1, column.most)));
  }
  for (std::size_t column = 0; column < spec.columns.size(); ++column) {
    if (!spec.columns[column].wraps) continue;
    float& width = sizes.widths[column];
    const float title = textWidth(spec.columns[column].title, {.bold = true}) + (2 * cellMargin) + 1;
    width = std::min(width, std::max({room - (sizes.width() - width), room * 0.4F, title}));
    for (const std::size_t row : rows) {
      const float height = paragraphHeight(spec.cell(row, column), width - (2 * cellMargin), {.bold = true});
      sizes.rowHeight = std::max(sizes.rowHeight, height + 8);
    }
  }
  return sizes;
}

TableSizes sizesOf(const Table& spec, float room) {
  TableSizes sizes = leastSizes(spec, room, room < 480 ? 5 : 10);
  fillRoom(sizes.widths, room);
  return sizes;
}

/// Lays a row's cells out, and visits those in view.
void forEachCell(Rect row, Rect view, const TableSizes& sizes, const std::function<void(std::size_t, Rect)>& visit) {
  for (std::size_t column = 0; column < sizes.widths.size() && row.x < view.right() + 100; ++column) {
    const Rect cell = row.cutLeft(sizes.widths[column]);
    if (cell.right() > view.x - 100) visit(column, cell);
  }
}

bool drawRow(Rect area, Rect view, const Table& spec, const TableSizes& sizes, std::size_t row) {
  const Group twin(std::to_string(row), area, {.role = "row"});
  twin.set("aria-rowindex", std::to_string(row + 2));
  if (spec.current == row) screen().fill(area, colors().accentWash);
  screen().fill({area.x, area.bottom() - 1, area.width, 1}, colors().rule);
  bool clicked = false;
  bool offered = !spec.action;
  forEachCell(area, view, sizes, [&](std::size_t column, Rect box) {
    const Group cell(std::to_string(column), box, {.role = "cell"});
    if (!std::exchange(offered, true)) {
      // Over the first cell only, so that the rest can be selected and copied.
      const Element action = hotspot("action", box, spec.action(row));
      if (action.hovered()) screen().fill(area, colors().ink.faded(0.05F));
      const std::string words = spec.cell(row, column);
      const TextStyle style{colors().accent, spec.columns[column].align, true};
      screen().paragraph(wordsBox(box.inset(sizes.margin, 0), words, style), words, style);
      clicked = action.event(EventType::click) != nullptr;
    } else if (!spec.control || !spec.control(row, column, box)) {
      const std::string words = spec.cell(row, column);
      if (spec.columns[column].wraps) {
        paragraph(wordsBox(box.inset(sizes.margin, 0), words), words, {.align = spec.columns[column].align}, nullptr,
                  "span");
      } else {
        text(box.inset(sizes.margin, 0), words, {.align = spec.columns[column].align}, "span");
      }
    }
  });
  return clicked;
}

std::optional<std::size_t> drawTable(std::string_view key, Rect area, const Table& spec, const TableSizes& sizes) {
  Scroll scroll(key, area, spec.name, {0, 0});
  scroll.widenTo(sizes.width());
  Rect whole = scroll.flow().take(sizes.height(spec.rows), 0);
  whole.width = std::max(sizes.width(), area.width);
  const float height = sizes.rowHeight;
  const auto rowArea = [&](std::size_t row) { return Rect{whole.x, whole.y + sizes.height(row), whole.width, height}; };
  if (spec.current) scroll.reveal(rowArea(*spec.current).inset(0, -height), *spec.current + 1);

  const Group twin("table", whole, {.role = "table", .name = spec.name});
  twin.set("aria-rowcount", std::to_string(spec.rows + 1)).set("aria-colcount", std::to_string(spec.columns.size()));
  Rect body = area;
  const Rect head{whole.x, body.cutTop(controlHeight()).y, whole.width, controlHeight()};
  {
    const Group row("head", head, {.role = "row"});
    row.set("aria-rowindex", "1").set("data-above", "");
    screen().fill(head, colors().page);
    forEachCell(head, area, sizes, [&](std::size_t column, Rect box) {
      const Group cell(std::to_string(column), box, {.role = "columnheader"});
      text(box.inset(sizes.margin, 0), spec.columns[column].title, {colors().muted, spec.columns[column].align, true},
           "span");
    });
  }

  screen().clip(body);
  std::optional<std::size_t> clicked;
  // One row more on either side, for Tab to scroll on to.
  const auto first = static_cast<std::size_t>(std::max(0.F, ((area.y - whole.y) / height) - 1));
  for (std::size_t row = first; row < spec.rows && rowArea(row).y < area.bottom() + height; ++row) {
    if (drawRow(rowArea(row), area, spec, sizes, row)) clicked = row;
  }
  screen().unclip();
  return clicked;
}

}  // namespace

std::optional<std::size_t> table(std::string_view key, Rect area, const Table& spec) {
  return drawTable(key, area, spec, sizesOf(spec, area.width));
}

std::optional<std::size_t> table(std::string_view key, Flow& flow, const Table& spec, float mostHeight) {
  const TableSizes sizes = sizesOf(spec, flow.width());
  // With room for the bar that scrolls it sideways.
  return drawTable(key, flow.take(std::min(sizes.height(spec.rows) + 10, mostHeight)), spec, sizes);
}

}  // namespace perceptron::web::ui
