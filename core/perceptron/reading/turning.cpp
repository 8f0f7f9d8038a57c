// Whether the examples of a table are its columns.
#include <algorithm>
#include <array>
#include <set>

#include "perceptron/reading/parts.hpp"
#include "perceptron/reading/records.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

/// The different values along a row or a column, as far as it takes to tell classes from measurements.
struct ValuesAlong {
  std::set<double> distinct;
  std::size_t count = 0;
  std::size_t zeros = 0;
  bool whole = true;
  bool words = true;

  [[nodiscard]] bool full() const { return distinct.size() >= 64; }
  void add(const TableRow& row, std::size_t column) {
    const Cell cell = row.cell(column);
    if (cell.kind != CellKind::number && cell.kind != CellKind::boolean && cell.kind != CellKind::text) return;
    const bool word = cell.kind == CellKind::text;
    distinct.insert(word ? static_cast<double>(std::hash<std::string_view>()(row.cells[column])) : cell.value);
    ++count;
    zeros += !word && cell.value == 0 ? 1 : 0;
    whole = whole && cell.value == std::floor(cell.value);
    words = words && word;
  }
  [[nodiscard]] bool areClasses() const {
    return whole && distinct.size() >= 2 && distinct.size() <= 10 && 2 * distinct.size() <= count + 2;
  }
};

/// Whether a table has classes in its first or last row, and in its first or last column.
struct Edges {
  std::size_t rows = 0;
  bool classesInRow = false;
  /// The other rows have twice as many values, or only somewhat more.
  bool rowStandsOut = false;
  bool rowDiffers = false;
  bool classesInColumn = false;

  explicit Edges(const Table& table) {
    std::array<ValuesAlong, 2> edgeRows;
    std::array<ValuesAlong, 2> edgeColumns;
    std::size_t values = 0;
    table.scan([&](const TableRow& row) {
      ValuesAlong along;
      // A word in front names the row.
      for (std::size_t i = row.cell(0).kind == CellKind::text ? 1 : 0; i < row.cells.size() && !along.full(); ++i)
        along.add(row, i);
      values += along.distinct.size();
      edgeRows.at(rows++ == 0 ? 0 : 1) = std::move(along);
      edgeColumns[0].add(row, 0);
      edgeColumns[1].add(row, row.cells.size() - 1);
    });
    for (const ValuesAlong& edge : edgeRows) {
      if (!edge.areClasses() || rows < 2) continue;
      const std::size_t others = values - edge.distinct.size();
      const std::size_t ifAlike = edge.distinct.size() * (rows - 1);
      classesInRow = true;
      rowStandsOut = rowStandsOut || others >= 2 * ifAlike;
      // Rows of counts are mostly 0, and differ by chance.
      rowDiffers = rowDiffers || (4 * others >= 5 * ifAlike && 2 * edge.zeros <= edge.count);
    }
    classesInColumn = edgeColumns[1].words || std::ranges::any_of(edgeColumns, &ValuesAlong::areClasses);
  }
};

bool hasAtMostRows(const FilePart& file, std::size_t most) {
  if (file.isArray()) return file.rows() <= most;
  Place place;
  while (place.offset < file.content.size() && place.line <= most + 2) takeLine(file.content, place);
  return place.offset == file.content.size();
}

bool hasExamplesInColumns(const FilePart& file, const Table& table, const Options& options, Reading& reading) {
  const std::size_t columns = table.names.size();
  const std::size_t wanted = options.like ? options.like->columns.size() : 0;
  // Only pandas' count of the columns can stand above examples.
  if (table.format == Format::arff || (table.hasHeader && !isNumber(table.names.back()))) return false;
  if (columns == wanted || columns + 1 == wanted || !hasAtMostRows(file, std::max(columns, wanted))) return false;
  const Edges edges(table);
  if (edges.rows == wanted ? edges.classesInRow : edges.rows + 1 == wanted && file.isArray()) return true;
  if (edges.rowStandsOut && !edges.classesInColumn && edges.rows < columns) return true;
  const bool doubt = edges.rowStandsOut ? columns >= 3 * edges.rows : edges.rowDiffers && columns >= 10 * edges.rows;
  if (!doubt || options.like || options.label) return false;
  const auto shape = [](std::size_t rows, std::size_t width) {
    return msg("{0} examples of {1} values", grouped(rows), grouped(width));
  };
  reading.question = {
      Subject::turn,
      {{1, msg("In columns"), shape(columns, edges.rows)}, {0, msg("In rows"), shape(edges.rows, columns)}}};
  throw Error(
      "ambiguous",
      msg("The table has {0} rows and {1} columns, and either could be the examples. Give the option \"turn\": true if they are in columns, or else false.",
          grouped(edges.rows), grouped(columns)));
}

}  // namespace

bool areClassesTurned(const Parts& parts, const Options& options) {
  if (options.turn || parts.size() < 2) return options.turn == true;
  const Part& first = *parts.front();
  const auto isFlat = [&](const Part* part) {
    return part->file->isArray() && part->rows == first.rows && part->rows < part->columns;
  };
  const bool widthsDiffer =
      std::ranges::any_of(parts, [&](const Part* part) { return part->columns != first.columns; });
  return std::ranges::all_of(parts, isFlat) && (widthsDiffer || first.rows <= 3);
}

Table uprightTable(const FilePart& file, const Options& options, Reading& reading) {
  reading.turned = options.turn.value_or(file.isArray() && file.columns > mostColumns);
  Table table = tableOf(file, options, reading.turned);
  if (options.turn || reading.turned || !hasExamplesInColumns(file, table, options, reading)) return table;
  reading.turned = true;
  return tableOf(file, options, true);
}

}  // namespace perceptron::reading
