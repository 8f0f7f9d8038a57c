#include "perceptron/reading/table.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/data/matrix.hpp"
#include "perceptron/reading/libsvm.hpp"
#include "perceptron/reading/records.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron::reading {

namespace {

template <class Number>
void copyNumbers(const char* from, std::size_t step, std::span<double> numbers) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    Number stored = 0;
    std::memcpy(&stored, from + (i * step * sizeof stored), sizeof stored);
    numbers[i] = stored;
  }
}

}  // namespace

std::string TableRow::text(std::size_t column) const {
  return hasNumber(column) ? spell(numbers[column]) : std::string(cells[column]);
}

Table textTable(const FilePart& part, Options options) {
  const std::string_view text = part.content;
  if (part.tabbed) options.delimiter = Delimiter::tab;
  if (!options.delimiter && isArff(text)) return arffTable(text);
  if (!options.delimiter && isLibsvm(text)) return libsvmTable(text, options);
  if (options.like && !options.header) options.header = options.like->header;
  if (options.like && !options.delimiter) options.delimiter = options.like->delimiter;
  return delimitedTable(text, options);
}

Table arrayTable(const FilePart& array, bool turned) {
  const std::size_t rows = turned ? array.columns : array.rows();
  const std::size_t width = turned ? array.rows() : array.columns;
  if (width > mostColumns) limits::checkSize(rows, width);
  Table table{.format = Format::array, .size = rows * width};
  table.names.resize(width);
  table.declared.resize(width);
  if (turned && width > 1) table.notes.push_back(msg("Each column of the array is read as a row."));
  table.scan = [array, turned, rows, width](const RowVisitor& visit) {
    std::vector<std::string_view> cells(width);
    std::vector<double> numbers(width);
    const std::size_t step = turned ? array.columns : 1;
    for (std::size_t row = 0; row < rows; ++row) {
      const char* const first = array.content.data() + ((turned ? row : row * width) * array.numberSize);
      if (array.numberSize == 1) {
        copyNumbers<std::uint8_t>(first, step, numbers);
      } else {
        (array.numberSize == sizeof(float) ? copyNumbers<float> : copyNumbers<double>)(first, step, numbers);
        // NaN is how an array marks a missing value, so its cell is empty.
        for (std::size_t i = 0; i < width; ++i) cells[i] = std::isinf(numbers[i]) ? "inf" : "";
        std::ranges::replace_if(numbers, [](double number) { return std::isinf(number); }, gap);
      }
      visit({{.offset = row * width, .line = row + 1}, cells, numbers});
    }
    return std::vector<Text>();
  };
  return table;
}

Table withLabels(Table table, const std::string& name,
                 std::function<std::string_view(std::size_t, const TableRow&)> labelOf) {
  const std::size_t label = table.names.size();
  std::erase_if(table.roles, [](const auto& given) { return given.second == Role::label; });
  table.roles[label] = Role::label;
  table.matrix = nullptr;
  table.scanWithoutMatrix = nullptr;
  table.names.push_back(name);
  table.declared.push_back(Declared::nothing);
  table.scan = [scan = std::move(table.scan), labelOf = std::move(labelOf), label](const RowVisitor& visit) {
    std::vector<std::string_view> cells(label + 1);
    std::vector<double> numbers(label + 1);
    numbers.back() = gap;
    std::vector<std::size_t> given;
    std::size_t index = 0;
    return scan([&](const TableRow& row) {
      if (row.given.empty() || index == 0) {
        std::ranges::copy(row.cells, cells.begin());
        std::ranges::copy(row.numbers, numbers.begin());
      }
      if (!row.given.empty()) {
        // A sparse row differs from the one before only where either has cells.
        given.insert(given.end(), row.given.begin(), row.given.end());
        for (const std::size_t i : given) {
          if (i != label) std::tie(cells[i], numbers[i]) = std::pair(row.cells[i], row.numbers[i]);
        }
        given.assign(row.given.begin(), row.given.end());
        given.push_back(label);
      }
      cells.back() = labelOf(index++, row);
      visit({row.place, cells, std::span(numbers).first(row.numbers.empty() ? 0 : label + 1), {}, given});
    });
  };
  return table;
}

}  // namespace perceptron::reading
