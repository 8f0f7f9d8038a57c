#include <algorithm>
#include <tuple>
#include <utility>

#include "perceptron/reading/names.hpp"
#include "perceptron/reading/table.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

std::string_view withoutComment(std::string_view line) { return trimmed(line.substr(0, line.find('#'))); }

bool isIndexed(std::string_view word) {
  const std::size_t colon = word.find(':');
  return colon > 0 && colon != std::string_view::npos && std::ranges::all_of(word.substr(0, colon), isDigit);
}

bool isPair(std::string_view word) {
  return word.starts_with("qid:") || (isIndexed(word) && parseNumber(word.substr(word.find(':') + 1)).has_value());
}

[[noreturn]] void refusePair(std::string_view word, std::size_t line) {
  if (!isIndexed(word) || word.back() == ':')
    throw Error("libsvm", msg("Line {0} has \"{1}\", where LIBSVM has a pair such as 3:0.5. Correct it or remove it.",
                              line, shortened(word)));
  throw Error(
      "limit",
      msg("Line {0} has the index {1}, and the limit is {2} features. Number the features from 1, or leave some out.",
          line, shortened(word.substr(0, word.find(':'))), grouped(limits::features)));
}

/// What the rows hold beside their labels, by index.
struct LibsvmValues {
  std::size_t lowest = 1;
  std::size_t highest = 0;
  SparseBuilder numbers;
  NumberForms forms;
  std::map<std::pair<std::size_t, std::size_t>, std::string> oddCells;
  SparseRow entries;
  /// The last line that gave each index.
  std::vector<std::size_t> lineOfIndex = std::vector<std::size_t>(limits::features + 1);

  void include(std::size_t index) {
    lowest = std::min(lowest, index);
    highest = std::max(highest, index);
  }

  /// A test set has at least its training set's indices.
  void widenTo(const Plan& plan) {
    const auto& columns = plan.columns;
    const auto indexOf = [](const ColumnUse& use) { return indexNamed(use.name.empty() ? use.feature : use.name); };
    const auto numbers = static_cast<std::size_t>(std::ranges::count(columns, Role::number, &ColumnUse::role));
    // Other programs number a table's columns by their places, even if they are named x1, x2 and x5.
    const bool byPlace = plan.placed && highest + 1 - lowest == numbers;
    const bool numbered = !byPlace && std::ranges::all_of(columns, [&](const ColumnUse& use) {
      return use.role == Role::label || indexOf(use);
    });
    for (const ColumnUse& use : columns) {
      const bool isIndex = (numbered && use.role != Role::label) || (!plan.placed && columns.front().name == "label");
      if (const auto index = isIndex ? indexOf(use) : std::nullopt) include(*index);
    }
    // Features with other names are matched by place.
    const std::size_t first = std::ranges::contains(columns, "x0", &ColumnUse::feature) ? 0 : 1;
    lowest = std::min(lowest, first);
    if (numbers > 0) include(first + numbers - 1);
  }

  void addRow(std::string_view pairs, std::size_t row, std::size_t line, DecimalMark decimal) {
    entries.clear();
    for (std::string_view word = takeWord(pairs); !word.empty(); word = takeWord(pairs)) {
      if (word.front() == 'q' && word.starts_with("qid:")) continue;
      std::size_t index = 0;
      std::size_t digits = 0;
      for (; digits < word.size() && isDigit(word[digits]) && index <= limits::features; ++digits)
        index = (10 * index) + static_cast<std::size_t>(word[digits] - '0');
      if (digits == 0 || digits + 1 >= word.size() || word[digits] != ':' || index > limits::features)
        refusePair(word, line);
      const std::string_view text = word.substr(digits + 1);
      if (std::exchange(lineOfIndex[index], line) == line) throw repeatedIndex(line, index);
      include(index);
      Cell cell = readQuickNumber(text, decimal);
      if (cell.kind != CellKind::number) cell = readCell(text, decimal);
      const bool plain = cell.kind == CellKind::number && !isLong(cell.value);
      forms.add(cell, text);
      if (!plain) oddCells.emplace(std::pair(row, index), text);
      if (!plain || cell.value != 0) entries.add(index, plain ? cell.value : gap);
    }
    entries.sort();
    // The index 65,536 has wrapped round to 0, but it is the last.
    if (lineOfIndex.back() == line && entries.size() > 0 && entries.columns.front() == 0) {
      std::ranges::rotate(entries.columns, entries.columns.begin() + 1);
      std::ranges::rotate(entries.values, entries.values.begin() + 1);
    }
    numbers.addRow(entries);
  }
};

}  // namespace

bool isLibsvm(std::string_view text) {
  std::size_t pairs = 0;
  std::size_t others = 0;
  // Rows that are a label alone say nothing, so look on past them.
  for (Place place; place.offset < text.size() && place.line < 1000 && pairs + others < 200;) {
    std::string_view line = withoutComment(takeLine(text, place));
    // No label is as long as a row of a wide table.
    others += std::min<std::size_t>(takeWord(line).size() / 100, 20);
    for (int taken = 0; taken < 20 && !line.empty(); ++taken) ++(isPair(takeWord(line)) ? pairs : others);
  }
  return pairs > 2 * others;
}

void readLibsvm(std::string_view text, const Options& options, Table& table) {
  table = {.format = Format::libsvm, .hasHeader = true, .names = {"label"}, .columns = {{}}};
  LibsvmValues values;
  Occurrences comments;
  for (Place next; next.offset < text.size();) {
    const Place place = next;
    const std::string_view line = takeLine(text, next);
    std::string_view pairs = withoutComment(line);
    if (pairs.empty() || pairs.starts_with("```")) {
      if (!trimmed(line).empty()) comments.add(place.line);
      continue;
    }
    std::string_view label = takeWord(pairs);
    if (isIndexed(label)) std::tie(label, pairs) = std::pair("", withoutComment(line));
    if (label.contains(','))
      throw Error(
          "label",
          msg("Line {0} has several labels, \"{1}\", and a perceptron learns one class a row. Keep one label in each row.",
              place.line, shortened(label)));
    table.addRow(place, std::span(&label, 1), options);
    if (table.rows <= std::min(limits::rows, options.firstRows.value_or(SIZE_MAX)))
      values.addRow(pairs, table.rows - 1, place.line, options.decimal.value_or(DecimalMark::point));
  }
  if (options.like) values.widenTo(*options.like);
  const auto [lowest, highest] = std::pair(values.lowest, values.highest);
  table.sparse = std::move(values.numbers).finish(highest + 1 - lowest, static_cast<std::uint16_t>(lowest));
  for (auto& [place, cell] : values.oddCells) table.oddCells[{place.first, place.second + 1 - lowest}] = cell;
  for (std::size_t index = lowest; index <= highest; ++index) table.names.push_back("x" + std::to_string(index));
  CellColumn numbers;
  numbers.declared = Declared::number;
  numbers.forms = values.forms;
  table.columns.resize(table.names.size(), numbers);
  table.notes = {
      msg("Read as LIBSVM, with the indices {0} to {1}. An index that a row leaves out is 0.", lowest, highest)};
  comments.report(skippedComments, table.notes);
}

}  // namespace perceptron::reading
