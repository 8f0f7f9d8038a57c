#include <algorithm>

#include "web/features/mistakes/views/parts.hpp"
#include "web/figures/names.hpp"

namespace perceptron::web::views {

namespace {

/// The line that names the axes, and the line of predicted classes.
constexpr float matrixHead = 50;

/// True classes down, predicted ones across, and a last column for no prediction where there is any.
struct ConfusionMatrix {
  const Problem* problem;
  std::size_t rows;
  std::size_t columns;
  /// By row and column, with one of each more than there are classes.
  std::vector<std::vector<std::uint32_t>> counts;
  std::uint32_t mostWrong = 1;
  float nameWidth = 0;
  Point cell = {};

  [[nodiscard]] Point size() const {
    return {nameWidth + (cell.x * static_cast<float>(columns)), matrixHead + (cell.y * static_cast<float>(rows))};
  }
  [[nodiscard]] Confusion classesAt(std::size_t row, std::size_t column) const {
    return {static_cast<int>(row), column + 1 == counts.size() ? noClass : static_cast<int>(column)};
  }
  [[nodiscard]] Rect cellAt(Point corner, std::size_t row, std::size_t column) const {
    return {corner.x + nameWidth + (cell.x * static_cast<float>(column)),
            corner.y + matrixHead + (cell.y * static_cast<float>(row)), cell.x, cell.y};
  }
  void forEachCell(Point corner, Rect visible,
                   const std::function<void(Confusion, std::size_t count, Rect)>& visit) const {
    for (std::size_t i = 0; i < rows * columns; ++i) {
      const Rect box = cellAt(corner, i / columns, i % columns);
      if (box.overlaps(visible)) visit(classesAt(i / columns, i % columns), counts[i / columns][i % columns], box);
    }
  }
};

ConfusionMatrix matrixOf(const Session& session, float room) {
  const Problem& problem = session.problem();
  const std::size_t classes = problem.classes().size();
  ConfusionMatrix matrix{&problem, classes, classes, std::vector(classes + 1, std::vector<std::uint32_t>(classes + 1))};
  const auto labels = problem.labels(judgedPart(problem));
  const auto& predicted = session.evaluation()->of(judgedPart(problem)).predicted;
  std::uint32_t most = 0;
  for (std::size_t position = 0; position < labels.size(); ++position) {
    const std::size_t column = predicted[position] == noClass ? classes : predicted[position];
    const std::uint32_t count = ++matrix.counts[labels[position]][column];
    if (std::cmp_not_equal(predicted[position], labels[position])) matrix.mostWrong = std::max(matrix.mostWrong, count);
    most = std::max(most, count);
    matrix.rows = std::max<std::size_t>(matrix.rows, labels[position] + 1);
    matrix.columns = std::max(matrix.columns, column + 1);
  }
  float widest = 0;
  for (std::size_t row = 0; row < matrix.rows; ++row)
    widest = std::max(widest, textWidth(nameOfClass(problem, static_cast<int>(row))));
  matrix.nameWidth = std::min(widest, 84.F) + 10;
  // A few columns have their names whole.
  const float named = matrix.columns <= 3 ? std::min(widest + 4, 80.F) : 0;
  const float share = std::floor((room - matrix.nameWidth) / static_cast<float>(matrix.columns));
  matrix.cell.x =
      std::max({25.F, named, textWidth(std::to_string(most)) + 4, std::min(share, std::max(56.F, widest + 8))});
  matrix.cell.y = std::min(matrix.cell.x, 44.F);
  return matrix;
}

/// Cells outside `visible` are left out, and the headings stay within it.
void drawMatrix(Surface& surface, const ConfusionMatrix& matrix, Point corner, Rect visible,
                std::optional<Confusion> chosen) {
  const Palette& colors = surface.palette();
  matrix.forEachCell(corner, visible, [&](Confusion classes, std::size_t count, Rect cell) {
    const bool right = classes.truth == classes.predicted;
    const float weight = 0.16F + (0.24F * static_cast<float>(count) / static_cast<float>(matrix.mostWrong));
    const Color filled = right ? colors.paper.towards(colors.good, 0.16F) : colors.paper.towards(colors.danger, weight);
    surface.box(cell.inset(1), count == 0 ? colors.page : filled, 3);
    if (classes == chosen) surface.outline(cell, {colors.accent, 2}, 4);
    if (count > 0) surface.text(cell.centre(), std::to_string(count), {.align = Align::centre, .bold = !right});
  });

  const Point pinned{std::max(corner.x, visible.x), std::max(corner.y, visible.y)};
  surface.fill({pinned.x, corner.y, matrix.nameWidth, matrix.size().y}, colors.paper);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    const Rect box{pinned.x, matrix.cellAt(corner, row, 0).y, matrix.nameWidth - 8, matrix.cell.y};
    if (box.overlaps(visible))
      surface.label(box, nameOfClass(*matrix.problem, static_cast<int>(row)), {.align = Align::right});
  }
  surface.fill({corner.x, pinned.y, matrix.size().x, matrixHead}, colors.paper);
  for (std::size_t column = 0; column < matrix.columns; ++column) {
    const Rect box{matrix.cellAt(corner, 0, column).x, pinned.y + matrixHead - 26, matrix.cell.x, 24};
    if (!box.overlaps(visible) || box.centre().x < pinned.x + matrix.nameWidth) continue;
    const int predicted = matrix.classesAt(0, column).predicted;
    const std::string name = nameOfClass(*matrix.problem, predicted);
    surface.label(box, predicted == noClass && textWidth(name) > box.width ? "–" : name, {.align = Align::centre});
  }
  const Rect head{pinned.x, pinned.y, std::min(std::max(matrix.size().x, 190.F), visible.width), 24};
  surface.label(head, "↓ " + tr("true"), {colors.muted});
  surface.label(head, tr("predicted") + " →", {colors.muted, Align::right});
}

}  // namespace

Point matrixSize(const Session& session, float room) { return matrixOf(session, room).size(); }

bool confusionMatrix(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const std::string caption = tr("Pick a red cell to see its rows.");
  const float captionHeight = area.cutBottom(paragraphHeight(caption, area.width), 6).height;
  const ConfusionMatrix matrix = matrixOf(session, area.width);
  area.height = std::min(area.height, matrix.size().y);
  // Outside what scrolls, so that it is always in view.
  if (!session.evaluation()->of(judgedPart(problem)).wrong.empty())
    ui::paragraph({area.x, area.bottom() + 6, area.width, captionHeight}, caption, {ui::colors().muted});
  const std::optional<Confusion> filter = page.app().display().filter;
  // The scroll bar stands in the margin, clear of the last column.
  ui::Scroll scroll("matrix", {area.x, area.y, area.width + 10, area.height}, tr("Confusion matrix"), {0, 0});
  scroll.widenTo(matrix.size().x);
  Rect whole = scroll.flow().take(matrix.size().y, 0);
  whole.width = matrix.size().x;
  drawMatrix(ui::screen(), matrix, whole.corner(), area, filter);
  bool picked = false;
  const auto declareCell = [&](Confusion classes, std::size_t count, Rect cell) {
    if (count == 0) return;
    const std::string key = std::to_string(classes.truth) + " " + std::to_string(classes.predicted);
    const std::string name = tr("{0} of class {1} taken for {2}", grouped(count), nameOfClass(problem, classes.truth),
                                nameOfClass(problem, classes.predicted));
    if (classes.truth == classes.predicted) {
      ui::picture(key + "right", cell, name);
      return;
    }
    const ui::Element twin = ui::hotspot(key, cell, name);
    twin.set("aria-pressed", classes == filter ? "true" : "false");
    // Clear of the headings, which stay in view.
    if (twin.focusVisible()) scroll.reveal({cell.x, cell.y - 52, cell.width, cell.height + 54}, twin.id());
    if (twin.hovered()) ui::screen().outline(cell, {ui::colors().ink}, 4);
    if (twin.event(ui::EventType::click) == nullptr) return;
    page.show([next = classes == filter ? std::nullopt : std::optional(classes)](Display& display) {
      display.filter = next;
    });
    picked = true;
  };
  // Tab can reach only what is declared. While it moves, no one reads what is out of view.
  matrix.forEachCell(whole.corner(), session.playback().moving() ? area : whole, declareCell);
  return picked;
}

Drawing matrixDrawing(const App& app) {
  const ConfusionMatrix matrix = matrixOf(*app.session(), Drawing::usualWidth * 1.5F);
  const std::string key = wrongRowsText(*app.session());
  return {{std::max(matrix.size().x, textWidth(key) + 2), matrix.size().y + Drawing::keyLine + 6},
          [=](Surface& surface, Rect area) {
            surface.label(area.cutTop(Drawing::keyLine, 6), key, {surface.palette().muted});
            drawMatrix(surface, matrix, area.corner(), area, std::nullopt);
          }};
}

}  // namespace perceptron::web::views
