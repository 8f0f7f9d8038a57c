#include "perceptron/reading/pieces.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/libsvm.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/reader.hpp"
#include "perceptron/reading/records.hpp"

namespace perceptron::reading {

namespace {

using Texts = std::vector<std::string>;

/// Under a name such as "y", a few rows may each have a class of their own.
bool areClasses(const Texts& values, bool named) {
  std::set<std::string_view> distinct;
  for (const std::string& value : values) {
    distinct.insert(value);
    if (distinct.size() > limits::classes) return false;
  }
  const bool fractions = std::ranges::any_of(distinct, [](std::string_view value) {
    const double number = readCell(value).value;
    return number != std::floor(number);
  });
  if (fractions) return 3 * distinct.size() <= values.size();
  return named || distinct.size() < values.size();
}

/// Up to `most` of its first columns.
std::vector<Texts> columnsOf(const Table& table, std::size_t most) {
  std::vector<Texts> columns(std::min(most, table.names.size()));
  table.scan([&](const TableRow& row) {
    limits::checkSize(columns.front().size(), 1);
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i].push_back(row.text(i));
  });
  return columns;
}

/// Where each row has one 1 among 0s or −1s, its place from 0 is the class.
Texts hotPlaces(const Table& table) {
  Texts places;
  bool possible = table.names.size() <= limits::classes;
  if (!possible) return places;
  table.scan([&](const TableRow& row) {
    std::size_t ones = 0;
    for (std::size_t i = 0; possible && i < row.cells.size(); ++i) {
      const Cell cell = row.cell(i);
      possible = cell.kind == CellKind::number && (cell.value == 0 || std::abs(cell.value) == 1);
      if (cell.value == 1 && ones++ == 0) places.push_back(table.hasHeader ? table.names[i] : std::to_string(i));
    }
    possible = possible && ones == 1;
  });
  return possible ? places : Texts();
}

/// Labels are one column or row, perhaps beside identifiers, or one-hot under a name such as "y".
std::optional<LabelList> listIn(const Piece& piece) {
  const FilePart& part = *piece.part;
  const Table& table = *piece.table;
  const bool named = namesLabels(part.name);
  LabelList list;
  if (piece.columns == 1) {
    list = {.heading = table.names.front(), .labels = columnsOf(table, 1).front()};
  } else if (piece.rows == 0) {
    list.labels = table.names;
  } else if (piece.rows == 1 && !table.hasHeader) {
    for (Texts& column : columnsOf(table, SIZE_MAX)) list.labels.push_back(std::move(column.front()));
  } else if (piece.columns == 2 && table.hasHeader &&
             (table.names.front().empty() || identifierHint(table.names.front()) != IdentifierHint::none)) {
    const std::vector<Texts> columns = columnsOf(table, 2);
    list = {.heading = table.names[1], .labels = columns[1], .keyHeading = table.names[0], .keys = columns[0]};
  } else if (named) {
    list.labels = hotPlaces(part.isArray() && piece.rows < piece.columns ? arrayTable(part, true) : table);
  }
  return list.labels.size() > 1 && areClasses(list.labels, named) ? std::optional(std::move(list)) : std::nullopt;
}

/// One cell a line. The first is a header if it is a word above numbers, or a name for labels.
Table columnTable(std::string_view text) {
  const auto scanFrom = [text](Place first) {
    return [text, first](const RowVisitor& visit) {
      Record record;
      for (Place place = first; place.offset < text.size(); place = record.end) {
        readRecord(text, place, {.delimiter = Delimiter::tab}, record);
        if (record.kind != Record::Kind::cells) continue;
        if (!record.fits(1)) throw raggedRow(place.line, record.cells.size(), 1);
        visit({place, std::span(record.cells).first(1)});
      }
      return std::vector<Text>();
    };
  };
  Table table{.size = text.size(), .names = {""}, .declared = {Declared::nothing}, .scan = scanFrom({})};
  std::optional<Place> second;
  std::string first;
  bool numbersBelow = true;
  table.scan([&](const TableRow& row) {
    if (first.empty()) {
      first = row.cells.front();
    } else {
      second = second.value_or(row.place);
      numbersBelow = numbersBelow && !isText(row.cells.front());
    }
  });
  if (second && isText(first) && (numbersBelow || labelHint(first) >= LabelHint::likely)) {
    table.hasHeader = true;
    table.names = {first};
    table.scan = scanFrom(*second);
  }
  return table;
}

/// Whether no line near the top has a delimiter, or numbers with spaces between them.
bool hasOneColumn(const FilePart& part) {
  const std::string_view text = part.content;
  if (part.tabbed) return !text.contains('\t');
  std::size_t filled = 0;
  for (Place place; place.offset < text.size() && place.line < 200;) {
    std::string_view line = trimmed(takeLine(text, place));
    if (line.empty() || line.starts_with('#') || line.starts_with('%')) continue;
    ++filled;
    if (line.find_first_of(",;\t|") != std::string_view::npos) return false;
    if (const std::string_view word = takeWord(line); !line.empty() && (isNumber(word) || isRunOfNumbers(line)))
      return false;
  }
  return filled > 1;
}

}  // namespace

Piece pieceOf(const FilePart& part, const Options& options) {
  Piece piece{.part = &part};
  if (part.isArray()) {
    piece.rows = part.rows() == 1 ? part.columns : part.rows();
    piece.columns = part.rows() == 1 ? 1 : part.columns;
    // An array too wide to be a table can only be read on its side.
    const bool turned = part.rows() == 1 || part.columns > mostColumns;
    piece.table = arrayTable(part, turned);
    if (turned) std::tie(piece.rows, piece.columns) = std::pair(part.columns, part.rows());
  } else {
    checkIsText(part.content);
    if (!part.tabbed && isLibsvm(part.content)) {
      for (Place place; place.offset < part.content.size();)
        piece.rows += trimmed(takeLine(part.content, place)).empty() ? 0 : 1;
      piece.columns = limits::features;
      return piece;
    }
    piece.table = hasOneColumn(part) ? columnTable(part.content) : textTable(part, options);
    piece.columns = piece.table->names.size();
    piece.table->scan([&](const TableRow&) { ++piece.rows; });
  }
  piece.list = listIn(piece);
  return piece;
}

bool liesOnItsSide(const FilePart& array) {
  if (array.columns <= array.rows() || array.rows() < 2) return false;
  const auto hasClassesAtEdge = [&](bool turned) {
    std::array<Texts, 2> ends;
    arrayTable(array, turned).scan([&](const TableRow& row) {
      ends[0].push_back(row.text(0));
      ends[1].push_back(row.text(row.cells.size() - 1));
    });
    return areClasses(ends[0], false) || areClasses(ends[1], false);
  };
  return array.columns > mostColumns || (hasClassesAtEdge(true) && (array.rows() <= 3 || !hasClassesAtEdge(false)));
}

}  // namespace perceptron::reading
