#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "perceptron/reading/names.hpp"
#include "perceptron/reading/sample.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron::reading {

namespace {

constexpr Refusal raggedHeader{
    "ragged",
    Phrase(
        "The header on line {0} has {1} {1:name|names}, but the rows from line {2} have {3} values. Give each column one name, and put quotes around numbers with decimal commas.")};

/// Tells titles, a header and units from data, by what the columns hold further down.
class HeadingFinder {
 public:
  explicit HeadingFinder(const Sample& sample)
      : sample_(sample), records_(sample.records), width_(sample.width), numeric_(width_) {
    for (const Record& record : records_) fullest_ = std::max(fullest_, record.fits(width_) ? record.filled() : 0);
    std::vector<const Record*> fitting;
    for (const Record& record : records_) {
      if (record.fits(width_) && isFull(record)) fitting.push_back(&record);
    }
    for (std::size_t column = 0; column < width_; ++column) {
      int lead = 0;
      bool any = false;
      for (const Record* record : std::span(fitting).subspan(fitting.size() / 2)) {
        const CellKind kind = readAmongNumbers(record->cells[column]).kind;
        const bool value = kind == CellKind::number || kind == CellKind::boolean || kind == CellKind::notFinite;
        lead += (value ? 1 : 0) - (kind == CellKind::text ? 1 : 0);
        any = any || value;
      }
      numeric_[column] = any && lead >= 0;
    }
  }

  [[nodiscard]] Heading find() const {
    if (isDefaultHeader()) return {.header = 0, .firstRow = 1};
    if (std::ranges::find(numeric_, true) == numeric_.end()) return findAmongWords();
    const auto clear = static_cast<std::size_t>(
        std::ranges::find_if(records_, [&](const Record& record) { return isClearRow(record); }) - records_.begin());
    const std::optional<std::size_t> header = bestHeaderAbove(clear);
    if (!header && clear < records_.size() && hasNumbersForNames(clear))
      return {.header = clear, .firstRow = clear + 1};

    std::size_t first = header ? *header + 1 : 0;
    while (first < clear && (header ? isUnits(records_[first]) : isTitle(records_[first]))) ++first;
    if (!header && first > 0 && first < records_.size()) checkNotHeader(records_[first - 1], records_[first]);
    return {.header = header, .firstRow = first};
  }

 private:
  struct Mix {
    std::size_t numbers = 0;
    std::size_t texts = 0;
  };

  /// What a record has in the columns of numbers. A short one is set against the last columns.
  [[nodiscard]] Mix mixOf(const Record& record) const {
    Mix mix;
    const std::size_t shift = width_ - std::min(width_, record.cells.size());
    for (std::size_t column = shift; column < width_; ++column) {
      if (!numeric_[column]) continue;
      const CellKind kind = readAmongNumbers(record.cells[column - shift]).kind;
      mix.numbers += kind == CellKind::number || kind == CellKind::boolean ? 1 : 0;
      mix.texts += kind == CellKind::text ? 1 : 0;
    }
    return mix;
  }

  /// A column of row names needs no heading.
  [[nodiscard]] bool isFull(const Record& record) const {
    const bool unheaded =
        record.cells.size() == width_ && record.cells.front().empty() && record.filled() + 1 == width_;
    return unheaded || 2 * record.filled() > fullest_;
  }

  [[nodiscard]] bool isClearRow(const Record& record) const {
    if (!record.fits(width_) || !isFull(record)) return false;
    const Mix mix = mixOf(record);
    if (mix.numbers == 0 || mix.numbers != mix.texts) return mix.numbers > mix.texts;
    // Half numbers and half words: a row with a typo, unless a header follows, which makes it a title.
    const auto next = records_.subspan(static_cast<std::size_t>(&record - records_.data()) + 1);
    return next.empty() || !next.front().fits(width_) || mixOf(next.front()).texts < 2 ||
           mixOf(next.front()).numbers > 0;
  }

  [[nodiscard]] bool isUnits(const Record& record) const {
    const Mix mix = mixOf(record);
    return mix.texts > 0 &&
           (record.fits(width_) ? mix.texts > mix.numbers : std::ranges::none_of(record.cells, isNumber));
  }

  /// A damaged or sparse first row must not pass for a title.
  [[nodiscard]] bool isTitle(const Record& record) const {
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(record.cells, isNumber));
    if (2 * numbers > record.filled() || (isNumber(record.firstFilled()) && 2 * numbers == record.filled()))
      return false;
    for (std::size_t column = 0; column < std::min(width_, record.cells.size()); ++column) {
      if (isText(record.cells[column]) && recurs(sample_, column, record.cells[column], record.start.line))
        return false;
    }
    return std::ranges::any_of(record.cells, isText);
  }

  /// R's write.table and pandas' printout give the column of row names no heading.
  [[nodiscard]] bool hasRowNames(std::size_t firstRow) const {
    std::set<std::string_view> seen;
    bool counting = true;
    double previous = 0;
    for (const Record& record : records_.subspan(firstRow)) {
      const Cell cell = readCell(record.cells.front());
      if (cell.value != std::floor(cell.value)) return false;
      counting = counting && (cell.kind == CellKind::text || seen.empty() || cell.value == previous + 1);
      previous = cell.value;
      if (!seen.insert(record.cells.front()).second) return false;
    }
    return counting || seen.size() >= 10 || (records_.front().cells.front().empty() && countsColumns(sample_));
  }

  /// Of the lines that stand together above the data, the one that names the most columns.
  [[nodiscard]] std::optional<std::size_t> bestHeaderAbove(std::size_t firstRow) const {
    std::optional<std::size_t> best;
    std::size_t bestScore = 0;
    for (std::size_t i = firstRow; i-- > 0;) {
      const Record& record = records_[i];
      if (best && record.end.line < records_[i + 1].start.line) break;
      const bool fits = record.fits(width_) || (!best && record.cells.size() + 1 == width_ && hasRowNames(i + 1));
      const Mix mix = mixOf(record);
      if (!fits || mix.texts <= mix.numbers || !isFull(record)) continue;
      std::set<std::string_view> names;
      for (const std::string_view cell : record.cells) {
        if (isText(cell)) names.insert(cell);
      }
      const bool hinted = std::ranges::any_of(names, [](auto name) { return labelHint(name) >= LabelHint::likely; });
      if (const std::size_t score = (2 * names.size()) + (hinted ? 3 : 0); score >= bestScore) {
        best = i;
        bestScore = score;
      }
    }
    return best;
  }

  /// Whether the first line is pandas' 0, 1, 2, …: over row names, too long a run for chance, or ending in a value that
  /// no row has.
  [[nodiscard]] bool isDefaultHeader() const {
    const Record& first = records_.front();
    if (records_.size() < 3 || !countsColumns(sample_)) return false;
    if (!first.fits(width_) || first.cells.front().empty()) return hasRowNames(1);
    if (width_ >= 5 || std::ranges::contains(numeric_, false)) return true;
    return width_ >= 3 && (!recurs(sample_, width_ - 1, first.cells[width_ - 1], first.start.line) ||
                           standsOverFractions(sample_, 1) || standsOverFractions(sample_, 2));
  }

  /// Headings such as pandas' 0, 1, 2 or a run of years, which a row of data could also be.
  [[nodiscard]] bool hasNumbersForNames(std::size_t index) const {
    const Record& record = records_[index];
    const auto below = records_.subspan(index + 1);
    std::size_t run = 0;
    double last = 0;
    bool named = record.cells.front().empty() && hasRowNames(index + 1);
    bool aboveFractions = false;
    for (std::size_t column = 0; column < width_; ++column) {
      const std::string_view text = record.cells[column];
      const Cell cell = readCell(text);
      if (cell.kind == CellKind::text) {
        if (recurs(sample_, column, text, record.start.line)) return false;
        named = named || numeric_[column] || labelHint(text) >= LabelHint::likely;
      } else if (cell.kind == CellKind::number) {
        if (!std::ranges::all_of(text, isDigit) || (run++ > 0 && cell.value != last + 1)) return false;
        last = cell.value;
        aboveFractions = aboveFractions || standsOverFractions(sample_, column, index);
      }
    }
    return !below.empty() && run >= 2 && (named || run >= 8 || (run >= 3 && aboveFractions && below.size() >= 5));
  }

  /// With no numbers to go by, a header is a first line whose words are not found again below it.
  [[nodiscard]] Heading findAmongWords() const {
    const auto found =
        std::ranges::find_if(records_, [&](const Record& record) { return record.fits(width_) && isFull(record); });
    const auto first = static_cast<std::size_t>(found - records_.begin());
    std::size_t repeated = 0;
    for (std::size_t column = 0; column < width_; ++column) {
      repeated +=
          isText(found->cells[column]) && recurs(sample_, column, found->cells[column], found->start.line) ? 1 : 0;
    }
    if (3 * repeated >= found->filled()) return {.header = std::nullopt, .firstRow = first};
    return {.header = first, .firstRow = first + 1};
  }

  /// A line of names right above the rows, but of another length, is more likely a fault than a title.
  void checkNotHeader(const Record& above, const Record& row) const {
    if (sample_.dialect.delimiter == Delimiter::spaces || above.end.line < row.start.line) return;
    if (above.filled() < 2 || !isFull(above) || std::ranges::any_of(above.cells, isNumber)) return;
    throw raggedHeader(above.start.line, above.cells.size(), row.start.line, width_);
  }

  const Sample& sample_;
  std::span<const Record> records_;
  std::size_t width_;
  std::vector<bool> numeric_;
  std::size_t fullest_ = 0;
};

}  // namespace

bool recurs(const Sample& sample, std::size_t column, std::string_view text, std::size_t line) {
  return std::ranges::any_of(sample.records, [&](const Record& record) {
    return record.start.line != line && record.fits(sample.width) && record.cells[column] == text;
  });
}

bool countsColumns(const Sample& sample) {
  const std::span cells = sample.records.front().cells;
  std::size_t count = 0;
  const auto isNext = [&](std::string_view cell) { return cell == std::to_string(count++); };
  return std::ranges::all_of(cells.subspan(cells.front().empty() ? 1 : 0), isNext) && count <= sample.width &&
         count + 1 >= sample.width;
}

bool standsOverFractions(const Sample& sample, std::size_t column, std::size_t record) {
  return std::ranges::all_of(std::span(sample.records).subspan(record + 1), [&](const Record& row) {
    return !row.fits(sample.width) || !std::ranges::all_of(row.cells[column], isDigit);
  });
}

Heading findHeading(const Sample& sample, std::optional<bool> wanted) {
  const Heading guess = HeadingFinder(sample).find();
  if (!wanted || *wanted == guess.header.has_value()) return guess;
  if (guess.header) return {.header = std::nullopt, .firstRow = *guess.header};
  if (guess.firstRow == sample.records.size()) return guess;
  const Record& header = sample.records[guess.firstRow];
  if (!header.fits(sample.width) && header.cells.size() + 1 != sample.width) {
    throw raggedHeader(header.start.line, header.cells.size(), header.end.line, sample.width);
  }
  return {.header = guess.firstRow, .firstRow = guess.firstRow + 1};
}

}  // namespace perceptron::reading
