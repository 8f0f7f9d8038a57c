#include "perceptron/reading/survey.hpp"

#include <algorithm>
#include <array>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t mostShownCells = 150'000;
constexpr std::size_t mostTitles = 8;
constexpr std::size_t bytesBetweenReports = std::size_t{1} << 20U;

/// One scan of the table's own text or numbers, as far as the user wants it.
std::vector<Text> scanTable(const Survey& survey, const RowVisitor& visit) {
  if (!survey.options.firstRows) return survey.table.scan(visit);
  std::size_t rows = 0;
  return survey.table.scan([&, most = *survey.options.firstRows](const TableRow& row) {
    if (rows++ < most) visit(row);
  });
}

void showRow(const TableRow& row, Reading& reading) {
  ShownRow& shown = reading.firstRows.emplace_back(row.place.line);
  for (std::size_t i = 0; i < row.cells.size(); ++i)
    shown.cells.push_back(row.cells[i].empty() ? row.text(i) : shortened(row.cells[i]));
}

void startProfiles(Survey& survey) {
  const Options& options = survey.options;
  const auto needsValues = [](const auto& given) {
    return given.second == Role::label || given.second == Role::category;
  };
  // Only the user can make an index of a sparse table the label or a category.
  const bool onlyNumbers =
      survey.table.isSparse() && !options.label && std::ranges::none_of(options.roles, needsValues);
  survey.profiles.assign(survey.table.names.size(), {});
  for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
    if (survey.table.declared[i] == Declared::nominal) survey.profiles[i].declareNominal();
    if (survey.table.declared[i] == Declared::number && onlyNumbers) survey.profiles[i].stopCollecting();
  }
  survey.kept = KeptRows(survey.table);
}

void profileCell(Survey& survey, const TableRow& row, std::size_t column) {
  Profile& profile = survey.profiles[column];
  const std::string_view text = row.cells[column];
  if (const WordId word = row.hasNumber(column) ? 0 : profile.addAgain(text); word != 0) {
    survey.kept.addText(text, word);
    return;
  }
  const Cell cell = survey.cellAt(row, column);
  if (cell.kind != CellKind::number) {
    survey.kept.addText(text, profile.addWord(cell, text));
    return;
  }
  profile.addNumber(cell, text);
  if (isLong(cell.value)) {
    survey.kept.addText(text, 0);
  } else {
    survey.kept.addNumber(cell.value);
  }
}

void profileRow(Survey& survey, const TableRow& row) {
  for (const std::size_t column : row.given) profileCell(survey, row, column);
  if (!row.given.empty()) return;
  survey.kept.startRow(row.place, row.cells.size());
  const std::span profiles = survey.profiles;
  const DecimalMark decimal = survey.reading.decimal;
  const bool onlyText = row.numbers.empty();
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    if (const Cell cell = onlyText ? readQuickNumber(row.cells[i], decimal) : Cell{}; cell.kind == CellKind::number) {
      profiles[i].addNumber(cell, {});
      survey.kept.addNumber(cell.value);
    } else {
      profileCell(survey, row, i);
    }
  }
}

std::vector<Text> scanProfiles(Survey& survey, double progressTo) {
  Reading& reading = survey.reading;
  const std::size_t width = survey.table.names.size();
  startProfiles(survey);
  reading.rows = 0;
  reading.firstRows.clear();
  // The label and an identifier are no features. The exact count is checked once the roles are known.
  const std::size_t features = std::clamp<std::size_t>(width - std::min<std::size_t>(width, 2), 1, limits::features);
  const std::size_t mostRows =
      std::min<std::size_t>(limits::rows, limits::cells / (survey.table.isSparse() ? 1 : features));
  std::size_t reported = 0;
  const auto visit = [&](const TableRow& row) {
    // Past a limit, rows are only counted, for the message.
    if (++reading.rows > mostRows) return;
    if (reading.rows <= mostShownRows && reading.rows * width <= mostShownCells) showRow(row, reading);
    if (progressTo > 0) survey.report(row, reported, 0, progressTo);
    profileRow(survey, row);
  };
  std::vector<Text> notes = survey.table.matrix ? survey.table.scanWithoutMatrix(visit) : scanTable(survey, visit);
  checkRowCount(reading.rows);
  if (reading.rows > mostRows) limits::checkSize(reading.rows, width - 1);
  for (Profile& profile : survey.profiles) profile.finish(reading.rows);
  return notes;
}

/// Among codes of two capitals, such as EU and AS, NA is one more. Says whether a column may have it.
bool declareCodes(Survey& survey) {
  const auto isCode = [](const auto& word) {
    return word.first.size() == 2 && std::ranges::all_of(word.first, [](char c) { return c >= 'A' && c <= 'Z'; });
  };
  bool any = false;
  for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
    const Profile& profile = survey.profiles[i];
    if (profile.count(CellKind::missing) == 0 || profile.count(CellKind::number) > 0) continue;
    const auto hasNa = [&](const ColumnUse& use) {
      return use.name == survey.table.names[i] && std::ranges::contains(use.values, "NA");
    };
    const bool codes = survey.options.like ? std::ranges::any_of(survey.options.like->columns, hasNa) &&
                                                 std::ranges::all_of(profile.words(), isCode)
                                           : !profile.words().empty() && std::ranges::all_of(profile.words(), isCode);
    if (codes && !survey.table.values.contains(i)) any = survey.table.values[i].emplace("NA").second;
  }
  return any;
}

/// How often the columns of numbers show each mark.
struct MarkCounts {
  std::size_t point = 0;
  std::size_t comma = 0;
  std::size_t doubtfulPoint = 0;
  std::size_t doubtfulComma = 0;

  explicit MarkCounts(const Survey& survey) {
    for (std::size_t i = 0; i < survey.profiles.size(); ++i) {
      const Profile& profile = survey.profiles[i];
      const bool leftOut = !survey.isOpen(i) && survey.reading.columns[i].role == Role::ignored;
      if (profile.kind() != Kind::number || leftOut) continue;
      point += profile.count(MarkShown::point);
      comma += profile.count(MarkShown::comma);
      doubtfulPoint += profile.count(MarkShown::doubtfulPoint);
      doubtfulComma += profile.count(MarkShown::doubtfulComma);
    }
  }

  /// The mark that the file's numbers agree on.
  [[nodiscard]] std::optional<DecimalMark> shown() const {
    // One "1,5" typed among many "1.250" does not turn them into thousands.
    if (comma > 0 && point == 0 && doubtfulPoint <= 4 * comma) return DecimalMark::comma;
    if (point > 0 && comma == 0 && doubtfulComma <= 4 * point) return DecimalMark::point;
    return std::nullopt;
  }
};

/// The file's other numbers decide what "1,234" and "1.234" mean. Failing that, "1,234" has thousands between commas
/// and decimals between semicolons, and "1.234" has decimals except between semicolons. Any other case gives nothing.
std::optional<DecimalMark> likelyMark(const Survey& survey) {
  if (survey.options.decimal) return survey.options.decimal;
  const MarkCounts marks(survey);
  if (const auto shown = marks.shown()) return shown;
  if (marks.point > 0 && marks.comma > 0) {
    const bool clear = marks.doubtfulComma == 0 && (marks.doubtfulPoint == 0 || marks.point >= marks.comma);
    return clear ? std::optional(DecimalMark::point) : std::nullopt;
  }
  if (marks.comma > 0) return std::nullopt;
  if (survey.options.like && survey.options.like->decimal) return survey.options.like->decimal;
  // Spreadsheets write commas between cells where the mark is a point, and semicolons where it is a comma.
  if (survey.table.delimiter == Delimiter::semicolon && marks.doubtfulPoint > 0 && marks.point == 0)
    return std::nullopt;
  if (marks.doubtfulComma == 0 || survey.table.delimiter == Delimiter::comma) return DecimalMark::point;
  const bool onlyCommas = marks.point + marks.doubtfulPoint == 0;
  return onlyCommas && survey.table.delimiter == Delimiter::semicolon ? std::optional(DecimalMark::comma)
                                                                      : std::nullopt;
}

}  // namespace

void Survey::scan(const RowVisitor& visit) const {
  // A cell that is read as words needs its text, even if that is a number.
  if (kept.complete() && !std::ranges::contains(reading.columns, Role::words, &Column::role)) {
    kept.scan(profiles, visit);
  } else {
    scanTable(*this, visit);
  }
}

bool Survey::isDeclared(std::size_t column, std::string_view value) const {
  const auto declared = table.values.find(column);
  return declared != table.values.end() && value != "?" && declared->second.contains(value);
}

void Survey::report(const TableRow& row, std::size_t& reported, double from, double to) const {
  if (!progress || row.place.offset - reported < bytesBetweenReports) return;
  reported = row.place.offset;
  progress(from + ((to - from) * static_cast<double>(reported) / static_cast<double>(table.size)));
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
}

void profileColumns(Survey& survey) {
  Reading& reading = survey.reading;
  reading.decimal = survey.options.decimal.value_or(DecimalMark::point);
  const std::vector<Text> skipped = scanProfiles(survey, 0.6);
  reading.notes.insert(reading.notes.end(), skipped.begin(), skipped.end());
  if (reading.rows == 0)
    throw Error("empty", msg("The file has a header but no rows of data. Add rows under it, or choose another file."));

  const MarkCounts marks(survey);
  const DecimalMark assumed = std::exchange(reading.decimal, likelyMark(survey).value_or(DecimalMark::point));
  reading.decimalKnown = survey.options.decimal || marks.shown();
  const bool hasCodes = declareCodes(survey);
  if (hasCodes || (reading.decimal != assumed && marks.doubtfulPoint + marks.doubtfulComma > 0))
    scanProfiles(survey, 0);
  for (std::size_t i = 0; i < reading.columns.size(); ++i) {
    const Profile& profile = survey.profiles[i];
    if (profile.words().contains("NA") && survey.table.declared[i] != Declared::nominal)
      reading.notes.push_back(msg("In {0}, NA is a code like the others, and not a missing value.", survey.title(i)));
    reading.columns[i].kind = profile.kind();
    reading.columns[i].missing = reading.rows - profile.filled();
  }
}

void checkDecimalMark(const Survey& survey) {
  if (likelyMark(survey) == survey.reading.decimal) return;
  const MarkShown doubtful = MarkCounts(survey).doubtfulComma > 0 ? MarkShown::doubtfulComma : MarkShown::doubtfulPoint;
  scanTable(survey, [&](const TableRow& row) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const Column& column = survey.reading.columns[i];
      if (column.role == Role::ignored || column.kind != Kind::number || row.cell(i).mark != doubtful) continue;
      const std::string cell = shortened(row.cells[i]);
      Question& question = survey.reading.question.emplace(Subject::decimal);
      for (const DecimalMark mark : {DecimalMark::point, DecimalMark::comma}) {
        const bool decimals = (mark == DecimalMark::point) == (doubtful == MarkShown::doubtfulPoint);
        question.answers.push_back({std::to_underlying(mark), decimals ? msg("Decimals") : msg("Thousands"),
                                    msg("\"{0}\" in {1} is {2}", cell, survey.title(i), row.cell(i, mark).value)});
      }
      throw Error(
          "ambiguous",
          msg("Line {0} has \"{2}\" in {1}, and the file does not show whether that marks decimals or thousands. Give the option \"decimal\": \"point\" for {3}, or \"comma\" for {4}.",
              row.place.line, survey.title(i), cell, row.cell(i, DecimalMark::point).value,
              row.cell(i, DecimalMark::comma).value));
    }
  });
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
