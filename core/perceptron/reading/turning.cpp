// Whether the examples of a table are its columns.
#include <algorithm>

#include "perceptron/reading/parts.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

bool showsClasses(const Profile& profile) {
  return profile.whole && profile.distinct >= 2 && profile.distinct <= 10 && 2 * profile.distinct <= profile.filled + 2;
}

/// How well the first or the last row passes for classes. The other rows have somewhat more values, or twice as many,
/// or that over so many columns that chance cannot have made it.
enum class RowEvidence : std::uint8_t { none, classes, differs, standsOut, clear };

RowEvidence evidenceOfRow(const Table& table, std::size_t edge) {
  constexpr std::size_t manyValues = 64;
  const Profile classes = profileOfRow(table, edge);
  if (!showsClasses(classes) || table.rows < 2) return RowEvidence::none;
  std::size_t others = 0;
  for (std::size_t row = 0; row < table.rows; ++row)
    others += row == edge ? 0 : std::min(profileOfRow(table, row).distinct, manyValues);
  const std::size_t ifAlike = classes.distinct * (table.rows - 1);
  // Rows of counts are mostly 0, and differ by chance.
  if (others >= 2 * ifAlike) {
    const bool many = classes.filled >= std::max<std::size_t>(100, 10 * table.rows);
    return many && 4 * classes.zeros <= 3 * classes.filled ? RowEvidence::clear : RowEvidence::standsOut;
  }
  return 4 * others >= 5 * ifAlike && 2 * classes.zeros <= classes.filled ? RowEvidence::differs : RowEvidence::classes;
}

bool hasExamplesInColumns(const FilePart& file, const Table& table, const Options& options, Reading& reading) {
  const std::size_t columns = table.names.size();
  const std::size_t rows = table.rows;
  const std::size_t wanted = options.like ? options.like->columns.size() : 0;
  // Only pandas' count of the columns can stand above examples.
  if (table.format == Format::arff || (table.hasHeader && !isNumber(table.names.back()))) return false;
  if (columns == wanted || columns + 1 == wanted || rows > std::max(columns, wanted) + 1) return false;
  if (table.problem || rows == 0 || rows > table.lines.size()) return false;
  const RowEvidence row = std::max(evidenceOfRow(table, 0), evidenceOfRow(table, rows - 1));
  if (rows == wanted ? row >= RowEvidence::classes : rows + 1 == wanted && file.isArray()) return true;
  const Profile last = profileOf(table.columns.back(), rows);
  const bool endsInWords = last.numbers == 0 && last.kind != Kind::boolean;
  // The few values of a short column often look like classes.
  if (row == RowEvidence::clear && !endsInWords && !options.label && !options.like) return true;
  const bool classesInColumn = endsInWords || showsClasses(last) || showsClasses(profileOf(table.columns[0], rows));
  if (row >= RowEvidence::standsOut && !classesInColumn && rows < columns) return true;
  const bool doubt = row >= RowEvidence::differs && columns >= (row == RowEvidence::differs ? 10 : 3) * rows;
  if (!doubt || options.like || options.label) return false;
  const auto shape = [](std::size_t examples, std::size_t width) {
    return msg("{0} examples of {1} values", grouped(examples), grouped(width));
  };
  reading.question = {Subject::turn,
                      {{1, msg("In columns"), shape(columns, rows)}, {0, msg("In rows"), shape(rows, columns)}}};
  throw Error(
      "ambiguous",
      msg("The table has {0} rows and {1} columns, and either could be the examples. Give the option \"turn\": true if they are in columns, or else false.",
          grouped(rows), grouped(columns)));
}

}  // namespace

bool areClassesTurned(const Parts& parts, const Options& options) {
  if (options.turn || parts.size() < 2) return options.turn == true;
  const DataPart& first = *parts.front();
  const auto isFlat = [&](const DataPart* part) {
    return part->file->isArray() && part->rows == first.rows && part->rows < part->columns;
  };
  const bool widthsDiffer =
      std::ranges::any_of(parts, [&](const DataPart* part) { return part->columns != first.columns; });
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
