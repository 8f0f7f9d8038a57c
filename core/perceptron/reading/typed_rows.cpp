#include "perceptron/reading/typed_rows.hpp"

#include <algorithm>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/records.hpp"
#include "perceptron/reading/strings.hpp"

namespace perceptron::reading {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// "#ff0000" is a colour, and "25 %" a share.
bool opensRemark(std::string_view rest) {
  const bool wordFollows =
      rest.size() > 2 && rest[1] == ' ' && static_cast<unsigned char>(rest[2]) >= 'A' && rest[2] != '|';
  return rest.starts_with("# ") || rest.starts_with("//") || (rest.starts_with('%') && wordFollows);
}

}  // namespace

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

std::vector<std::string_view> cellsOfPoint(std::string_view line) {
  // With other delimiters, "(3,5)" is an accountant's −3.5.
  const std::string_view point = line.substr(0, line.find(')'));
  if (!point.starts_with('(') || !point.contains(',') || point.find_first_not_of("(0123456789+-.eE, ") != nowhere ||
      line.find_first_of("\t;|\"") != nowhere)
    return {};
  constexpr std::string_view punctuation = "(),: ";
  std::vector<std::string_view> cells;
  for (std::size_t at = line.find_first_not_of(punctuation); at != nowhere && cells.size() <= mostColumns;) {
    const std::size_t end = line.find_first_of(punctuation, at);
    cells.push_back(line.substr(at, end - at));
    at = line.find_first_not_of(punctuation, end);
  }
  return cells;
}

}  // namespace perceptron::reading
