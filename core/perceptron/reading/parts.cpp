#include "perceptron/reading/parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/reading/sample.hpp"

namespace perceptron::reading {

namespace {

/// Under a name such as "y", a few rows may each have a class of their own, or all the same.
bool areClasses(const CellColumn& list, bool named) {
  const Profile profile = profileOf(list, list.size());
  const std::size_t distinct = profile.distinct;
  if (!profile.whole) return distinct <= 10 && 3 * distinct <= list.size();
  return distinct <= limits::classes && (named || (distinct > 1 && hasRepeats(list)));
}

/// Where each row has one 1 among 0s or −1s, its place from 0 is the class.
CellColumn hotPlaces(const Table& table) {
  CellColumn places;
  for (std::size_t row = 0; row < table.rows; ++row) {
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
      const Cell cell = table.columns[i].cell(row);
      if (cell.kind > CellKind::boolean || (cell.value != 0 && std::abs(cell.value) != 1)) return {};
      if (cell.value == 1) places.add(table.hasHeader ? table.names[i] : std::to_string(i));
    }
    if (places.size() != row + 1) return {};
  }
  return places;
}

void findList(DataPart& part, const Options& options) {
  const bool named = part.named != LabelHint::none;
  if (std::min(part.rows, part.columns) > (named ? limits::classes : 2)) return;
  const bool lies = part.columns > std::max<std::size_t>(part.rows, 1) && (part.rows == 0 || part.header.empty());
  const Table table = lies || part.file->isArray() ? tableOf(*part.file, options, lies) : part.table;
  if (table.rows > table.lines.size()) return;
  const std::string& first = table.names.front();
  const bool keyed = table.hasHeader ? first.empty() || identifierHint(first) != IdentifierHint::none : named;
  if (table.columns.size() == 1) {
    part.list = table.columns.front();
  } else if (part.columns == 2 && !part.file->isArray() && keyed && !hasRepeats(table.columns.front())) {
    part.keys = table.columns.front();
    part.list = table.columns.back();
  } else if (named) {
    part.list = hotPlaces(table);
  }
  part.holdsClasses = part.isList() && !part.sentences && areClasses(part.list, named);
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

/// One cell a line. Sentences and the strings of a literal list have no quotes, comments or header. Otherwise the first
/// cell is a header if it is a word above numbers, or a name for labels.
Table columnTable(const FilePart& file, bool sentences, const Options& options) {
  Table table{.names = {""}, .columns = {{}}};
  CellColumn& column = table.columns.front();
  if (sentences) table.roles[0] = Role::words;
  Record record;
  for (Place place; place.offset < file.content.size(); place = record.end) {
    if (file.literal || sentences) {
      record.cells = {trimmed(takeLine(file.content, record.end))};
      if (!file.literal && record.cells.front().empty()) continue;
    } else {
      readRecord(file.content, place, {.delimiter = Delimiter::tab}, record);
      if (record.kind != Record::Kind::cells) continue;
      if (!record.fits(1)) throw raggedRow(place.line, record.cells.size(), 1);
    }
    table.addRow(place, std::span(record.cells).first(1), options);
  }
  table.hasHeader = !file.literal && !sentences && table.rows > 1 && isText(column.text(0)) &&
                    (column.words() == 1 || labelHint(column.text(0)) >= LabelHint::likely);
  if (table.hasHeader) {
    table.names = {column.text(0)};
    column.dropFirst();
    table.lines.erase(table.lines.begin());
    table.written.clear();
    --table.rows;
  }
  return table;
}

/// Text is turned into other text, in which a first column of names is the header.
Table turnedTable(const FilePart& file, const Options& options) {
  std::vector<std::string> lines;
  const auto addToLines = [&](Place, std::span<const std::string_view> cells) {
    const char* const tab = lines.empty() ? "" : "\t";
    lines.resize(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      std::string cell(cells[i]);
      replaceAll(cell, "\"", "\"\"");
      lines[i] += tab + (isText(cell) ? '"' + cell + '"' : cell);
    }
  };
  const Table table = textTable(file, {.header = false, .delimiter = options.delimiter, .onRow = addToLines});
  table.checkWhole();
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  if (table.isSparse()) text = turnedPairs(table);
  const FilePart made{.content = text, .tabbed = !table.isSparse()};
  Table turned = made.tabbed && table.rows < 2 ? columnTable(made, false, options) : textTable(made, options);
  turned.delimiter = table.delimiter;
  if (table.rows > 1) turned.notes.insert(turned.notes.begin(), msg("Each column of the file is read as a row."));
  return turned;
}

}  // namespace

std::string turnedPairs(const Table& table) {
  std::vector<std::string> lines(table.sparse.columns());
  SparseRow entries;
  std::string index;
  for (std::size_t row = 0; row < table.sparse.rows(); ++row) {
    index = " " + std::to_string(row + 1) + ":";
    table.sparse.copyRow(row, entries);
    for (const std::size_t i : entries.columns) lines[i] += index + table.text(row, i + 1);
  }
  // The last index keeps the width.
  std::string text;
  const std::string zero = index + "0\n";
  for (const std::string& line : lines) text.append(line).append(line.contains(index) ? "\n" : zero);
  return text;
}

bool hasRepeats(const CellColumn& column) {
  Numbering<std::uint64_t> keys;
  for (std::size_t row = 0; row < column.size(); ++row) {
    if (keys.add(column.key(row)) < row) return true;
  }
  return false;
}

bool DataPart::labelsRows(std::size_t count, bool underHeader) const {
  if (list.size() != count + 1 || !header.empty() || file->literal) return list.size() == count;
  const bool recurs = std::ranges::count(list.slots(list.size()), list.slot(0)) > 1;
  // pandas heads a nameless column with 0.
  return isText(list.text(0)) ? !recurs : underHeader && list.text(0) == "0";
}

Table tableOf(const FilePart& file, const Options& options, bool turned) {
  if (file.problem) throw Error(*file.problem);
  if (file.isArray() && file.rows() > 0) return arrayTable(file, turned);
  if (file.literal) return columnTable(file, false, options);
  checkIsText(file.isArray() ? "" : file.content);
  return turned ? turnedTable(file, options) : textTable(file, options);
}

DataPart partOf(const FilePart& file, const Options& options) {
  DataPart part{.file = &file, .set = setHint(file.name), .named = partLabelHint(file.name)};
  try {
    if (file.isArray() && file.rows() > 0) {
      part.rows = file.rows();
      part.columns = file.columns;
    } else {
      const bool sparse = !file.tabbed && !file.literal && isLibsvm(file.content);
      part.sentences = file.name.ends_with('/') || holdsSentences(file.content);
      const bool oneColumn = part.sentences || (!sparse && !file.content.empty() && hasOneColumn(file));
      const Table& table = part.table =
          oneColumn ? columnTable(file, part.sentences, options) : tableOf(file, sparse ? Options() : options, false);
      if (table.problem) throw Error(*table.problem);
      part.rows = table.rows;
      part.columns = table.names.size() - (table.isSparse() ? 1 : 0);
      if (table.hasHeader && !table.isSparse()) part.header = table.names;
    }
    if (!part.table.isSparse()) findList(part, options);
  } catch (const Error& error) {
    return {.file = &file, .set = part.set, .named = part.named, .problem = error};
  }
  return part;
}

}  // namespace perceptron::reading
