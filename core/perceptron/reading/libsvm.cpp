#include "perceptron/reading/libsvm.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/matrix.hpp"
#include "perceptron/reading/survey.hpp"
#include "perceptron/text/error.hpp"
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

struct LibsvmPair {
  std::size_t index = 0;
  std::string_view value;
};

/// Takes the first pair off `pairs`, or nothing at their end. Refuses a word that is no pair.
std::optional<LibsvmPair> takePair(std::string_view& pairs, std::size_t line) {
  std::string_view word = takeWord(pairs);
  while (!word.empty() && word.front() == 'q' && word.starts_with("qid:")) word = takeWord(pairs);
  if (word.empty()) return std::nullopt;
  std::size_t index = 0;
  std::size_t digits = 0;
  for (; digits < word.size() && isDigit(word[digits]) && index <= limits::features; ++digits)
    index = (10 * index) + static_cast<std::size_t>(word[digits] - '0');
  if (digits == 0 || digits + 1 >= word.size() || word[digits] != ':' || index > limits::features)
    refusePair(word, line);
  return LibsvmPair{index, word.substr(digits + 1)};
}

/// NaN for a cell that takes more thought, such as a gap, "25%" or a very long number.
double libsvmNumber(std::string_view text) {
  const Cell quick = readQuickNumber(text, DecimalMark::point);
  const double value = quick.kind == CellKind::number ? quick.value : parseNumber(text).value_or(gap);
  return std::abs(value) < 1e15 ? value : gap;
}

std::string nameOfIndex(std::size_t index) { return "x" + std::to_string(index); }

/// The rows of a file. Finding its width takes a pass over all pairs, so that pass keeps their numbers too.
class LibsvmRows {
 public:
  LibsvmRows(std::string_view text, const Options& options)
      : allAsText_(options.decimal == DecimalMark::comma ||
                   std::ranges::contains(options.roles, Role::words, &std::pair<ColumnKey, Role>::second)) {
    SparseBuilder numbers;
    SparseRow entries;
    std::size_t rows = 0;
    for (Place next; next.offset < text.size() && rows != options.firstRows;) {
      const Place place = next;
      const std::string_view line = takeLine(text, next);
      const std::string_view content = withoutComment(line);
      if (content.empty() || content.starts_with("```")) {
        if (!trimmed(line).empty()) comments_.add(place.line);
      } else if (++rows <= limits::rows) {
        add(place, content, entries);
        numbers.addRow(entries);
      }
    }
    checkRowCount(rows);
    if (options.like) widenTo(*options.like);
    // The index 65,536 has wrapped round to 0, and this brings it back.
    matrix = std::move(numbers).finish(highest + 1 - lowest, static_cast<std::uint16_t>(lowest));
  }

  [[nodiscard]] bool areAllInMatrix() const { return !allAsText_ && std::ranges::all_of(lines_, &Line::kept); }

  [[nodiscard]] std::vector<Text> scan(const RowVisitor& visit, bool withMatrix) const {
    constexpr std::string_view absent = "0";
    std::vector<std::string_view> cells(highest + 2 - lowest, absent);
    std::vector<double> numbers(cells.size());
    std::vector<std::size_t> given;
    const auto giveText = [&](std::size_t column, std::string_view text) {
      given.push_back(column);
      cells[column] = text;
      numbers[column] = allAsText_ ? gap : libsvmNumber(text);
    };
    SparseRow entries;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
      auto [place, label, pairs, kept] = lines_[row];
      giveText(0, label);
      // The first rows are shown as they were written.
      if (kept && !allAsText_ && row >= mostShownRows) {
        if (withMatrix) matrix.copyRow(row, entries);
        for (std::size_t i = 0; i < entries.size(); ++i)
          numbers[given.emplace_back(entries.columns[i] + 1)] = entries.values[i];
        pairs = {};
      }
      while (const auto pair = takePair(pairs, place.line)) {
        if (cells[pair->index + 1 - lowest].data() != absent.data()) throw repeatedIndex(place.line, pair->index);
        giveText(pair->index + 1 - lowest, pair->value);
      }
      visit({.place = place, .cells = cells, .numbers = numbers, .given = given});
      for (const std::size_t column : given) {
        cells[column] = absent;
        numbers[column] = 0;
      }
      given.clear();
    }
    std::vector<Text> notes;
    comments_.report(skippedComments, notes);
    return notes;
  }

  std::size_t lowest = 1;
  std::size_t highest = 0;
  /// Its first column is the index `lowest`.
  Matrix matrix;

 private:
  struct Line {
    Place place;
    std::string_view label;
    std::string_view pairs;
    /// Whether the matrix has the row. It has those of plain numbers under rising indices.
    bool kept = true;
  };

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

  void add(Place place, std::string_view content, SparseRow& entries) {
    std::string_view pairs = content;
    const std::string_view label = takeWord(pairs);
    if (label.contains(','))
      throw Error(
          "label",
          msg("Line {0} has several labels, \"{1}\", and a perceptron learns one class a row. Keep one label in each row.",
              place.line, shortened(label)));
    Line& line = lines_.emplace_back(isIndexed(label) ? Line{place, {}, content} : Line{place, label, pairs});
    entries.clear();
    pairs = line.pairs;
    for (std::size_t next = 0; const auto pair = takePair(pairs, place.line); next = pair->index + 1) {
      include(pair->index);
      const double value = libsvmNumber(pair->value);
      allAsText_ = allAsText_ || (std::isnan(value) && pair->value.contains(','));
      line.kept = line.kept && !std::isnan(value) && pair->index >= next;
      if (line.kept && value != 0) entries.add(pair->index, value);
    }
  }

  /// Whether even plain numbers need their text: as words, or since "1.234" may be thousands beside decimal commas.
  bool allAsText_;
  std::vector<Line> lines_;
  Occurrences comments_;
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

Table libsvmTable(std::string_view text, const Options& options) {
  const auto rows = std::make_shared<LibsvmRows>(text, options);
  Table table{.format = Format::libsvm,
              .size = text.size(),
              .hasHeader = true,
              .names = {"label"},
              .declared = {Declared::nothing},
              .notes = {msg("Read as LIBSVM, with the indices {0} to {1}. An index that a row leaves out is 0.",
                            rows->lowest, rows->highest)},
              .scan = [rows](const RowVisitor& visit) { return rows->scan(visit, true); }};
  for (std::size_t index = rows->lowest; index <= rows->highest; ++index) table.names.push_back(nameOfIndex(index));
  table.declared.resize(table.names.size(), Declared::number);
  // Pictures, dense data and the user's own roles need to know what each column holds.
  const Matrix& matrix = rows->matrix;
  if (rows->areAllInMatrix() && squareSide(matrix.columns()) == 0 && !isQuickerDense(matrix) && !options.label &&
      options.roles.empty()) {
    table.matrix = {rows, &matrix};
    table.scanWithoutMatrix = [rows](const RowVisitor& visit) { return rows->scan(visit, false); };
  }
  return table;
}

std::optional<std::size_t> indexNamed(const std::string& name) {
  const auto number = parseFinite(std::string_view(name).substr(std::min<std::size_t>(1, name.size())));
  if (!number || *number < 0 || *number > limits::features) return std::nullopt;
  const auto index = static_cast<std::size_t>(*number);
  return name == nameOfIndex(index) ? std::optional(index) : std::nullopt;
}

}  // namespace perceptron::reading
