#include "web/features/weights/views/parts.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/shared/alphas.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::size_t mostRowsInFull = 20;

struct AlphaTableState : Feature {
  AlphaCache alphas;
};

/// Nothing while the run moves, since the table would scroll after it.
std::optional<std::size_t> visitedPosition(const Session& session) {
  const auto visit = Subject(session).visit(session.modelInFocus());
  if (!visit) return std::nullopt;
  const bool few = session.problem().rows(Part::training).size() <= mostRowsInFull;
  return few || !session.playback().moving() ? std::optional(visit->position) : std::nullopt;
}

}  // namespace

void alphaTable(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const Alphas& alphas = *page.feature<AlphaTableState>().alphas.of(session);
  const Notation notation = notationOf(page.app());
  const bool all = alphas.totals.size() <= mostRowsInFull;
  const bool single = alphas.models.size() == 1;
  const std::size_t rows = all ? alphas.totals.size() : alphas.supports.size();
  ui::topRow(area,
             {item::words(tr("{0} of {1} {1:row|rows} {0:has|have} an α above 0.", grouped(alphas.supports.size()),
                             grouped(alphas.totals.size())))},
             6);

  // The bias comes first, where a long table cannot hide it.
  ui::Table table{
      tr("α of the training rows"), {ui::wordsColumn(tr("Row"), 104), ui::wordsColumn(tr("Class"), 96)}, rows + 1};
  for (const std::size_t model : alphas.models)
    table.columns.push_back(single ? ui::wordsColumn("α", area.width - 200)
                                   : ui::Column{"α: " + nameOfPositiveClass(problem, model)});
  const auto positionOf = [&](std::size_t row) -> std::size_t { return all ? row - 1 : alphas.supports[row - 1]; };
  table.cell = [&](std::size_t row, std::size_t column) -> std::string {
    if (row == 0 && column < 2) return column == 0 ? nameOfBias(notation) : "";
    if (row == 0) return shown(notation.biasWritten(Subject(session).plane(alphas.models[column - 2]).bias));
    if (column == 0) return rowNumber(problem, positionOf(row));
    if (column == 1) return nameOfClass(problem, problem.labels(Part::training)[positionOf(row)]);
    return shown(alphas.values[column - 2][positionOf(row)]);
  };
  table.control = [&](std::size_t row, std::size_t column, Rect cell) {
    if (!single || row == 0 || column != 2 || alphas.totals[positionOf(row)] == 0) return false;
    cell.cutLeft(70);
    drawBar(ui::screen(), cell.inset(8, 0).withHeight(barRowHeight), alphas.totals[positionOf(row)], 0,
            alphas.largestTotal, ui::colors().ofClass(problem.labels(Part::training)[positionOf(row)]));
    return false;
  };
  if (const auto visited = visitedPosition(session); visited && all) table.current = *visited + 1;
  ui::table("alpha", area, table);
}

void gramMatrix(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const Problem& problem = session.problem();
  const Run& run = session.now();
  ui::Table table{tr("Gram matrix"), {ui::wordsColumn(tr("Row"))}, problem.rows(Part::training).size()};
  // No entry is larger than the largest on the diagonal.
  double largest = 0;
  for (std::size_t position = 0; position < table.rows; ++position) {
    table.columns.push_back({rowNumber(problem, position), 64});
    largest = std::max(largest, run.gram(position, position));
  }
  table.cell = [&](std::size_t row, std::size_t column) {
    return column == 0 ? rowNumber(problem, row) : shown(run.gram(row, column - 1), 4);
  };
  table.control = [&](std::size_t row, std::size_t column, Rect cell) {
    if (column > 0 && largest > 0)
      ui::screen().box(cell.inset(2, 3), signedColor(ui::colors(), 0.4 * run.gram(row, column - 1) / largest), 4);
    return false;
  };
  table.current = visitedPosition(session);
  area.width = std::min(area.width, 64 + (96 * static_cast<float>(table.rows)));
  ui::table("gram", area, table);
}

}  // namespace perceptron::web::views
