#include "perceptron/reading/records.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

constexpr Refusal openQuote{
    "quote", Phrase("The quote that opens on line {0}, column {1} is never closed. Close it or remove it.")};

constexpr Refusal strayQuote{
    "quote",
    Phrase(
        "The quote that opens on line {0}, column {1} would join the rows up to line {2} into one cell. Remove it, or double it inside a cell in quotes.")};

constexpr std::array<std::string_view, 6> delimiterMarks{"\t", ",", ";", "|", "，", " "};

constexpr std::size_t nowhere = std::string_view::npos;

/// Such as |---|:-:| under a Markdown header.
bool isRuledLine(std::string_view rest) {
  const std::size_t end = std::min(rest.size(), rest.find_first_not_of("-:=+| \t"));
  if (end < rest.size() && !isLineEnd(rest[end])) return false;
  const std::string_view line = rest.substr(0, end);
  return line.contains("---") || line.contains("===") || (line.contains('|') && line.contains('-'));
}

bool startsComment(std::string_view rest, const Dialect& dialect) {
  while (!rest.empty() && isBlank(rest.front())) {
    if (rest.front() == '\t' && dialect.delimiter == Delimiter::tab) return false;
    rest.remove_prefix(1);
  }
  if (rest.starts_with('#')) {
    // A spreadsheet's error stands for a value.
    constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
    // So does a sentence that starts with a hashtag.
    if (dialect.sentence == 0 && rest.size() > 1 && rest[1] >= 'A') return false;
    return dialect.hashComments && std::ranges::none_of(errors, [&](auto error) { return rest.starts_with(error); });
  }
  return rest.starts_with('%') || rest.starts_with("//") || rest.starts_with("```") || isRuledLine(rest);
}

/// "#ff0000" is a colour, and "25 %" a share.
bool opensRemark(std::string_view rest) {
  const bool wordFollows =
      rest.size() > 2 && rest[1] == ' ' && static_cast<unsigned char>(rest[2]) >= 'A' && rest[2] != '|';
  return rest.starts_with("# ") || rest.starts_with("//") || (rest.starts_with('%') && wordFollows);
}

/// Where a remark starts in a bare cell, or `nowhere`. Only a row of numbers, with at most one word, can have one.
/// `rest` is the text from the cell on, and `mark` the delimiter.
std::size_t remarkStart(std::span<const std::string_view> before, std::string_view rest, std::size_t cellSize,
                        std::string_view mark) {
  const std::size_t at = rest.substr(0, cellSize).find_first_of("#/%");
  if (at == nowhere || !isBlank(at > 0 ? rest[at - 1] : mark.front()) || !opensRemark(rest.substr(at))) return nowhere;
  const std::string_view own = trimmed(rest.substr(0, at));
  std::size_t numbers = 0;
  std::size_t words = isText(own) ? 1 : 0;
  // From the back, so that a long row of such cells is given up on at once.
  for (auto cell = before.rbegin(); cell != before.rend() && words < 2; ++cell) ++(isNumber(*cell) ? numbers : words);
  if (words > 1 || numbers + (isNumber(own) ? 1 : 0) < 2) return nowhere;
  // "Room # 5" with more cells after it is a cell.
  const bool moreCells = isText(own) && rest.substr(cellSize).starts_with(mark);
  return moreCells ? nowhere : at;
}

/// Such as "(3, 3) +1", "((3, 3), yes)" or "[3. 3.] 1". With other delimiters, "(3,5)" is an accountant's −3.5.
bool isPoint(std::string_view line) {
  const std::string_view point = line.substr(0, line.find_first_of(")]"));
  return point.find_first_of(point.starts_with('(') ? "," : ", ") != nowhere &&
         point.find_first_not_of("([0123456789+-.eE, ") == nowhere && line.find_first_of("\t;|\"") == nowhere;
}

Error tooWide(std::string_view text, Place start, Delimiter delimiter) {
  const std::size_t line = start.line;
  const std::size_t columns = std::max(mostColumns, countMarks(takeLine(text, start), delimiter)) + 1;
  return {"limit", msg("Line {0} has {1} columns, and the limit is {2} features. Leave some out.", line,
                       grouped(columns), grouped(limits::features))};
}

class Splitter {
 public:
  Splitter(std::string_view text, const Dialect& dialect, Record& record)
      : text_(text),
        mark_(delimiterMarks.at(std::to_underlying(dialect.delimiter))),
        atSpaces_(dialect.delimiter == Delimiter::spaces),
        dialect_(dialect),
        record_(record),
        at_(record.start.offset),
        line_(record.start.line) {}

  void split() {
    while (!takePlainCells()) {
      skipPadding();
      if (atSpaces_ && atLineEnd()) break;
      if (record_.cells.size() == mostColumns) throw tooWide(text_, record_.start, dialect_.delimiter);
      if (!atQuote() || !takeQuoted()) takeBare();
      if (atLineEnd()) break;
      at_ += mark_.size();
    }
    record_.end = {.offset = at_, .line = line_};
    takeLine(text_, record_.end);
  }

 private:
  [[nodiscard]] bool atLineEnd() const { return at_ == text_.size() || isLineEnd(text_[at_]); }
  [[nodiscard]] bool atQuote() const { return at_ < text_.size() && (text_[at_] == '"' || text_[at_] == '\''); }
  [[nodiscard]] bool endsCell(std::size_t at) const {
    if (at == text_.size()) return true;
    const char c = text_[at];
    if (c == mark_.front()) return mark_.size() == 1 || text_.substr(at).starts_with(mark_);
    return c <= '\r' && (isLineEnd(c) || (atSpaces_ && c == '\t'));
  }
  [[nodiscard]] bool isPadding(char c) const { return c == ' ' || (c == '\t' && mark_.front() != '\t'); }

  void skipPadding() {
    while (at_ < text_.size() && isPadding(text_[at_])) ++at_;
  }

  /// The fast path: cells that need no more than their padding or their quotes taken off. Says whether it got to the
  /// end of the line.
  bool takePlainCells() {
    if (mark_.size() > 1) return false;
    const std::string_view text = text_;
    const char mark = mark_.front();
    std::size_t at = at_;
    for (std::size_t room = mostColumns - record_.cells.size(); room > 0; --room) {
      std::size_t first = at;
      std::size_t last = skipBytes(text, first, '\'', mark);
      std::size_t end = last;
      if (end == text.size()) break;
      if ((text[end] != mark && !isLineEnd(text[end])) || (atSpaces_ && first == end)) {
        end = plainCellEnd(first, last);
        if (end == nowhere) break;
      }
      std::string_view cell(text.data() + first, last - first);
      // A slash may open a comment, and a semicolon may end a row.
      if (cell.empty() ? atSpaces_ : cell.front() == '/') break;
      if (!cell.empty() && !(isVisibleAscii(cell.front()) && isVisibleAscii(cell.back()))) cell = trimmed(cell);
      if (!cell.empty() && cell.back() == ';') break;
      record_.cells.push_back(cell);
      if (text[end] != mark) {
        at_ = end;
        return true;
      }
      at = end + 1;
    }
    at_ = at;
    return false;
  }

  /// For a cell at `first` with spaces or quotes: sets where its content lies, and gives where it ends. `nowhere` if it
  /// takes more thought.
  [[nodiscard]] std::size_t plainCellEnd(std::size_t& first, std::size_t& last) const {
    const auto byteAt = [&](std::size_t at) { return at < text_.size() ? text_[at] : '\0'; };
    while (byteAt(first) == ' ') ++first;
    const bool quoted = byteAt(first) == '"' && !dialect_.arffQuotes;
    const char closer = quoted ? '"' : mark_.front();
    first += quoted ? 1 : 0;
    last = skipBytes(text_, first, '\'', closer);
    while (byteAt(last) == ' ' && closer != ' ' && byteAt(last + 1) != '/')
      last = skipBytes(text_, last + 1, '\'', closer);
    if (quoted && byteAt(last) != '"') return nowhere;
    const std::size_t end = last + (quoted ? 1 : 0);
    return byteAt(end) == mark_.front() || isLineEnd(byteAt(end)) ? end : nowhere;
  }

  void takeBare() {
    std::size_t end = at_;
    while (!endsCell(end)) ++end;
    std::string_view cell = text_.substr(at_, end - at_);
    if (const std::size_t remark = remarkStart(record_.cells, text_.substr(at_), cell.size(), mark_);
        remark != nowhere) {
      cell = cell.substr(0, remark);
      end = std::min(text_.size(), text_.find_first_of("\r\n", end));
      record_.remarked = true;
    }
    at_ = end;
    cell = trimmed(cell);
    // MATLAB ends a row so, and so does a spreadsheet that took a whole row for one cell.
    while (cell.ends_with(';') && atLineEnd()) cell.remove_suffix(1);
    if (!cell.empty() || !record_.remarked) record_.cells.push_back(trimmed(cell));
  }

  /// The closing quote of the cell at `at_`, or `nowhere`. Inside it a quote is doubled, or with `backslashes` follows
  /// one.
  [[nodiscard]] std::size_t closingQuote(bool backslashes) const {
    for (std::size_t at = text_.find('"', at_ + 1); at != nowhere; at = text_.find('"', at + 1)) {
      if (backslashes && text_[at - 1] == '\\') continue;
      if (!text_.substr(at).starts_with("\"\"")) return at;
      ++at;
    }
    return nowhere;
  }

  /// Where the cell ends after its closing quote, or `nowhere` if more text follows that.
  [[nodiscard]] std::size_t endAfter(std::size_t quote) const {
    if (quote == nowhere) return quote;
    std::size_t end = quote + 1;
    while (!endsCell(end) && isPadding(text_[end])) ++end;
    return endsCell(end) ? end : nowhere;
  }

  [[nodiscard]] std::string_view upTo(std::size_t quote) const { return text_.substr(at_ + 1, quote - at_ - 1); }

  std::string_view unescape(std::string_view inside, bool backslashes) {
    std::string& content = record_.unescaped.emplace_back();
    for (std::size_t i = 0; i < inside.size(); ++i) {
      const std::string_view pair = inside.substr(i, 2);
      if (pair == "\"\"" || pair == "\r\n" || (backslashes && pair == "\\\"")) ++i;
      content += inside[i];
    }
    return content;
  }

  /// Whether each line from the record's first to the one with `last` is a full row, if quotes count for nothing.
  [[nodiscard]] bool areFullRows(std::size_t last) const {
    for (Place place = record_.start; place.offset <= last && place.offset < text_.size();) {
      const std::string_view line = takeLine(text_, place);
      if (!line.empty() && countMarks(line, dialect_.delimiter) != dialect_.marksInLine) return false;
    }
    return dialect_.marksInLine > 0;
  }

  /// Whether the next line starts or ends with a number as the record's first does, or with the same cell.
  [[nodiscard]] bool nextLineIsAlike() const {
    Place place = record_.start;
    const std::string_view first = takeLine(text_, place);
    const std::string_view next = takeLine(text_, place);
    const auto head = [&](std::string_view line) { return trimmed(line.substr(0, line.find(mark_))); };
    const auto tail = [&](std::string_view line) { return trimmed(line.substr(line.rfind(mark_.back()) + 1)); };
    const auto alike = [](std::string_view a, std::string_view b) {
      return a == b || (parseNumber(a) && parseNumber(b));
    };
    return alike(head(first), head(next)) || alike(tail(first), tail(next));
  }

  bool takeCell(std::string_view content, std::size_t end) {
    if (end == nowhere) return false;
    record_.cells.push_back(trimmed(content));
    at_ = end;
    return true;
  }

  bool takeSingleQuoted() {
    std::size_t quote = at_ + 1;
    while (quote < text_.size() && !isLineEnd(text_[quote]) && (dialect_.singleQuotes || !endsCell(quote))) {
      if (text_[quote] == '\'' && endAfter(quote) != nowhere) return takeCell(upTo(quote), endAfter(quote));
      ++quote;
    }
    return false;
  }

  /// Double quotes may hold delimiters and line breaks. A quote that would join full rows is text between tabs, one
  /// that stays open is text among sentences, and both are refused elsewhere.
  bool takeDoubleQuoted() {
    std::size_t quote = closingQuote(false);
    // R writes a quote as \". That reading is taken only where the standard one makes no cell.
    const bool backslashes = endAfter(quote) == nowhere && text_.substr(at_, quote - at_).contains('\\');
    if (backslashes) quote = closingQuote(true);
    const std::size_t end = endAfter(quote);
    std::string_view content = upTo(quote);
    const bool joinsLines = quote == nowhere || std::ranges::any_of(content, isLineEnd);
    const bool tabs = dialect_.delimiter == Delimiter::tab;
    if (tabs && (joinsLines || content.contains('\t')) && areFullRows(end == nowhere ? at_ : quote)) return false;
    if (joinsLines && end == nowhere && !dialect_.sentence) throw openQuote(line_, record_.cells.size() + 1);
    if (end == nowhere) return false;
    if (content.contains('"') || content.contains('\r')) content = unescape(content, backslashes);
    const auto breaks = static_cast<std::size_t>(std::ranges::count_if(content, isLineEnd));
    if (joinsLines && areFullRows(quote) && (nextLineIsAlike() || breaks > 1 || dialect_.marksInLine > 1))
      throw strayQuote(line_, record_.cells.size() + 1, line_ + breaks);
    line_ += breaks;
    return takeCell(content, end);
  }

  /// Gives false for a cell that only starts with a quotation, such as `"Big" Joe`.
  bool takeQuoted() {
    if (!dialect_.arffQuotes) return text_[at_] == '"' ? takeDoubleQuoted() : takeSingleQuoted();
    std::string_view rest = text_.substr(at_);
    if (!takeArffQuoted(rest, record_.unescaped.emplace_back())) throw openQuote(line_, record_.cells.size() + 1);
    return takeCell(record_.unescaped.back(), endAfter(text_.size() - rest.size() - 1));
  }

  std::string_view text_;
  std::string_view mark_;
  bool atSpaces_;
  const Dialect& dialect_;
  Record& record_;
  std::size_t at_;
  std::size_t line_;
};

bool isFilled(std::string_view cell) { return !cell.empty(); }

void splitRunsOfNumbers(std::string_view text, Record& record) {
  for (std::string_view cell : std::exchange(record.cells, {})) {
    const bool isRun = isRunOfNumbers(cell);
    while (isRun && !cell.empty() && record.cells.size() <= mostColumns) record.cells.push_back(takeWord(cell));
    if (!isRun) record.cells.push_back(cell);
  }
  if (record.cells.size() > mostColumns) throw tooWide(text, record.start, Delimiter::spaces);
}

/// Beside other features, a number among the extra cells may be one of those, so the row stays as it is.
bool joinSentence(Record& record, const Dialect& dialect, std::size_t width) {
  while (record.cells.back().empty()) record.cells.pop_back();
  const auto pieces = std::span(record.cells).subspan(dialect.sentence.value_or(0), record.cells.size() + 1 - width);
  if (width > 2 && std::ranges::any_of(pieces, isNumber)) return false;
  std::string& sentence = record.unescaped.emplace_back(pieces.front());
  for (const std::string_view piece : pieces.subspan(1))
    sentence.append(delimiterMarks.at(std::to_underlying(dialect.delimiter))).append(" ").append(piece);
  const auto first = record.cells.begin() + (pieces.data() - record.cells.data());
  *record.cells.erase(first, first + std::ssize(pieces) - 1) = sentence;
  return true;
}

}  // namespace

std::array<std::string_view, 2> cutOffLabel(std::string_view line, std::size_t sentence) {
  std::size_t cut = sentence == 0 ? line.find_last_of(" \t") : line.find_first_of(" \t");
  if (sentence == 1) cut = std::min({cut, line.find("\u00A0"), line.find("\u3000")});
  cut = std::min(cut, line.size());
  return {trimmed(line.substr(0, cut)), trimmed(line.substr(cut))};
}

std::size_t countMarks(std::string_view line, Delimiter delimiter) {
  std::size_t count = 0;
  if (delimiter == Delimiter::spaces) {
    while (!takeWord(line).empty()) ++count;
    return count - std::min<std::size_t>(count, 1);
  }
  const std::string_view mark = delimiterMarks.at(std::to_underlying(delimiter));
  for (std::size_t at = line.find(mark); at != nowhere; at = line.find(mark, at + 1)) ++count;
  return count;
}

bool isRunOfNumbers(std::string_view cell) {
  if (!cell.contains(' ')) return false;
  while (!cell.empty()) {
    if (!parseNumber(takeWord(cell))) return false;
  }
  return true;
}

bool Record::fits(std::size_t width) const {
  return cells.size() >= width &&
         std::none_of(cells.begin() + static_cast<std::ptrdiff_t>(width), cells.end(), isFilled);
}

std::size_t Record::filled() const { return static_cast<std::size_t>(std::ranges::count_if(cells, isFilled)); }

std::string_view Record::firstFilled() const {
  const auto found = std::ranges::find_if(cells, isFilled);
  return found == cells.end() ? std::string_view() : *found;
}

void readRecord(std::string_view text, Place start, const Dialect& dialect, Record& record) {
  record.cells.clear();
  record.unescaped.clear();
  record.remarked = false;
  record.start = record.end = start;
  const std::string_view rest = text.substr(start.offset);
  if (startsComment(rest, dialect)) {
    record.kind = Record::Kind::comment;
    takeLine(text, record.end);
    return;
  }
  if (dialect.sentence && dialect.delimiter == Delimiter::spaces) {
    record.cells.assign_range(cutOffLabel(trimmed(takeLine(text, record.end)), *dialect.sentence));
  } else if (Place end = start; (rest.starts_with('(') || rest.starts_with('[')) && isPoint(takeLine(text, end))) {
    record.cells = wordsBetween(takeLine(text, record.end), "()[],: ");
    if (record.cells.size() > mostColumns) throw tooWide(text, start, Delimiter::comma);
  } else {
    Splitter(text, dialect, record).split();
  }
  if (dialect.spacedNumbers) splitRunsOfNumbers(text, record);
  record.kind = record.firstFilled().empty() ? Record::Kind::blank : Record::Kind::cells;
  if (dialect.bordered && record.kind == Record::Kind::cells && record.cells.front().empty()) {
    record.cells.erase(record.cells.begin());
  }
}

bool readRow(std::string_view text, Place start, const Dialect& dialect, std::size_t width, Record& record) {
  readRecord(text, start, dialect, record);
  if (record.kind != Record::Kind::cells || record.fits(width)) return false;
  if (dialect.delimiter == Delimiter::tab && record.filled() == width) {
    std::erase(record.cells, std::string_view());
    return true;
  }
  if (dialect.sentence && record.cells.size() > width) return joinSentence(record, dialect, width);
  if (dialect.delimiter != Delimiter::tab) return false;
  std::vector<std::string_view> pieces;
  for (std::string_view cell : record.cells) {
    while (!cell.empty() && pieces.size() <= width) pieces.push_back(takeWord(cell));
  }
  // A title may have as many words as the table has columns, but most of them are not numbers.
  const auto numbers =
      std::ranges::count_if(pieces, [](std::string_view piece) { return parseNumber(piece).has_value(); });
  if (pieces.size() != width || static_cast<std::size_t>(numbers) + 1 < width) return false;
  record.cells = std::move(pieces);
  return true;
}

bool takeArffQuoted(std::string_view& text, std::string& content) {
  for (std::size_t at = 1; at < text.size() && !isLineEnd(text[at]); ++at) {
    if (text[at] == text.front()) {
      text.remove_prefix(at + 1);
      return true;
    }
    const bool escaped = text[at] == '\\' && at + 1 < text.size() && !isLineEnd(text[at + 1]);
    const char c = text[escaped ? ++at : at];
    content += escaped && (c == 'n' || c == 'r' || c == 't') ? ' ' : c;
  }
  return false;
}

}  // namespace perceptron::reading
