#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "perceptron/reading/records.hpp"
#include "perceptron/reading/table.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

bool isArffComment(std::string_view line) {
  return line.starts_with('%') || line.starts_with('#') || line.starts_with("```");
}

/// Takes a name or a value, in quotes or up to one of `stops`, off the start of `rest`, and a comma after it.
std::string takeArffValue(std::string_view& rest, std::string_view stops, std::size_t line) {
  rest = trimmed(rest);
  std::string value;
  if (rest.starts_with('"') || rest.starts_with('\'')) {
    if (!takeArffQuoted(rest, value))
      throw Error("quote", msg("A quote on line {0} is never closed. Close it or remove it.", line));
  } else {
    value = rest.substr(0, rest.find_first_of(stops));
    rest.remove_prefix(value.size());
  }
  rest = trimmed(rest);
  if (rest.starts_with(',')) rest = trimmed(rest.substr(1));
  return std::string(trimmed(value));
}

struct ArffRows {
  /// What a sparse row means by leaving a column out: 0, or a nominal attribute's first value.
  std::vector<std::string> absent;
  /// Whether a row may start with #, since a declared value does.
  bool hashedRows = false;

  /// Reads "{1 X, 3 Y}".
  void readSparse(std::string_view rest, std::size_t line, Record& record) const {
    record.unescaped.clear();
    record.cells.assign(absent.begin(), absent.end());
    for (rest = trimmed(rest.substr(1)); !rest.starts_with('}');) {
      const std::string_view digits = takeWord(rest);
      std::size_t index = 0;
      const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), index);
      if (parsed.ec != std::errc() || parsed.ptr != digits.data() + digits.size() || index >= absent.size()) {
        throw Error(
            "arff",
            msg("The sparse row on line {0} cannot be read. Write it as pairs of an index from 0 to {1} and a value, with commas between them and a brace at each end.",
                line, absent.size() - 1));
      }
      if (record.cells[index].data() != absent[index].data()) throw repeatedIndex(line, index);
      record.cells[index] = record.unescaped.emplace_back(takeArffValue(rest, ",}", line));
    }
  }

  void readDense(std::string_view content, std::size_t line, Record& record) const {
    const Place start{.line = line};
    const Delimiter delimiter = content.contains(',') ? Delimiter::comma : Delimiter::spaces;
    readRecord(content, start, {.delimiter = delimiter, .hashComments = false, .arffQuotes = true}, record);
    if (record.cells.size() > absent.size() && record.cells.back().starts_with('{')) record.cells.pop_back();
    if (!record.fits(absent.size())) throw raggedRow(line, record.cells.size(), absent.size());
  }

  void read(std::string_view text, Place firstRow, const Options& options, Table& table) const {
    Occurrences weighted;
    Record record;
    for (Place next = firstRow; next.offset < text.size();) {
      const Place place = next;
      const std::string_view line = trimmed(takeLine(text, next));
      if (line.empty() || (isArffComment(line) && !(hashedRows && line.starts_with('#')))) continue;
      if (line.starts_with('{')) {
        readSparse(line, place.line, record);
      } else {
        readDense(line, place.line, record);
      }
      if (const std::size_t brace = line.rfind('{'); line.ends_with('}') && brace > 0 && brace < line.size()) {
        weighted.add(place.line);
      }
      table.addRow(place, std::span(record.cells).first(absent.size()), options);
    }
    weighted.report(Phrase("Ignored the weight of {0} {0:row|rows}, from line {1}. Every row counts once."),
                    table.notes);
  }
};

/// Declares the values on one line of the last attribute's list, and says whether the list goes on.
bool addValues(std::string_view rest, std::size_t line, Table& table, ArffRows& rows) {
  for (rest = trimmed(rest); !rest.empty() && !rest.starts_with('}');) {
    const std::string value = takeArffValue(rest, ",}", line);
    if (rows.absent.back() == "?" && !value.empty()) rows.absent.back() = value;
    rows.hashedRows = rows.hashedRows || (table.names.size() == 1 && value.starts_with('#'));
    table.columns.back().declareWord(value);
  }
  return rest.empty();
}

/// KEEL's line "@inputs a, b" or "@outputs c".
std::set<std::string> namesListed(std::string_view rest, std::size_t line) {
  std::set<std::string> names;
  while (!rest.empty()) names.insert(folded(takeArffValue(rest, ",", line)));
  return names;
}

void declareRoles(const std::set<std::string>& inputs, const std::set<std::string>& outputs, Table& table) {
  const auto isInput = [&](const std::string& name) { return inputs.contains(folded(name)); };
  // A list with a name that no attribute has cannot say which are left out.
  const bool complete = !inputs.empty() && std::cmp_equal(std::ranges::count_if(table.names, isInput), inputs.size());
  for (std::size_t i = 0; i < table.names.size(); ++i) {
    if (outputs.contains(folded(table.names[i]))) {
      table.roles[i] = Role::label;
    } else if (complete && !outputs.empty() && !isInput(table.names[i])) {
      table.roles[i] = Role::ignored;
    }
  }
  table.onlyFeatures = complete;
}

/// Says whether a list of values goes on in the next line.
bool addAttribute(std::string_view rest, std::size_t line, Table& table, ArffRows& rows) {
  table.names.push_back(takeArffValue(rest, " \t{", line));
  if (rest.starts_with('{')) {
    table.columns.emplace_back().declared = Declared::nominal;
    rows.absent.emplace_back("?");
    return addValues(rest.substr(1), line, table, rows);
  }
  const std::string type = folded(takeWord(rest));
  const bool numeric = type.starts_with("numeric") || type.starts_with("real") || type.starts_with("integer");
  if (!numeric && type != "string" && type != "date")
    throw Error(
        "arff",
        msg("The attribute on line {0} has the type \"{1}\". Use numeric, string, date or a list of values in braces.",
            line, shortened(type)));
  table.columns.emplace_back().declared = numeric ? Declared::number : Declared::nothing;
  rows.absent.emplace_back(numeric ? "0" : "?");
  return false;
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

void readArff(std::string_view text, const Options& options, Table& table) {
  Table declared{
      .format = Format::arff,
      .hasHeader = true,
      .notes = {msg("Read as ARFF. In a sparse row, an attribute that is left out is 0, or its first listed value.")}};
  ArffRows rows;
  Place place;
  bool listOpen = false;
  std::set<std::string> inputs;
  std::set<std::string> outputs;
  while (place.offset < text.size()) {
    const std::size_t line = place.line;
    std::string_view rest = trimmed(takeLine(text, place));
    if (listOpen && !rest.starts_with('@') && !rest.starts_with('%')) {
      listOpen = addValues(rest, line, declared, rows);
      continue;
    }
    if (rest.empty() || isArffComment(rest)) continue;
    const std::string keyword = folded(takeWord(rest));
    if (keyword == "@data") break;
    if (keyword == "@attribute") {
      listOpen = addAttribute(rest, line, declared, rows);
    } else if (isAmong(keyword, "|@inputs|@input|@outputs|@output|")) {
      (keyword.starts_with("@in") ? inputs : outputs) = namesListed(rest, line);
    } else if (keyword != "@relation") {
      throw Error(
          "arff",
          msg("Line {0} is neither @relation, @attribute nor @data. Put @data on a line above the rows.", line));
    }
  }
  if (declared.names.size() < 2)
    throw Error("arff",
                msg("The file declares fewer than two attributes. Declare a feature and a label with @attribute."));
  if (declared.names.size() > mostColumns) limits::checkSize(0, declared.names.size() - 1);
  declareRoles(inputs, outputs, declared);
  table = std::move(declared);
  rows.read(text, place, options, table);
}

}  // namespace perceptron::reading
