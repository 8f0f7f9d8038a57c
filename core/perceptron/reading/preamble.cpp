#include "perceptron/reading/preamble.hpp"

#include <algorithm>
#include <ranges>

#include "perceptron/reading/cell.hpp"
#include "perceptron/reading/header.hpp"

namespace perceptron::reading {

namespace {

constexpr std::string_view orangeNumbers = "|c|continuous|";
constexpr std::string_view orangeNominals = "|d|discrete|";
constexpr std::string_view orangeOthers = "|s|string|text|t|time|";

bool isOrangeType(std::string_view cell) {
  return isAmong(cell, orangeNumbers) || isAmong(cell, orangeNominals) || isAmong(cell, orangeOthers);
}

/// A nominal column may list its values in place of its type.
bool isValueList(std::string_view cell) { return cell.contains(' '); }

bool isOrangeRole(std::string_view cell) {
  const std::string_view flag = takeWord(cell);
  return flag.empty() || flag.contains('=') || isAmong(flag, "|class|c|meta|m|ignore|i|weight|w|");
}

std::size_t filledLinesFrom(std::string_view text, Place place) {
  std::size_t lines = 0;
  while (place.offset < text.size()) lines += trimmed(takeLine(text, place)).empty() ? 0 : 1;
  return lines;
}

void declareAsOrange(Table& table, std::size_t column, std::string_view type, std::string_view role) {
  if (isAmong(type, orangeNumbers)) table.declared[column] = Declared::number;
  if (isAmong(type, orangeNominals) || isValueList(type)) table.declared[column] = Declared::nominal;
  for (std::string_view list = isValueList(type) ? type : ""; !list.empty();)
    table.values[column].emplace(takeWord(list));
  const std::string_view flag = takeWord(role);
  if (!flag.empty() && !flag.contains('=')) table.roles[column] = flag.starts_with('c') ? Role::label : Role::ignored;
}

}  // namespace

bool startsWithCounts(std::string_view text, const Sample& sample) {
  constexpr std::size_t mostCounts = 8;
  const Record& first = sample.records.front();
  const auto rows = std::span(sample.records).subspan(1);
  std::vector<double> counts;
  bool names = false;
  for (std::string_view cell : first.cells) {
    for (std::string_view word = takeWord(cell); !word.empty(); word = takeWord(cell)) {
      if (names && isNumber(word)) return false;
      names = !isNumber(word);
      if (!names) counts.push_back(readCell(word).value);
    }
  }
  if (counts.empty() || counts.size() > mostCounts || rows.size() < 3 || countsColumns(sample)) return false;
  const auto isAsLong = [&](const Record& row) { return row.cells.size() == first.cells.size(); };
  if (!names && !first.fits(sample.width)) return std::ranges::none_of(rows, isAsLong);
  // A line that could be a row must be unlike the rows, and count them and their columns. scikit-learn follows those
  // counts with the names of the classes.
  if (first.fits(sample.width) && !standsOverFractions(sample, 0) && !standsOverFractions(sample, 1)) return false;
  const auto has = [&](std::size_t count) { return std::ranges::contains(counts, static_cast<double>(count)); };
  const std::size_t width = std::ranges::max(rows | std::views::transform(&Record::filled));
  return counts.size() > 1 && (has(width) || has(width - 1)) && has(filledLinesFrom(text, first.end));
}

bool takeOrangeHeader(Sample& sample, Table& table) {
  std::vector<Record>& records = sample.records;
  if (records.size() < 3 || !records[0].fits(sample.width) || !records[1].fits(sample.width)) return false;
  const auto& types = records[1].cells;
  const auto isType = [](std::string_view cell) { return cell.empty() || isOrangeType(cell) || isValueList(cell); };
  if (std::ranges::any_of(records[0].cells, isOrangeType) && std::ranges::all_of(records[0].cells, isType))
    return false;
  if (!std::ranges::all_of(types, isType)) return false;
  // The line of roles is blank if no column has one.
  const bool hasRoles = records[2].start.line == records[1].end.line;
  const std::span roles =
      std::span(records[2].cells).first(hasRoles ? std::min(records[2].cells.size(), sample.width) : 0);
  if (!std::ranges::all_of(roles, isOrangeRole) || (hasRoles && records[2].filled() >= sample.width)) return false;
  if (std::ranges::none_of(types, isOrangeType) && !std::ranges::contains(roles, "class")) return false;

  for (std::size_t i = 0; i < sample.width; ++i) declareAsOrange(table, i, types[i], i < roles.size() ? roles[i] : "");
  table.notes.push_back(msg("Lines {0} and {1} declare the columns' types and roles, as Orange writes them.",
                            records[1].start.line, records[1].end.line));
  records.erase(records.begin() + 1, records.begin() + (hasRoles ? 3 : 2));
  return true;
}

}  // namespace perceptron::reading
