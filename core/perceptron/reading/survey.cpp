#include "perceptron/reading/survey.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t mostShownCells = 150'000;
constexpr std::size_t mostTitles = 8;

void showRows(const Table& table, Reading& reading) {
  const std::size_t width = table.names.size();
  for (std::size_t row = 0; row < std::min({table.lines.size(), mostShownRows, mostShownCells / width}); ++row) {
    ShownRow& shown = reading.firstRows.emplace_back(table.lines[row]);
    const std::size_t written = row < table.written.size() ? table.written[row].size() : 0;
    for (std::size_t i = 0; i < width; ++i)
      shown.cells += (i == 0 ? "" : "\t") + shownText(i < written ? table.written[row][i] : table.text(row, i), 60);
  }
}

/// Only pictures and dense data need the ranges of a sparse table's columns, which all count from 0.
void measureMatrix(Survey& survey) {
  const Matrix& matrix = survey.table.sparse;
  if (squareSide(matrix.columns()) == 0 && !isQuickerDense(matrix)) return;
  for (Profile& profile : std::span(survey.profiles).subspan(1)) profile.include(0);
  SparseRow entries;
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    matrix.copyRow(row, entries);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (!std::isnan(entries.values[i])) survey.profiles[entries.columns[i] + 1].include(entries.values[i]);
    }
  }
}

/// Whether the training set has the word as a value of that column.
bool trainedOn(const Survey& survey, std::size_t column, const std::string& word) {
  return survey.options.like && std::ranges::any_of(survey.options.like->columns, [&](const ColumnUse& use) {
           return use.name == survey.table.names[column] && std::ranges::contains(use.values, word);
         });
}

/// Among codes of two capitals, such as EU and AS, NA is one more.
bool hasCodeNa(const Survey& survey, std::size_t column) {
  const auto isCode = [](const auto& word) {
    return word.first.size() == 2 && std::ranges::all_of(word.first, [](char c) { return c >= 'A' && c <= 'Z'; });
  };
  const Profile& profile = survey.profiles[column];
  return std::ranges::contains(survey.table.columns[column].texts(), "NA") && !survey.isNominal(column) &&
         profile.numbers == 0 && std::ranges::all_of(profile.words, isCode) &&
         (survey.options.like ? trainedOn(survey, column, "NA") : !profile.words.empty());
}

/// Without any numbers, words such as "20-" and "30-" may be ranges.
bool mayBeNumbers(const Survey& survey, std::size_t column) {
  const Profile& profile = survey.profiles[column];
  return profile.numbers > 0 && survey.table.columns[column].words() > 0 && !profile.words.empty() &&
         !survey.isNominal(column) && !trainedOn(survey, column, profile.words.rbegin()->first);
}

/// Of the columns of numbers, but for those that `roles` leaves out.
NumberForms formsIn(const Table& table, std::span<const Column> roles = {}) {
  NumberForms forms;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (!table.columns[i].isWordy() && (roles.empty() || roles[i].role != Role::ignored))
      forms.add(table.columns[i].forms);
  }
  return forms;
}

/// The mark that the file's numbers agree on.
std::optional<DecimalMark> shownMark(const NumberForms& forms) {
  const auto [none, point, comma, doubtfulPoint, doubtfulComma] = forms.marks;
  // One "1,5" typed among many "1.250" does not turn them into thousands.
  if (comma > 0 && point == 0 && doubtfulPoint <= 4 * comma) return DecimalMark::comma;
  if (point > 0 && comma == 0 && doubtfulComma <= 4 * point) return DecimalMark::point;
  return std::nullopt;
}

/// The file's other numbers decide what "1,234" and "1.234" mean. Failing that, "1,234" has thousands between commas
/// and decimals between semicolons, and "1.234" has decimals except between semicolons. Any other case gives nothing.
std::optional<DecimalMark> likelyMark(const NumberForms& forms, const Table& table, const Options& options) {
  if (options.decimal) return options.decimal;
  const auto [none, point, comma, doubtfulPoint, doubtfulComma] = forms.marks;
  if (const auto shown = shownMark(forms)) return shown;
  if (point > 0 && comma > 0) {
    const bool clear = doubtfulComma == 0 && (doubtfulPoint == 0 || point >= comma);
    return clear ? std::optional(DecimalMark::point) : std::nullopt;
  }
  if (comma > 0) return std::nullopt;
  if (options.like && options.like->decimal) return options.like->decimal;
  // Spreadsheets write commas between cells where the mark is a point, and semicolons where it is a comma.
  if (table.delimiter == Delimiter::semicolon && doubtfulPoint > 0 && point == 0) return std::nullopt;
  if (doubtfulComma == 0 || table.delimiter == Delimiter::comma) return DecimalMark::point;
  const bool onlyCommas = point + doubtfulPoint == 0;
  return onlyCommas && table.delimiter == Delimiter::semicolon ? std::optional(DecimalMark::comma) : std::nullopt;
}

[[noreturn]] void askForMark(const Survey& survey, std::size_t row, std::size_t column, const std::string& text) {
  const std::string cell = shortened(text);
  Question& question = survey.reading.question.emplace(Subject::decimal);
  for (const DecimalMark mark : {DecimalMark::point, DecimalMark::comma}) {
    const bool decimals = (mark == DecimalMark::comma) == text.contains(',');
    question.answers.push_back({std::to_underlying(mark), decimals ? msg("Decimals") : msg("Thousands"),
                                msg("\"{0}\" in {1} is {2}", cell, survey.title(column), readCell(text, mark).value)});
  }
  throw Error(
      "ambiguous",
      msg("Line {0} has \"{2}\" in {1}, and the file does not show whether that marks decimals or thousands. Give the option \"decimal\": \"point\" for {3}, or \"comma\" for {4}.",
          survey.table.lines[row], survey.title(column), cell, readCell(text).value,
          readCell(text, DecimalMark::comma).value));
}

}  // namespace

void Survey::profile(std::size_t column) {
  profiles[column] = table.isInMatrix(column) ? Profile{.filled = table.rows, .words = {}}
                                              : profileOf(table.columns[column], table.rows);
  reading.columns[column].kind = profiles[column].kind;
}

Text Survey::title(std::size_t column) const {
  const std::string& name = reading.columns[column].name;
  return name.empty() ? msg("column {0}", column + 1) : msg("\"{0}\"", shortened(name));
}

Text Survey::titles(std::span<const std::size_t> columns) const {
  Text list = title(columns.front());
  for (std::size_t i = 1; i < std::min(columns.size(), mostTitles); ++i)
    list = msg("{0}, {1}", list, title(columns[i]));
  return columns.size() > mostTitles ? msg("{0} and {1} more", list, grouped(columns.size() - mostTitles)) : list;
}

std::size_t Survey::find(const ColumnKey& key) const {
  const auto& columns = reading.columns;
  if (const auto* index = std::get_if<std::size_t>(&key)) {
    if (*index >= columns.size())
      throw Error("column", msg("There is no column with the index {0}. Give an index from 0 to {1}.", *index,
                                columns.size() - 1));
    return *index;
  }
  const auto& name = std::get<std::string>(key);
  auto found = std::ranges::find(columns, name, &Column::name);
  if (found == columns.end()) {
    found = std::ranges::find(columns, folded(trimmed(name)), [](const Column& column) { return folded(column.name); });
  }
  if (!table.hasHeader)
    throw Error("column", msg("The table has no header, so no column is named \"{0}\". Give an index from 0 to {1}.",
                              shortened(name), columns.size() - 1));
  if (found == columns.end())
    throw Error("column",
                msg("There is no column named \"{0}\". Choose one of {1}.", shortened(name), listed(table.names)));
  return static_cast<std::size_t>(found - columns.begin());
}

std::optional<std::size_t> Survey::label() const {
  const auto found = std::ranges::find(reading.columns, Role::label, &Column::role);
  if (found == reading.columns.end()) return std::nullopt;
  return static_cast<std::size_t>(found - reading.columns.begin());
}

void Survey::assign(std::size_t column, Role role, Reason reason) {
  reading.columns[column].role = role;
  reading.columns[column].reason = reason;
  if (role == Role::number || role == Role::ignored || !table.isInMatrix(column)) return;
  // The other roles need an index of a sparse table as a column of its own.
  CellColumn cells = table.columns[column];
  for (std::size_t row = 0; row < table.rows; ++row) cells.add(table.text(row, column));
  table.columns[column] = std::move(cells);
  profile(column);
}

bool needsDecimalCommas(const Table& table, const Options& options) {
  const NumberForms forms = formsIn(table);
  return !options.decimal && likelyMark(forms, table, options) == DecimalMark::comma &&
         !(forms.doubtful[0] + forms.doubtful[1]).empty();
}

void profileColumns(Survey& survey) {
  Reading& reading = survey.reading;
  Table& table = survey.table;
  table.rows = std::min(table.rows, survey.options.firstRows.value_or(SIZE_MAX));
  table.lines.resize(std::min(table.rows, table.lines.size()));
  if (survey.options.showsColumns) showRows(table, reading);
  table.checkWhole();
  if (table.rows == 0)
    throw Error("empty", msg("The file has a header but no rows of data. Add rows under it, or choose another file."));

  const NumberForms forms = formsIn(table);
  reading.decimal = likelyMark(forms, table, survey.options).value_or(DecimalMark::point);
  survey.knownMark = survey.options.decimal ? survey.options.decimal : shownMark(forms);
  survey.profiles.resize(table.columns.size());
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    survey.profile(i);
    if (mayBeNumbers(survey, i) && table.columns[i].takeTrailingMinus()) survey.profile(i);
    if (!hasCodeNa(survey, i)) continue;
    table.columns[i].declareWord("NA");
    survey.profile(i);
    reading.notes.push_back(msg("In {0}, NA is a code like the others, and not a missing value.", survey.title(i)));
  }
  if (table.isSparse()) measureMatrix(survey);
}

void checkDecimalMark(const Survey& survey) {
  const Table& table = survey.table;
  const NumberForms forms = formsIn(table, survey.reading.columns);
  const std::string& text = forms.doubtful[forms.doubtful[1].empty() ? 0 : 1];
  if (text.empty() || likelyMark(forms, table, survey.options) == survey.reading.decimal) return;
  const std::string value = spell(readCell(text, survey.reading.decimal).value);
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    if (!std::ranges::contains(table.columns[i].forms.doubtful, text)) continue;
    for (std::size_t row = 0; row < table.rows; ++row) {
      if (const std::string held = table.text(row, i); held == value || held == text) askForMark(survey, row, i, text);
    }
  }
}

void checkRowCount(std::uint64_t rows) {
  if (rows > limits::rows)
    throw Error("limit", msg("The file has {0} rows, and the limit is {1} rows. Read only its first rows.",
                             grouped(rows), grouped(limits::rows)));
}

std::size_t squareSide(std::size_t pixels) {
  for (const std::size_t side : std::array<std::size_t, 3>{8, 16, 28}) {
    if (side * side == pixels) return side;
  }
  return 0;
}

}  // namespace perceptron::reading
