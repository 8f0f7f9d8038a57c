// Reads the rows of delimited text, and what programs and people write above and under them.
#include <algorithm>
#include <ranges>
#include <utility>

#include "perceptron/reading/names.hpp"
#include "perceptron/reading/sample.hpp"
#include "perceptron/reading/typed.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t mostFooterLines = 20;

/// Reads Excel's first line "sep=;", and moves past it.
std::optional<Delimiter> takeDelimiterLine(std::string_view text, Place& start) {
  Place after = start;
  std::string_view line = takeLine(text, after);
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() < 5 || folded(line.substr(0, 4)) != "sep=") return std::nullopt;
  const std::size_t index = std::string_view("\t,;|").find(line[4]);
  if (index == std::string_view::npos) return std::nullopt;
  start = after;
  return static_cast<Delimiter>(index);
}

constexpr std::string_view orangeNumbers = "|c|continuous|";
constexpr std::string_view orangeNominals = "|d|discrete|";
constexpr std::string_view orangeOthers = "|s|string|text|t|time|";

bool isOrangeType(std::string_view cell) {
  return isAmong(cell, orangeNumbers) || isAmong(cell, orangeNominals) || isAmong(cell, orangeOthers);
}

/// A nominal column may list its values in place of its type.
bool isValueList(std::string_view cell) { return cell.contains(' '); }

bool isOrangeRole(std::string_view cell) {
  const std::string_view flag = takeWord(cell);
  return flag.empty() || flag.contains('=') || isAmong(flag, "|class|c|meta|m|ignore|i|weight|w|");
}

std::size_t filledLinesFrom(std::string_view text, Place place) {
  std::size_t lines = 0;
  while (place.offset < text.size()) lines += trimmed(takeLine(text, place)).empty() ? 0 : 1;
  return lines;
}

void declareAsOrange(Table& table, std::size_t column, std::string_view type, std::string_view role) {
  if (isAmong(type, orangeNumbers)) table.columns[column].declared = Declared::number;
  if (isAmong(type, orangeNominals) || isValueList(type)) table.columns[column].declared = Declared::nominal;
  for (std::string_view list = isValueList(type) ? type : ""; !list.empty();)
    table.columns[column].declareWord(takeWord(list));
  const std::string_view flag = takeWord(role);
  if (!flag.empty() && !flag.contains('=')) table.roles[column] = flag.starts_with('c') ? Role::label : Role::ignored;
}

/// Whether the first record holds counts or parameters, as "3 2 200" does above rows of another length.
bool startsWithCounts(std::string_view text, const Sample& sample) {
  constexpr std::size_t mostCounts = 8;
  const Record& first = sample.records.front();
  const auto rows = std::span(sample.records).subspan(1);
  std::vector<double> counts;
  bool names = false;
  for (const std::string_view cell : first.cells) {
    for (const std::string_view word : wordsBetween(cell)) {
      if (names && isNumber(word)) return false;
      names = !isNumber(word);
      if (!names) counts.push_back(readCell(word).value);
    }
  }
  if (counts.empty() || counts.size() > mostCounts || rows.size() < 3 || countsColumns(sample)) return false;
  const auto isAsLong = [&](const Record& row) { return row.cells.size() == first.cells.size(); };
  if (!names && !first.fits(sample.width)) return std::ranges::none_of(rows, isAsLong);
  // A line that could be a row must be unlike the rows, and count them and their columns. scikit-learn follows those
  // counts with the names of the classes.
  if (first.fits(sample.width) && !standsOverFractions(sample, 0) && !standsOverFractions(sample, 1)) return false;
  const auto has = [&](std::size_t count) { return std::ranges::contains(counts, static_cast<double>(count)); };
  const std::size_t width = std::ranges::max(rows | std::views::transform(&Record::filled));
  return counts.size() > 1 && (has(width) || has(width - 1)) && has(filledLinesFrom(text, first.end));
}

/// If the sample starts with Orange's lines of names, types and roles, declares those in `table` and removes the
/// last two lines from the sample.
bool takeOrangeHeader(Sample& sample, Table& table) {
  std::vector<Record>& records = sample.records;
  if (records.size() < 3 || !records[0].fits(sample.width) || !records[1].fits(sample.width)) return false;
  const auto& types = records[1].cells;
  const auto isType = [](std::string_view cell) { return cell.empty() || isOrangeType(cell) || isValueList(cell); };
  if (std::ranges::any_of(records[0].cells, isOrangeType) && std::ranges::all_of(records[0].cells, isType))
    return false;
  if (!std::ranges::all_of(types, isType)) return false;
  // The line of roles is blank if no column has one.
  const bool hasRoles = records[2].start.line == records[1].end.line;
  const std::span roles =
      std::span(records[2].cells).first(hasRoles ? std::min(records[2].cells.size(), sample.width) : 0);
  if (!std::ranges::all_of(roles, isOrangeRole) || (hasRoles && records[2].filled() >= sample.width)) return false;
  if (std::ranges::none_of(types, isOrangeType) && !std::ranges::contains(roles, "class")) return false;

  table.columns.resize(sample.width);
  for (std::size_t i = 0; i < sample.width; ++i) declareAsOrange(table, i, types[i], i < roles.size() ? roles[i] : "");
  table.notes.push_back(msg("Lines {0} and {1} declare the columns' types and roles, as Orange writes them.",
                            records[1].start.line, records[1].end.line));
  records.erase(records.begin() + 1, records.begin() + (hasRoles ? 3 : 2));
  return true;
}

/// NumPy writes its header as a comment, and a first column may be named "#".
std::vector<std::string> namesInComment(std::string_view text, Place from, Place firstRow, const Sample& sample) {
  std::string_view last;
  while (from.offset < firstRow.offset) last = trimmed(takeLine(text, from));
  if (!last.starts_with('#') && !last.starts_with('%')) return {};
  if (std::ranges::count(last, '"') % 2 != 0) return {};
  Dialect dialect = sample.dialect;
  dialect.hashComments = false;
  Record record;
  for (const std::string_view line : {last.substr(1), last}) {
    readRecord(line, {}, dialect, record);
    const bool named = std::ranges::none_of(record.cells, isNumber) && record.filled() + 1 >= sample.width;
    if (record.fits(sample.width) && named) return {record.cells.begin(), record.cells.end()};
  }
  return {};
}

/// A total, a remark or a source under the table: it starts with text that its column does not otherwise have.
bool isFooter(const Record& record, const Sample& sample, bool afterBlank) {
  const std::string_view first = record.firstFilled();
  const auto column = static_cast<std::size_t>(std::ranges::find(record.cells, first) - record.cells.begin());
  if (!isText(first) || (column < sample.width && recurs(sample, column, first, record.start.line))) return false;
  if (isSummaryWord(first)) return true;
  if (record.fits(sample.width) && record.filled() == 1) return first.contains(' ') || first.contains(':');
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(record.cells, isNumber));
  if (sample.dialect.delimiter == Delimiter::spaces) return !record.fits(sample.width) && 2 * numbers < record.filled();
  return !record.fits(sample.width) && (record.filled() == 1 || (afterBlank && 2 * numbers <= record.filled()));
}

/// Whether the few lines from `place` to the end are all totals and remarks.
bool startsFooter(std::string_view text, Place place, const Sample& sample) {
  Record record;
  for (const std::size_t first = place.line; place.offset < text.size(); place = record.end) {
    readRow(text, place, sample.dialect, sample.width, record);
    if (record.kind != Record::Kind::cells) continue;
    const std::string_view above = text.substr(0, place.offset);
    const bool afterBlank = above.ends_with("\n\n") || above.ends_with("\n\r\n") || above.ends_with("\r\r");
    if (place.line >= first + mostFooterLines || !isFooter(record, sample, afterBlank)) return false;
  }
  return true;
}

/// Reads the rows, from the first to the footer. It skips blank and ruled lines, comments and repeats of the header.
void readRows(std::string_view text, Place firstRow, const Sample& sample, const Options& options, Table& table) {
  const std::size_t width = sample.width;
  Occurrences blanks;
  Occurrences comments;
  Occurrences remarks;
  Occurrences headers;
  Occurrences realigned;
  Record record;
  Place place;
  while (place.offset < firstRow.offset) {
    const std::size_t line = place.line;
    const std::string_view above = trimmed(takeLine(text, place));
    if (above.starts_with('#') || above.starts_with('%') || above.starts_with("//")) comments.add(line);
  }
  const std::size_t rowBytes = sample.records.back().end.offset / sample.records.size();
  // With room to spare, since a column that outgrows it is copied.
  table.makeColumns(text.size() / std::max(rowBytes, width) * 33 / 32);
  Occurrences pendingBlanks;
  for (place = firstRow; place.offset < text.size(); place = record.end) {
    const bool mended = readRow(text, place, sample.dialect, width, record);
    if (record.kind != Record::Kind::cells) {
      (record.kind == Record::Kind::blank ? pendingBlanks : comments).add(place.line);
      continue;
    }
    const bool nearEnd = table.rows > 0 && text.size() - place.offset < mostFooterLines * (rowBytes + 200);
    if (nearEnd && startsFooter(text, place, sample)) break;
    if (mended) realigned.add(place.line);
    if (record.remarked) remarks.add(place.line);
    // Blank lines at the end are not worth a note.
    blanks = pendingBlanks;
    if (!record.fits(width)) throw raggedRow(place.line, record.cells.size(), width);
    const auto cells = std::span(record.cells).first(width);
    if (std::ranges::equal(cells, table.names) && std::ranges::any_of(cells, isText)) {
      headers.add(place.line);
    } else {
      table.addRow(place, cells, options);
    }
  }
  std::vector<Text>& notes = table.notes;
  comments.report(skippedComments, notes);
  remarks.report(Phrase("Skipped a comment at the end of {0} {0:row|rows}, from line {1}."), notes);
  blanks.report(Phrase("Skipped {0} blank {0:line|lines}, from line {1}."), notes);
  headers.report(Phrase("Skipped {0} {0:repeat|repeats} of the header, from line {1}."), notes);
  realigned.report(sample.dialect.sentence
                       ? Phrase("Joined the extra cells of {0} {0:row|rows} to the text, from line {1}.")
                       : Phrase("Read extra tabs or spaces as one separator in {0} {0:row|rows}, from line {1}."),
                   notes);
  if (place.offset < text.size()) {
    const std::size_t line = place.line;
    notes.push_back(msg("Skipped the lines under the table, from line {0}: \"{1}\".", line,
                        shortened(trimmed(takeLine(text, place)))));
  }
}

/// Its rows are read as tabbed text, so that their cells and their header mean what they would in a file.
void readPrinted(const TypedArray& array, Options options, Table& table) {
  if (array.rows.empty())
    throw Error(
        "format",
        msg("This text from a program is not a table. Give one array whose rows hold their classes, or the features and then as many labels, without other code."));
  std::string text;
  for (const auto& row : array.rows) {
    for (const std::string& value : row) text.append(value).append(&value == &row.back() ? "\n" : "\t");
  }
  options.delimiter = Delimiter::tab;
  if (array.labelled) options.header = false;
  readDelimited(text, options, table);
  table.format = Format::array;
  table.onlyFeatures = array.labelled;
  if (array.labelled) table.roles[table.names.size() - 1] = Role::label;
}

}  // namespace

void readDelimited(std::string_view text, const Options& options, Table& table) {
  if (const auto array = options.delimiter ? std::nullopt : typedArray(text)) {
    readPrinted(*array, options, table);
    return;
  }
  Place start;
  const std::optional<Delimiter> stated = takeDelimiterLine(text, start);
  Sample sample = takeSample(text, start, options.delimiter ? options.delimiter : stated);
  const auto& records = sample.records;

  if (stated) table.notes.push_back(msg("Line 1 names the delimiter, and is not data."));
  if (!options.header && startsWithCounts(text, sample)) {
    table.notes.push_back(msg("Line {0} holds counts or parameters, and is not data.", records.front().start.line));
    start = records.front().end;
    sample = takeSample(text, start, options.delimiter ? options.delimiter : stated);
  }
  table.delimiter = sample.dialect.delimiter;
  const bool orange = options.header.value_or(true) && takeOrangeHeader(sample, table);
  const Heading heading = orange ? Heading{.header = 0, .firstRow = 1} : findHeading(sample, options.header);
  const Place firstRow = heading.firstRow == 0 ? records.front().start : records[heading.firstRow - 1].end;
  if (heading.header) {
    const Record& header = records[*heading.header];
    table.names.assign(header.cells.begin(), header.cells.end());
    if (table.names.size() < sample.width) table.names.emplace(table.names.begin());
    table.notes.push_back(msg("Line {0} names the columns.", header.start.line));
  } else if (heading.firstRow == 0 && options.header.value_or(true)) {
    table.names = namesInComment(text, start, firstRow, sample);
    if (!table.names.empty()) table.notes.push_back(msg("Line {0} names the columns.", firstRow.line - 1));
  }
  // pandas leaves out columns so.
  if (std::ranges::contains(table.names, "...")) throw shortenedArray();
  table.hasHeader = !table.names.empty();
  if (!table.hasHeader) table.notes.push_back(msg("No line names the columns, so the features are x1, x2 and so on."));
  table.names.resize(sample.width);

  Occurrences titles;
  Occurrences units;
  for (std::size_t i = 0; i < heading.firstRow; ++i) {
    if (i != heading.header) (heading.header && i > *heading.header ? units : titles).add(records[i].start.line);
  }
  titles.report(Phrase("Skipped {0} {0:line|lines} above the table, from line {1}."), table.notes);
  units.report(Phrase("Skipped {0} {0:line|lines} of text under the header, from line {1}."), table.notes);

  readRows(text, heading.firstRow < records.size() ? records[heading.firstRow].start : firstRow, sample, options,
           table);
}

}  // namespace perceptron::reading
