#include "perceptron/reading/table.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "perceptron/reading/reader.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

template <class Number>
void addStored(const char* from, std::size_t step, std::span<CellColumn> columns) {
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Number stored = 0;
    std::memcpy(&stored, from + (i * step * sizeof stored), sizeof stored);
    if (const double number = stored; std::isfinite(number)) {
      columns[i].addNumber(number);
    } else {
      // NaN is how an array marks a missing value.
      columns[i].add(std::isnan(number) ? "" : "inf");
    }
  }
}

}  // namespace

std::string Table::text(std::size_t row, std::size_t column) const {
  if (!isInMatrix(column)) return columns[column].text(row);
  const double value = sparse.at(row, column - 1);
  return std::isnan(value) ? oddCells.at({row, column}) : spell(value);
}

void Table::checkWhole() const {
  if (problem) throw Error(*problem);
  checkRowCount(rows);
  if (rows > lines.size()) limits::checkSize(rows, columns.size() - 1);
}

void Table::makeColumns(std::size_t expectedRows) {
  columns.resize(names.size());
  for (CellColumn& column : columns) column.reserve(std::min<std::size_t>(expectedRows, limits::cells / names.size()));
}

bool Table::startRow(std::size_t line) {
  // The label and an identifier are no features. The exact count is checked once the roles are known.
  const std::uint64_t features = std::max<std::size_t>(columns.size(), 2) - 2;
  ++rows;
  if (rows > limits::rows || rows * features > limits::cells) return false;
  lines.push_back(line);
  return true;
}

void Table::addRow(Place place, std::span<const std::string_view> cells, const Options& options) {
  if (options.onRow) options.onRow(place, cells);
  if (!startRow(place.line)) return;
  if (rows <= mostShownRows) written.emplace_back(cells.begin(), cells.end());
  const DecimalMark decimal = options.decimal.value_or(DecimalMark::point);
  CellColumn* column = columns.data();
  for (const std::string_view cell : cells) column++->add(cell, decimal);
}

void Table::addLabels(const std::string& name, CellColumn labels) {
  std::erase_if(roles, [](const auto& given) { return given.second == Role::label; });
  roles[names.size()] = Role::label;
  names.push_back(name);
  columns.push_back(std::move(labels));
}

Table textTable(const FilePart& part, Options options) {
  auto* read = readDelimited;
  if (part.tabbed) options.delimiter = Delimiter::tab;
  if (!options.delimiter && isLibsvm(part.content)) read = readLibsvm;
  if (!options.delimiter && isArff(part.content)) read = readArff;
  if (options.like && !options.header) options.header = options.like->header;
  if (options.like && !options.delimiter) options.delimiter = options.like->delimiter;
  Table table;
  try {
    read(part.content, options, table);
  } catch (const Error& error) {
    if (table.columns.empty() || table.isSparse()) throw;
    table.problem = error;
  }
  return table;
}

Table arrayTable(const FilePart& array, bool turned) {
  const std::size_t rows = turned ? array.columns : array.rows();
  const std::size_t width = turned ? array.rows() : array.columns;
  if (width > mostColumns) limits::checkSize(rows, width);
  Table table{.format = Format::array, .names = std::vector<std::string>(width)};
  table.makeColumns(rows);
  if (turned && width > 1) table.notes.push_back(msg("Each column of the array is read as a row."));
  auto* add = array.numberSize == sizeof(float) ? addStored<float> : addStored<double>;
  if (array.numberSize == 1) add = addStored<std::uint8_t>;
  for (std::size_t row = 0; row < rows; ++row) {
    const char* const first = array.content.data() + ((turned ? row : row * width) * array.numberSize);
    if (table.startRow(row + 1)) add(first, turned ? array.columns : 1, table.columns);
  }
  return table;
}

}  // namespace perceptron::reading
