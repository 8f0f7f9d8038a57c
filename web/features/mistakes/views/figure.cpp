#include "web/features/mistakes/views/figure.hpp"

#include <ranges>
#include <utility>

#include "web/figures/names.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

/// The line that names the axes, and the line of predicted classes.
constexpr float matrixHead = 50;

Text rowsOf(Part part, std::size_t count) {
  return (part == Part::test ? Phrase("{0} test {0:row|rows}") : Phrase("{0} training {0:row|rows}"))(grouped(count));
}

/// A test row may be of a class that training never met.
std::string trueClassOf(const Problem& problem, const Miss& miss) {
  const bool known = std::cmp_less(miss.classes.truth, problem.classes().size());
  return known ? nameOfClass(problem, miss.classes.truth)
               : nameIn(problem, problem.source(judgedPart(problem)).label(miss.row));
}

/// In the order of the dataset.
std::vector<Miss> rowsAt(const Session& session, std::span<const std::uint32_t> positions) {
  const Problem& problem = session.problem();
  const Part part = judgedPart(problem);
  const auto& predicted = session.evaluation()->of(part).predicted;
  // Placing by row sorts them in one pass.
  std::vector<std::uint32_t> afterPosition(problem.source(part).rows());
  const auto rows = problem.rows(part);
  const auto labels = problem.labels(part);
  for (const std::uint32_t position : positions) afterPosition[rows[position]] = position + 1;
  std::vector<Miss> found;
  for (const std::uint32_t after : afterPosition) {
    if (after != 0) found.push_back({after - 1, rows[after - 1], {labels[after - 1], predicted[after - 1]}});
  }
  return found;
}

}  // namespace

std::vector<Miss> missesOf(const Session& session, std::optional<Confusion> filter) {
  if (session.evaluation() == nullptr) return {};
  std::vector<Miss> misses = rowsAt(session, session.evaluation()->of(judgedPart(session.problem())).wrong);
  if (filter) std::erase_if(misses, [&](const Miss& miss) { return miss.classes != *filter; });
  return misses;
}

std::vector<Miss> listedRows(const Session& session, std::optional<Confusion> filter) {
  std::vector<Miss> misses = missesOf(session, filter);
  const Problem& problem = session.problem();
  if (!misses.empty() || filter || session.evaluation() == nullptr || !hasSentences(problem)) return misses;
  std::vector<std::uint32_t> all(problem.rows(judgedPart(problem)).size());
  std::ranges::copy(std::views::iota(0U, static_cast<std::uint32_t>(all.size())), all.begin());
  return rowsAt(session, all);
}

std::string listKey(std::size_t page, std::optional<Confusion> filter) {
  return "page " + std::to_string(page) +
         (filter ? " " + std::to_string(filter->truth) + " " + std::to_string(filter->predicted) : "");
}

std::string wrongRowsText(const Problem& problem, std::size_t wrong) {
  const Part part = judgedPart(problem);
  return tr("{0} ({1})", errorsOf(problem, std::nullopt, part, wrong), percent(wrong, problem.rows(part).size()));
}

std::string onlyText(const Session& session, Confusion filter) {
  const Problem& problem = session.problem();
  return tr("Only true {0}, predicted {1}: {2}", nameOfClass(problem, filter.truth),
            nameOfClass(problem, filter.predicted), rowsOf(judgedPart(problem), missesOf(session, filter).size()));
}

std::string describe(const Problem& problem, const Miss& miss) {
  return tr("true {0}, predicted {1}", trueClassOf(problem, miss), nameOfClass(problem, miss.classes.predicted));
}

std::string briefCaption(const Problem& problem, const Miss& miss) {
  const bool tie = miss.classes.predicted == noClass && problem.modelCount() == 1;
  const std::string outcome = tie ? tr("a tie") : nameOfClass(problem, miss.classes.predicted);
  return tr("{0} (row {1})", trueClassOf(problem, miss) + " → " + outcome, grouped(miss.row + 1));
}

Text tieInWords(const Problem& problem, int predicted) {
  if (predicted == noClass) {
    return problem.modelCount() == 1 ? msg("A score of 0 is a tie. It takes neither side, so it counts as a mistake.")
                                     : msg("No class says yes, so there is no prediction.");
  }
  return (problem.modelCount() == 1
              ? Phrase("A score of 0 is a tie, which these settings give to {0}.")
              : Phrase("The scores are tied, and {0} wins because it comes first."))(nameOfClass(problem, predicted));
}

std::vector<Misread> misreadOf(const Problem& problem, std::span<const Miss> misses) {
  std::vector<Misread> rows;
  for (const Miss& miss : misses)
    rows.push_back({miss.position, miss.classes.truth, [&problem, miss] { return briefCaption(problem, miss); }});
  return rows;
}

void drawMiss(Surface& surface, Rect tile, const Problem& problem, const Miss& miss) {
  const Palette& colors = surface.palette();
  drawRowImage(surface, tile.cutTop(tile.width, 2), problem, judgedPart(problem), miss.position);
  const std::string truth = elided(trueClassOf(problem, miss), tile.width / 2, {.bold = true});
  const std::string predicted = nameOfClass(problem, miss.classes.predicted);
  const float truthWidth = textWidth(truth, {.bold = true});
  const float arrow = textWidth("→") + 8;
  tile = tile.centred(std::min(tile.width + 8, truthWidth + arrow + textWidth(predicted, {.bold = true})), tile.height);
  surface.label(tile.cutLeft(truthWidth), truth, {.bold = true});
  surface.label(tile.cutLeft(arrow), "→", {colors.muted, Align::centre});
  surface.label(tile, predicted, {.color = colors.danger, .bold = true});
}

ConfusionFigure::ConfusionFigure(const Session& session, float room)
    : problem_(session.problem()),
      rows_(problem_.classes().size()),
      columns_(rows_),
      counts_((rows_ + 1) * (rows_ + 1)) {
  const std::size_t classes = rows_;
  const Part part = judgedPart(problem_);
  const auto labels = problem_.labels(part);
  const auto& predicted = session.evaluation()->of(part).predicted;
  std::uint32_t most = 0;
  for (std::size_t position = 0; position < labels.size(); ++position) {
    const std::size_t column = predicted[position] == noClass ? classes : predicted[position];
    const std::uint32_t count = ++counts_[(labels[position] * (classes + 1)) + column];
    if (std::cmp_not_equal(predicted[position], labels[position])) mostWrong_ = std::max(mostWrong_, count);
    most = std::max(most, count);
    rows_ = std::max<std::size_t>(rows_, labels[position] + 1);
    columns_ = std::max(columns_, column + 1);
  }
  for (std::size_t row = 0; row < rows_; ++row)
    nameWidth_ = std::max(nameWidth_, textWidth(nameOfClass(problem_, static_cast<int>(row))));
  const float widest = nameWidth_ + 8;
  nameWidth_ = std::min(nameWidth_, 84.F) + 10;
  // A few columns have their names whole.
  const float named = columns_ <= 3 ? std::min(widest - 4, 80.F) : 0;
  const float least = std::max({25.F, named, textWidth(std::to_string(most)) + 4});
  const float width = std::floor((room - nameWidth_) / static_cast<float>(columns_));
  cell_.x = std::max(least, std::min(width, std::max(56.F, widest)));
  cell_.y = std::min(cell_.x, 44.F);
}

Point ConfusionFigure::size() const {
  return {nameWidth_ + (cell_.x * static_cast<float>(columns_)), matrixHead + (cell_.y * static_cast<float>(rows_))};
}

int ConfusionFigure::predictedOf(std::size_t column) const {
  return column == problem_.classes().size() ? noClass : static_cast<int>(column);
}

void ConfusionFigure::forEachCell(Point corner, Rect visible,
                                  const std::function<void(Confusion, std::size_t, Rect)>& visit) const {
  for (std::size_t row = 0; row < rows_; ++row) {
    Rect line{corner.x + nameWidth_, corner.y + matrixHead + (cell_.y * static_cast<float>(row)), size().x, cell_.y};
    if (!line.overlaps(visible)) continue;
    for (std::size_t column = 0; column < columns_; ++column) {
      const Rect cell = line.cutLeft(cell_.x);
      if (cell.overlaps(visible))
        visit({static_cast<int>(row), predictedOf(column)}, counts_[(row * (problem_.classes().size() + 1)) + column],
              cell);
    }
  }
}

void ConfusionFigure::draw(Surface& surface, Point corner, Rect visible, std::optional<Confusion> chosen) const {
  const Palette& colors = surface.palette();
  forEachCell(corner, visible, [&](Confusion classes, std::size_t count, Rect cell) {
    const bool right = classes.truth == classes.predicted;
    const float weight = 0.16F + (0.24F * static_cast<float>(count) / static_cast<float>(mostWrong_));
    const Color filled = right ? colors.paper.towards(colors.good, 0.16F) : colors.paper.towards(colors.danger, weight);
    surface.box(cell.inset(1), count == 0 ? colors.page : filled, 3);
    if (classes == chosen) surface.outline(cell, {colors.accent, 2}, 4);
    if (count > 0) surface.text(cell.centre(), std::to_string(count), {.align = Align::centre, .bold = !right});
  });
  drawHeadings(surface, corner, visible);
}

void ConfusionFigure::drawHeadings(Surface& surface, Point corner, Rect visible) const {
  const Palette& colors = surface.palette();
  const Point pinned{std::max(corner.x, visible.x), std::max(corner.y, visible.y)};
  Rect rows{pinned.x, corner.y + matrixHead, nameWidth_, size().y - matrixHead};
  surface.fill(rows, colors.paper);
  for (std::size_t row = 0; row < rows_; ++row) {
    Rect box = rows.cutTop(cell_.y);
    if (box.overlaps(visible))
      surface.label(box.cutLeft(nameWidth_ - 8), nameOfClass(problem_, static_cast<int>(row)), {.align = Align::right});
  }
  surface.fill({corner.x, pinned.y, size().x, matrixHead}, colors.paper);
  Rect columns{corner.x + nameWidth_, pinned.y + matrixHead - 26, size().x, 24};
  for (std::size_t column = 0; column < columns_; ++column) {
    const Rect box = columns.cutLeft(cell_.x);
    if (!box.overlaps(visible) || box.centre().x < pinned.x + nameWidth_) continue;
    const std::string name = nameOfClass(problem_, predictedOf(column));
    const bool tight = predictedOf(column) == noClass && textWidth(name) > box.width;
    surface.label(box, tight ? "–" : name, {.align = Align::centre});
  }
  const Rect head{pinned.x, pinned.y, std::min(std::max(size().x, 190.F), visible.width), 24};
  surface.label(head, "↓ " + tr("true"), {colors.muted});
  surface.label(head, tr("predicted") + " →", {colors.muted, Align::right});
}

}  // namespace perceptron::web
