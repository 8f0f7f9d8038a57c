#include "perceptron/reading/sample.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "perceptron/text/words.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t mostSampled = 200;
constexpr std::size_t fewestSampled = 12;
constexpr std::size_t mostSampledCells = 20'000;
constexpr std::size_t mostSampledBytes = 200'000;

/// What shows of a dialect in the first lines, before they are split.
Dialect dialectOfLines(std::string_view text, Place place, Delimiter delimiter) {
  std::size_t lines = 0;
  std::size_t hashed = 0;
  std::size_t bordered = 0;
  std::size_t quoted = 0;
  std::map<std::size_t, std::size_t> linesByMarks{{0, 0}};
  while (place.offset < text.size() && lines < (place.offset < mostSampledBytes ? mostSampled : fewestSampled)) {
    const std::string_view whole = takeLine(text, place);
    const std::string_view line = trimmed(whole);
    if (line.size() < 2 || line.starts_with("# ") || line.starts_with("##")) continue;
    ++lines;
    ++linesByMarks[countMarks(whole, delimiter)];
    hashed += line.front() == '#' && std::ranges::any_of(line.substr(0, 8), isDigit) ? 1 : 0;
    bordered += line.front() == '|' && line.back() == '|' ? 1 : 0;
    quoted += std::ranges::count(line, '\'') >= 2 && !line.contains('"') ? 1 : 0;
  }
  const auto commonest = std::ranges::max_element(
      linesByMarks, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
  return {.delimiter = delimiter,
          .hashComments = hashed < 2 || hashed + 1 + (lines / 10) < lines,
          .bordered = delimiter == Delimiter::bar && 2 * bordered > lines,
          .singleQuotes = 2 * quoted > lines,
          .marksInLine = commonest->first};
}

std::size_t commonestWidth(const std::vector<Record>& records) {
  std::map<std::size_t, std::size_t> counts;
  for (const Record& record : records) ++counts[record.cells.size()];
  std::size_t width = 0;
  std::size_t most = 0;
  for (const auto& [size, count] : counts) {
    if (size < 2 || count < most) continue;
    width = size;
    most = count;
  }
  // A delimiter at the end of each line makes no column.
  std::size_t longest = 0;
  for (const Record& record : records) {
    if (!record.fits(width)) continue;
    std::size_t used = width;
    while (used > longest && record.cells[used - 1].empty()) --used;
    longest = std::max(longest, used);
  }
  return longest;
}

/// Delimiters in a sentence make its row longer, so a table with one column of sentences is as wide as its shortest
/// rows, or as the names of a header such as "v1,v2,,,".
void findSentences(Sample& sample) {
  std::size_t width = sample.width;
  for (const Record& record : sample.records) width = std::min(width, record.cells.size());
  if (width < 2) return;
  const Record& first = sample.records.front();
  const bool names = std::ranges::all_of(first.cells, [](std::string_view cell) { return wordiness(cell) < 1; });
  while (names && width > 2 && first.fits(width - 1)) --width;

  std::vector<const Record*> rows;
  for (const Record& record : std::span(sample.records).subspan(names ? 1 : 0)) {
    if (record.fits(width)) rows.push_back(&record);
  }
  if (10 * rows.size() <= sample.records.size()) return;
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < width; ++i) {
    if (isNumber(rows.front()->cells[i]) && isNumber(rows.back()->cells[i])) continue;
    double lead = 0;
    for (const Record* row : rows) lead += wordiness(row->cells[i]) - 1;
    if (lead > 0) columns.push_back(i);
  }
  if (columns.size() != 1) return;
  sample.dialect.sentence = columns.front();
  sample.width = width;
}

/// A refusal ends the sample. It is given only if no delimiter gets further, and else met again in the scan.
Sample sampleUnder(std::string_view text, Place place, const Dialect& dialect, std::optional<Error>& refusal) {
  Sample sample{.dialect = dialect};
  std::size_t cells = 0;
  try {
    Record record;
    while (place.offset < text.size() &&
           sample.records.size() < (cells < mostSampledCells ? mostSampled : fewestSampled)) {
      readRecord(text, place, dialect, record);
      place = record.end;
      if (record.kind != Record::Kind::cells) continue;
      // Under the wrong delimiter, a whole row is one cell.
      cells += record.cells.size() > 1 ? record.cells.size() : 1 + (record.cells.front().size() / 20);
      sample.records.push_back(std::exchange(record, {}));
    }
  } catch (const Error& error) {
    if (!refusal) refusal = error;
  }
  sample.width = commonestWidth(sample.records);
  if (dialect.delimiter != Delimiter::spaces) findSentences(sample);
  for (Record& record : sample.records) {
    if (!record.fits(sample.width)) readRow(text, record.start, sample.dialect, sample.width, record);
    if (record.fits(sample.width)) record.cells.resize(sample.width);
  }
  return sample;
}

/// Whether a cell looks like several that another delimiter would part.
bool looksUnsplit(std::string_view cell, Delimiter delimiter) {
  std::string_view rest = cell;
  const std::string_view first = takeWord(rest);
  if (isNumber(first) && isNumber(takeWord(rest))) return true;
  const std::string_view others = delimiter == Delimiter::comma ? "\"\t;|" : "\"\t;|,";
  return cell.find_first_of(others) != std::string_view::npos && !isNumber(cell);
}

/// Points show that the spaces part numbers: in "1,5 2,5" and "1 200;a" they need not.
bool hasSpacedNumbers(const Sample& sample) {
  const auto isRun = [](std::string_view cell) {
    return cell.contains('.') && isRunOfNumbers(cell) && !isNumber(cell);
  };
  return sample.width >= 2 && std::ranges::all_of(sample.records, [&](const Record& record) {
           return !record.fits(sample.width) || std::ranges::any_of(record.cells, isRun);
         });
}

/// At its comma, "8,5 dog" makes two cells that each look whole. Only a header can vouch for them.
bool cutsDecimals(const Sample& sample) {
  const auto hasPoint = [](std::string_view cell) { return cell.contains('.'); };
  const auto hasSpace = [](std::string_view cell) { return cell.contains(' '); };
  const auto areApart = [](std::string_view left, std::string_view right) {
    return left.empty() || right.empty() || !isDigit(left.back()) || !isDigit(right.front());
  };
  return sample.dialect.delimiter == Delimiter::comma && std::ranges::all_of(sample.records, [&](const Record& record) {
           const auto& cells = record.cells;
           return !record.fits(sample.width) ||
                  (std::ranges::any_of(cells, hasSpace) && std::ranges::none_of(cells, hasPoint) &&
                   std::ranges::adjacent_find(cells, areApart) == cells.end());
         });
}

/// From 0 to 1: the share of rows that fit, times the share of their cells that look whole.
double tidiness(const Sample& sample) {
  if (sample.width < 2) return 0;
  const auto isName = [&](std::string_view cell) {
    return isText(cell) && !cell.contains(' ') && !looksUnsplit(cell, sample.dialect.delimiter);
  };
  const bool named =
      sample.records.front().fits(sample.width) && std::ranges::all_of(sample.records.front().cells, isName);
  double rows = 0;
  double fitting = 0;
  double cells = 0;
  double unsplit = 0;
  for (const Record& record : sample.records) {
    const bool fits = record.fits(sample.width);
    // Lines above the table may be a title, and count for little.
    rows += fits || fitting > 0 ? 1 : 0.2;
    if (!fits) continue;
    ++fitting;
    cells += static_cast<double>(record.filled());
    for (std::size_t i = 0; i < record.cells.size(); ++i) {
      // Sentences have punctuation, and a header such as "text,label" vouches for its delimiter.
      const double weight = named || (i == sample.dialect.sentence && !record.cells[i].contains('\t')) ? 0.2 : 1;
      unsplit += looksUnsplit(record.cells[i], sample.dialect.delimiter) ? weight : 0;
    }
  }
  if (cutsDecimals(sample)) unsplit = cells / 2;
  // Spaces also stand inside cells, so they must do clearly better.
  const double handicap = sample.dialect.delimiter == Delimiter::spaces ? 0.85 : 1;
  return handicap * (fitting / rows) * (1 - (0.9 * unsplit / cells));
}

}  // namespace

bool holdsSentences(std::string_view text) {
  double lead = 0;
  int rows = 0;
  for (Place place; place.offset < text.size() && place.line <= 200;) {
    const std::string_view line = trimmed(takeLine(text, place));
    if (line.empty()) continue;
    lead += wordiness(line) - 1;
    // In a sentence, a space follows a comma.
    const auto parts = [](char mark, char next) {
      return mark == '\t' || (next != ' ' && std::string_view(",;|").contains(mark));
    };
    rows += std::ranges::adjacent_find(line, parts) != line.end() ? 1 : -4;
  }
  return lead > 0 && rows < 0;
}

std::optional<std::size_t> sentenceBesideLabel(std::string_view text) {
  if (!holdsSentences(text)) return std::nullopt;
  for (const std::size_t sentence : {1, 0}) {
    std::set<std::string_view> labels;
    std::size_t lines = 0;
    std::size_t length = 0;
    std::size_t changesOfLength = 0;
    // A file may be sorted by its labels, so its first lines do not show them.
    for (Place place; place.offset < text.size() && labels.size() <= limits::classes;) {
      const std::string_view line = trimmed(takeLine(text, place));
      if (line.empty()) continue;
      // The first may be a header.
      if (++lines > 1) labels.insert(cutOffLabel(line, sentence)[1 - sentence]);
      const std::size_t marks = countMarks(line, Delimiter::spaces);
      changesOfLength += std::exchange(length, marks) != marks ? 1 : 0;
    }
    const bool few = labels.size() > 1 && labels.size() * labels.size() <= lines;
    // Lines of one length are a table of words.
    if (few && 3 * changesOfLength > lines && (sentence == 1 || isNumber(*labels.begin()))) return sentence;
  }
  return std::nullopt;
}

Sample takeSample(std::string_view text, Place start, std::optional<Delimiter> delimiter) {
  using enum Delimiter;
  std::optional<Error> refusal;
  Sample best;
  double bestTidiness = -1;
  for (const Delimiter candidate : {tab, comma, semicolon, bar, wideComma, spaces}) {
    if (delimiter && candidate != *delimiter) continue;
    Dialect dialect = dialectOfLines(text, start, candidate);
    // A delimiter that most lines lack cannot do better than one that has been tried.
    if (!delimiter && candidate != spaces && bestTidiness > 0.5 && dialect.marksInLine == 0) continue;
    Sample sample = sampleUnder(text, start, dialect, refusal);
    if (hasSpacedNumbers(sample)) {
      dialect.spacedNumbers = true;
      sample = sampleUnder(text, start, dialect, refusal);
    }
    if (const double score = tidiness(sample); score > bestTidiness) {
      bestTidiness = score;
      best = std::move(sample);
    }
    if (bestTidiness >= 1) break;
  }
  if (delimiter.value_or(spaces) == spaces && bestTidiness < 0.8) {
    if (const auto sentence = sentenceBesideLabel(text.substr(start.offset)))
      best = sampleUnder(text, start, {.delimiter = spaces, .sentence = sentence}, refusal);
  }
  if (best.width >= 2) return best;
  if (refusal) throw Error(*refusal);
  if (best.records.empty())
    throw Error("empty", msg("The file has no rows of data, only comments or blank lines. Choose one that has rows."));
  throw Error(
      "columns",
      msg("From line {0} on, the text has only one column, and a table needs a feature and a label. Separate the values with commas, semicolons, tabs, bars or spaces.",
          best.records.front().start.line));
}

}  // namespace perceptron::reading
