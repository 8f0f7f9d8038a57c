#include "web/ui/table.hpp"

#include "web/ui/flow.hpp"

namespace perceptron::web::ui {

namespace {

/// Lays a row's cells out, and visits those in view.
void forEachCell(Rect row, Rect view, const Table& spec, float extra,
                 const std::function<void(std::size_t, Rect)>& visit) {
  for (std::size_t column = 0; column < spec.columns.size() && row.x < view.right() + 100; ++column) {
    const Rect cell = row.cutLeft(spec.columns[column].width + extra);
    if (cell.right() > view.x - 100) visit(column, cell);
  }
}

bool drawRow(Rect area, Rect view, const Table& spec, float extra, std::size_t row) {
  const Group twin(std::to_string(row), area, {.role = "row"});
  twin.set("aria-rowindex", std::to_string(row + 2));
  if (spec.current == row) screen().fill(area, colors().accentWash);
  screen().fill({area.x, area.bottom() - 1, area.width, 1}, colors().rule);
  bool clicked = false;
  bool offered = !spec.action;
  forEachCell(area, view, spec, extra, [&](std::size_t column, Rect box) {
    const Group cell(std::to_string(column), box, {.role = "cell"});
    if (!std::exchange(offered, true)) {
      // Over the first cell only, so that the rest can be selected and copied.
      const Element action = hotspot("action", box, spec.action(row));
      if (action.hovered()) screen().fill(area, colors().ink.faded(0.05F));
      screen().label(box.inset(10, 0), spec.cell(row, column), {colors().accent, spec.columns[column].align, true});
      clicked = action.event(EventType::click) != nullptr;
    } else if (!spec.control || !spec.control(row, column, box)) {
      text(box.inset(10, 0), spec.cell(row, column), {.align = spec.columns[column].align}, "span");
    }
  });
  return clicked;
}

}  // namespace

float tableHeight(std::size_t rows) { return controlHeight() * static_cast<float>(rows + 1); }

std::optional<std::size_t> table(std::string_view key, Rect area, const Table& spec) {
  Scroll scroll(key, area, spec.name, {0, 0});
  float width = 0;
  for (const Column& column : spec.columns) width += column.width;
  const float extra =
      std::max(0.F, area.width - width) / static_cast<float>(std::max<std::size_t>(spec.columns.size(), 1));
  scroll.widenTo(width);
  Rect whole = scroll.flow().take(tableHeight(spec.rows), 0);
  whole.width = std::max(width, area.width);
  const float height = controlHeight();
  const auto rowArea = [&](std::size_t row) {
    return Rect{whole.x, whole.y + (height * static_cast<float>(row + 1)), whole.width, height};
  };
  if (spec.current) scroll.reveal(rowArea(*spec.current).inset(0, -height), *spec.current + 1);

  const Group twin("table", whole, {.role = "table", .name = spec.name});
  twin.set("aria-rowcount", std::to_string(spec.rows + 1));
  Rect body = area;
  const Rect head{whole.x, body.cutTop(height).y, whole.width, height};
  {
    const Group row("head", head, {.role = "row"});
    row.set("aria-rowindex", "1").set("data-above", "");
    screen().fill(head, colors().page);
    forEachCell(head, area, spec, extra, [&](std::size_t column, Rect box) {
      const Group cell(std::to_string(column), box, {.role = "columnheader"});
      text(box.inset(10, 0), spec.columns[column].title, {colors().muted, spec.columns[column].align, true}, "span");
    });
  }

  screen().clip(body);
  std::optional<std::size_t> clicked;
  // One row more on either side, for Tab to scroll on to.
  const auto first = static_cast<std::size_t>(std::max(0.F, ((area.y - whole.y) / height) - 1));
  for (std::size_t row = first; row < spec.rows && rowArea(row).y < area.bottom() + height; ++row) {
    if (drawRow(rowArea(row), area, spec, extra, row)) clicked = row;
  }
  screen().unclip();
  return clicked;
}

}  // namespace perceptron::web::ui
