#include "perceptron/reading/parts.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/libsvm.hpp"
#include "perceptron/reading/records.hpp"
#include "perceptron/reading/sentences.hpp"

namespace perceptron::reading {

namespace {

using Texts = std::vector<std::string>;

/// Under a name such as "y", a few rows may each have a class of their own, or all the same.
bool areClasses(const Texts& values, bool named) {
  std::set<std::string_view> distinct;
  for (const std::string& value : values) {
    if (distinct.insert(value).second && distinct.size() > limits::classes) return false;
  }
  if (std::ranges::any_of(distinct, isFraction)) return distinct.size() <= 10 && 3 * distinct.size() <= values.size();
  return named ? !values.empty() : distinct.size() > 1 && distinct.size() < values.size();
}

/// Where each row has one 1 among 0s or −1s, its place from 0 is the class.
Texts hotPlaces(const Table& table) {
  Texts places;
  bool possible = true;
  table.scan([&](const TableRow& row) {
    std::size_t ones = 0;
    for (std::size_t i = 0; possible && i < row.cells.size(); ++i) {
      const Cell cell = row.cell(i);
      possible = cell.kind <= CellKind::boolean && (cell.value == 0 || std::abs(cell.value) == 1);
      if (cell.value == 1 && ones++ == 0) places.push_back(table.hasHeader ? table.names[i] : std::to_string(i));
    }
    possible = possible && ones == 1;
  });
  return possible ? places : Texts();
}

void findList(Part& part, const Table& table, const Options& options) {
  const bool named = part.named != LabelHint::none;
  const std::string& first = table.names.front();
  if (part.columns == 1) {
    part.list = cellsOfColumn(table, 0);
  } else if (part.rows == 0 || (part.rows == 1 && !table.hasHeader)) {
    part.list = cellsOfColumn(tableOf(*part.file, options, true), 0);
  } else if (part.columns == 2 && !part.file->isArray() &&
             (table.hasHeader ? first.empty() || identifierHint(first) != IdentifierHint::none : named)) {
    part.keys = cellsOfColumn(table, 0);
    if (std::set(part.keys.begin(), part.keys.end()).size() == part.rows) part.list = cellsOfColumn(table, 1);
  }
  if (part.list.empty()) part.keys.clear();
  if (part.list.empty() && named && std::min(part.rows, part.columns) <= limits::classes)
    part.list = hotPlaces(part.rows < part.columns && !table.hasHeader ? tableOf(*part.file, options, true) : table);
  if (part.list.size() < 2) part.list.clear();
  part.holdsClasses = !part.sentences && areClasses(part.list, named);
}

/// Whether no line near the top has a delimiter, or numbers with spaces between them.
bool hasOneColumn(const FilePart& file) {
  if (file.tabbed) return !file.content.contains('\t');
  std::size_t filled = 0;
  for (Place place; place.offset < file.content.size() && place.line < 200;) {
    std::string_view line = trimmed(takeLine(file.content, place));
    if (line.empty() || line.starts_with('#') || line.starts_with('%')) continue;
    ++filled;
    if (line.find_first_of(",;\t|[") != std::string_view::npos) return false;
    if (const std::string_view word = takeWord(line); !line.empty() && (isNumber(word) || isRunOfNumbers(line)))
      return false;
  }
  return filled > 1;
}

/// One cell a line, from `first` on. A literal list has no quotes, comments or blank lines to skip.
Table columnTable(const FilePart& file, Place first = {}) {
  Table table{.size = file.content.size(), .names = {""}, .declared = {Declared::nothing}};
  table.scan = [text = file.content, literal = file.literal, first](const RowVisitor& visit) {
    Record record;
    for (Place place = first; place.offset < text.size(); place = record.end) {
      if (literal) {
        record.end = place;
        record.cells = {trimmed(takeLine(text, record.end))};
      } else {
        readRecord(text, place, {.delimiter = Delimiter::tab}, record);
        if (record.kind != Record::Kind::cells) continue;
        if (!record.fits(1)) throw raggedRow(place.line, record.cells.size(), 1);
      }
      visit({place, std::span(record.cells).first(1)});
    }
    return std::vector<Text>();
  };
  return table;
}

/// The first cell is a header if it is a word above numbers, or a name for labels.
Table headedColumnTable(const FilePart& file) {
  const Texts cells = cellsOfColumn(columnTable(file), 0);
  if (cells.size() < 2 || !isText(cells.front()) ||
      (std::any_of(cells.begin() + 1, cells.end(), isText) && labelHint(cells.front()) < LabelHint::likely))
    return columnTable(file);
  Place second;
  while (second.offset < file.content.size() && !takeLine(file.content, second).contains(cells.front())) continue;
  Table table = columnTable(file, second);
  table.hasHeader = true;
  table.names = {cells.front()};
  return table;
}

/// Text is turned into other text, in which a first column of names is the header.
Table turnedTable(const FilePart& file, const Options& options) {
  const Table table = textTable(file, {.header = false, .delimiter = options.delimiter});
  const bool sparse = table.isSparse();
  Texts lines(table.names.size());
  std::size_t count = 0;
  table.scan([&](const TableRow& row) {
    const std::string index = " " + std::to_string(++count) + ":";
    for (const std::size_t i : row.given) lines[i] += index + row.text(i);
    for (std::size_t i = 0; i < lines.size() && !sparse; ++i) {
      std::string cell = row.text(i);
      replaceAll(cell, "\"", "\"\"");
      lines[i] += (count > 1 ? "\t" : "") + (isText(cell) ? '"' + cell + '"' : cell);
    }
  });
  const std::string last = " " + std::to_string(count) + ":";
  std::string text;
  for (const std::string& line : std::span(lines).subspan(sparse ? 1 : 0)) {
    text += line;
    text += sparse && !line.contains(last) ? last + "0\n" : "\n";
  }
  Table turned = tableOfMade(std::move(text), {.tabbed = !sparse}, options);
  turned.delimiter = table.delimiter;
  if (count > 1) turned.notes.insert(turned.notes.begin(), msg("Each column of the file is read as a row."));
  return turned;
}

}  // namespace

Texts cellsOfColumn(const Table& table, std::size_t column) {
  Texts cells;
  table.scan([&](const TableRow& row) {
    limits::checkSize(cells.size(), 1);
    cells.push_back(row.text(column));
  });
  return cells;
}

bool Part::labelsRowsOf(const Part& features) const {
  if (list.size() != features.rows + 1) return list.size() == features.rows;
  // pandas heads a nameless column with 0.
  const bool headed = !features.header.empty() && list.front() == "0";
  return header.empty() && !file->literal && (headed || (isText(list[0]) && std::ranges::count(list, list[0]) == 1));
}

Table tableOf(const FilePart& file, const Options& options, bool turned) {
  if (file.problem) throw Error(*file.problem);
  if (file.isArray() && file.rows() > 0) return arrayTable(file, turned);
  if (file.literal) return columnTable(file);
  checkIsText(file.isArray() ? "" : file.content);
  return turned ? turnedTable(file, options) : textTable(file, options);
}

Table tableOf(const Part& part, const Options& options, bool turned) {
  const FilePart& file = *part.file;
  if (part.sentences) {
    Table table = file.literal ? columnTable(file) : sentenceTable(file.content);
    table.roles[0] = Role::words;
    return table;
  }
  if (!file.isArray() && !file.literal && !part.sparse && hasOneColumn(file) && !file.content.empty())
    return headedColumnTable(file);
  return tableOf(file, part.sparse ? Options() : options, turned);
}

Table tableOfMade(std::string text, FilePart form, const Options& options) {
  const auto kept = std::make_shared<const std::string>(std::move(text));
  form.content = *kept;
  Table table = form.tabbed && hasOneColumn(form) ? headedColumnTable(form) : textTable(form, options);
  table.scan = [kept, scan = std::move(table.scan)](const RowVisitor& visit) { return scan(visit); };
  return table;
}

Part partOf(const FilePart& file, const Options& options) {
  Part part{.file = &file, .set = setHint(file.name), .named = partLabelHint(file.name)};
  try {
    if (file.isArray()) {
      std::tie(part.rows, part.columns) = std::pair(file.rows(), file.columns);
      // It can only be read turned.
      if (file.columns > mostColumns) return part;
    } else {
      part.sparse = !file.tabbed && !file.literal && isLibsvm(file.content);
      part.sentences = file.name.ends_with('/') || holdsSentences(file.content);
    }
    const Table table = tableOf(part, options, false);
    if (!file.isArray()) table.scan([&](const TableRow&) { ++part.rows; });
    part.columns = table.names.size() - (part.sparse ? 1 : 0);
    if (table.hasHeader && !part.sparse) part.header = table.names;
    if (!part.sparse) findList(part, table, options);
  } catch (const Error& error) {
    return {.file = &file, .set = part.set, .named = part.named, .problem = error};
  }
  return part;
}

}  // namespace perceptron::reading
