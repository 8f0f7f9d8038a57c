#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/header.hpp"
#include "perceptron/reading/names.hpp"
#include "perceptron/reading/preamble.hpp"
#include "perceptron/reading/table.hpp"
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

std::size_t startOfLastLines(std::string_view text) {
  std::size_t at = text.size();
  // A line may end in two bytes.
  for (std::size_t ends = 0; at > 0 && ends <= 2 * mostFooterLines + 2;) ends += isLineEnd(text[--at]) ? 1 : 0;
  return at;
}

/// Where the totals and remarks under a table start, or the text's end.
std::size_t footerStart(std::string_view text, Place firstRow, const Sample& sample) {
  std::vector<Place> starts;
  Place place = firstRow;
  // Past the sample, no line is compared by its number.
  if (const std::size_t tail = startOfLastLines(text); tail > sample.records.back().end.offset)
    place = {.offset = tail, .line = sample.records.back().end.line};
  takeLine(text, place);
  for (; place.offset < text.size(); takeLine(text, place)) starts.push_back(place);

  std::size_t footer = text.size();
  std::size_t end = text.size();
  Record record;
  for (const Place start : starts | std::views::reverse | std::views::take(mostFooterLines)) {
    // An odd quote may close a cell that began further up.
    if (std::ranges::count(text.substr(start.offset, end - start.offset), '"') % 2 != 0) break;
    readRow(text, start, sample.dialect, sample.width, record);
    end = start.offset;
    if (record.kind != Record::Kind::cells) continue;
    const std::string_view above = text.substr(0, end);
    const bool afterBlank = above.ends_with("\n\n") || above.ends_with("\n\r\n") || above.ends_with("\r\r");
    if (!isFooter(record, sample, afterBlank)) break;
    footer = start.offset;
  }
  return footer;
}

/// Reads the rows, from the first to the footer. It skips blank and ruled lines, comments and repeats of the header.
struct DelimitedScan {
  std::string_view text;
  Dialect dialect;
  Place firstRow;
  std::size_t footer = 0;
  std::size_t width = 0;
  /// Empty if there is none.
  std::vector<std::string> header;

  std::vector<Text> operator()(const RowVisitor& visit) const {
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
    Occurrences pendingBlanks;
    for (place = firstRow; place.offset < footer; place = record.end) {
      if (readRow(text, place, dialect, width, record)) realigned.add(place.line);
      if (record.kind != Record::Kind::cells) {
        (record.kind == Record::Kind::blank ? pendingBlanks : comments).add(place.line);
        continue;
      }
      if (record.remarked) remarks.add(place.line);
      // Blank lines at the end are not worth a note.
      blanks = pendingBlanks;
      if (!record.fits(width)) throw raggedRow(place.line, record.cells.size(), width);
      const auto cells = std::span(record.cells).first(width);
      if (std::ranges::equal(cells, header) && std::ranges::any_of(cells, isText)) {
        headers.add(place.line);
      } else {
        visit({place, cells});
      }
    }
    std::vector<Text> notes;
    comments.report(skippedComments, notes);
    remarks.report(Phrase("Skipped a comment at the end of {0} {0:row|rows}, from line {1}."), notes);
    blanks.report(Phrase("Skipped {0} blank {0:line|lines}, from line {1}."), notes);
    headers.report(Phrase("Skipped {0} {0:repeat|repeats} of the header, from line {1}."), notes);
    realigned.report(dialect.sentence
                         ? Phrase("Joined the extra cells of {0} {0:row|rows} to the text, from line {1}.")
                         : Phrase("Read extra tabs or spaces as one separator in {0} {0:row|rows}, from line {1}."),
                     notes);
    if (footer < text.size()) {
      const std::size_t line = place.line;
      notes.push_back(msg("Skipped the lines under the table, from line {0}: \"{1}\".", line,
                          shortened(trimmed(takeLine(text, place)))));
    }
    return notes;
  }
};

/// Its rows are read as tabbed text, so that their cells and their header mean what they would in a file.
Table printedTable(const TypedArray& array, Options options) {
  if (array.rows.empty())
    throw Error(
        "format",
        msg("This text from a program is not a table. Give one array whose rows hold their classes, or the features and then as many labels, without other code."));
  const auto text = std::make_shared<std::string>();
  for (const auto& row : array.rows) {
    for (const std::string& value : row) text->append(value).append(&value == &row.back() ? "\n" : "\t");
  }
  options.delimiter = Delimiter::tab;
  if (array.labelled) options.header = false;
  Table table = delimitedTable(*text, options);
  table.format = Format::array;
  table.onlyFeatures = array.labelled;
  if (array.labelled) table.roles[table.names.size() - 1] = Role::label;
  table.scan = [text, scan = std::move(table.scan)](const RowVisitor& visit) { return scan(visit); };
  return table;
}

}  // namespace

Table delimitedTable(std::string_view text, const Options& options) {
  if (const auto array = options.delimiter ? std::nullopt : typedArray(text)) return printedTable(*array, options);
  Place start;
  const std::optional<Delimiter> stated = takeDelimiterLine(text, start);
  Sample sample = takeSample(text, start, options.delimiter ? options.delimiter : stated);
  const auto& records = sample.records;

  Table table{.size = text.size()};
  if (stated) table.notes.push_back(msg("Line 1 names the delimiter, and is not data."));
  if (!options.header && startsWithCounts(text, sample)) {
    table.notes.push_back(msg("Line {0} holds counts or parameters, and is not data.", records.front().start.line));
    start = records.front().end;
    sample = takeSample(text, start, options.delimiter ? options.delimiter : stated);
  }
  table.delimiter = sample.dialect.delimiter;
  table.declared.resize(sample.width);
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

  const Place firstCells = heading.firstRow < records.size() ? records[heading.firstRow].start : firstRow;
  table.scan = DelimitedScan{.text = text,
                             .dialect = sample.dialect,
                             .firstRow = firstCells,
                             .footer = footerStart(text, firstCells, sample),
                             .width = sample.width,
                             .header = table.hasHeader ? table.names : std::vector<std::string>()};
  return table;
}

}  // namespace perceptron::reading
