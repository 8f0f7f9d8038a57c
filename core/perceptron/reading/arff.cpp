#include <algorithm>
#include <charconv>
#include <list>

#include "perceptron/reading/records.hpp"
#include "perceptron/reading/table.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/words/reading_notes.hpp"
#include "perceptron/words/reading_refusals.hpp"

namespace perceptron::reading {

namespace {

bool isArffComment(std::string_view line) {
  return line.starts_with('%') || line.starts_with('#') || line.starts_with("```");
}

/// Takes a name or a value, in quotes or up to one of `stops`, off the start of `rest`.
std::string takeArffValue(std::string_view& rest, std::string_view stops, std::size_t line) {
  rest = trimmed(rest);
  std::string value;
  if (rest.starts_with('"') || rest.starts_with('\'')) {
    if (!takeArffQuoted(rest, value)) throw words::openArffQuote(line);
  } else {
    value = rest.substr(0, rest.find_first_of(stops));
    rest.remove_prefix(value.size());
  }
  rest = trimmed(rest);
  return std::string(trimmed(value));
}

struct ArffScan {
  std::string_view text;
  Place firstRow;
  /// What a sparse row means by leaving a column out: 0, or a nominal attribute's first value.
  std::vector<std::string> absent;

  /// Reads "{1 X, 3 Y}".
  void readSparse(std::string_view rest, std::size_t line, Record& record) const {
    record.unescaped.clear();
    record.cells.assign(absent.begin(), absent.end());
    for (rest = trimmed(rest.substr(1)); !rest.starts_with('}');) {
      const std::string_view digits = takeWord(rest);
      std::size_t index = 0;
      const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), index);
      if (parsed.ec != std::errc() || parsed.ptr != digits.data() + digits.size() || index >= absent.size()) {
        throw words::badSparseRow(line, absent.size() - 1);
      }
      if (record.cells[index].data() != absent[index].data()) throw words::repeatedIndex(line, index);
      record.cells[index] = record.unescaped.emplace_back(takeArffValue(rest, ",}", line));
      if (rest.starts_with(',')) rest = trimmed(rest.substr(1));
    }
  }

  void readDense(std::string_view content, std::size_t line, Record& record) const {
    const Place start{.line = line};
    readRecord(content, start,
               {.delimiter = content.contains(',') ? Delimiter::comma : Delimiter::spaces, .arffQuotes = true}, record);
    if (record.cells.size() > absent.size() && record.cells.back().starts_with('{')) record.cells.pop_back();
    if (!record.fits(absent.size())) throw words::raggedRow(line, record.cells.size(), absent.size());
  }

  std::vector<Text> operator()(const RowVisitor& visit) const {
    Tally weighted;
    Record record;
    for (Place next = firstRow; next.offset < text.size();) {
      const Place place = next;
      const std::string_view line = trimmed(takeLine(text, next));
      if (line.empty() || isArffComment(line)) continue;
      if (line.starts_with('{')) {
        readSparse(line, place.line, record);
      } else {
        readDense(line, place.line, record);
      }
      if (const std::size_t brace = line.rfind('{'); line.ends_with('}') && brace > 0 && brace < line.size()) {
        weighted.add(place.line);
      }
      visit(place, std::span(record.cells).first(absent.size()));
    }
    std::vector<Text> notes;
    weighted.report(words::ignoredWeights, notes);
    return notes;
  }
};

void addAttribute(std::string_view rest, std::size_t line, Table& table, ArffScan& scan) {
  if (table.names.size() == mostColumns) throw words::tooManyColumns(line, grouped(limits::features));
  table.names.push_back(takeArffValue(rest, " \t{", line));
  if (rest.starts_with('{')) {
    rest.remove_prefix(1);
    table.declared.push_back(Declared::nominal);
    scan.absent.push_back(takeArffValue(rest, ",}", line));
    return;
  }
  const std::string type = folded(takeWord(rest));
  const bool numeric = type.starts_with("numeric") || type.starts_with("real") || type.starts_with("integer");
  if (!numeric && type != "string" && type != "date") throw words::unknownAttributeType(line, shortened(type));
  table.declared.push_back(numeric ? Declared::number : Declared::nothing);
  scan.absent.emplace_back(numeric ? "0" : "?");
}

}  // namespace

bool isArff(std::string_view text) {
  for (Place place; place.offset < text.size();) {
    std::string_view line = trimmed(takeLine(text, place));
    if (!line.empty() && !isArffComment(line))
      return isAmong(folded(takeWord(line).substr(0, 12)), "|@relation|@attribute|");
  }
  return false;
}

Table arffTable(std::string_view text) {
  Table table{.format = Format::arff, .hasHeader = true, .notes = {words::readAsArff()}};
  ArffScan scan{.text = text};
  bool listOpen = false;
  for (Place& place = scan.firstRow; place.offset < text.size();) {
    const std::size_t line = place.line;
    std::string_view rest = trimmed(takeLine(text, place));
    if (rest.empty() || isArffComment(rest)) continue;
    // A long list of nominal values may go on over several lines.
    const bool inList = listOpen;
    listOpen = (listOpen || rest.contains('{')) && !rest.contains('}');
    const std::string keyword = folded(takeWord(rest));
    if (keyword == "@data") break;
    if (keyword == "@attribute") {
      addAttribute(rest, line, table, scan);
    } else if (!inList && !isAmong(keyword, "|@relation|@inputs|@outputs|@output|")) {
      throw words::notADeclaration(line);
    }
  }
  if (table.names.size() < 2) throw words::tooFewAttributes();
  table.scan = std::move(scan);
  return table;
}

}  // namespace perceptron::reading
