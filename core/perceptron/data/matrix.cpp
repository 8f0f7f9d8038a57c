#include "perceptron/data/matrix.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

namespace {

template <class Cell>
double decoded(Cell cell, double unit) {
  if constexpr (std::is_floating_point_v<Cell>) {
    return cell;
  } else {
    return std::is_signed_v<Cell> && cell == std::numeric_limits<Cell>::min() ? gap : static_cast<double>(cell) / unit;
  }
}

template <class Cell>
void decode(std::span<const Cell> cells, double unit, bool hasGaps, double* values) {
  if constexpr (std::is_floating_point_v<Cell>) {
    std::ranges::copy(cells, values);
  } else if (!hasGaps) {
    elementwise::divide(cells, unit, values);
  } else {
    for (const Cell cell : cells) *values++ = decoded(cell, unit);
  }
}

void copyCells(const Matrix& matrix, std::size_t first, std::size_t count, double* values) {
  const double unit = powerOfTen(matrix.decimals());
  std::visit([&](const auto& all) { decode(std::span(all).subspan(first, count), unit, matrix.hasGaps(), values); },
             matrix.cells());
}

template <class Cell>
[[gnu::always_inline]] inline std::optional<Cell> encoded(double value, double unit) {
  if constexpr (std::is_floating_point_v<Cell>) {
    if (std::isinf(value)) return std::nullopt;
    return std::isnan(value) ? gap : value + 0.0;
  } else {
    constexpr Cell highest = std::min<std::int64_t>(Matrix::largestWhole, std::numeric_limits<Cell>::max());
    // Adding this rounds to a whole number, and leaves it in the lowest bits. A cast would be much slower.
    constexpr double shift = 0x1.8p52;
    const auto cell =
        static_cast<Cell>(std::bit_cast<std::uint64_t>((value * unit) + shift) - std::bit_cast<std::uint64_t>(shift));
    if (static_cast<double>(cell) / unit == value && cell <= highest && (std::is_unsigned_v<Cell> || cell >= -highest))
      return cell;
    if (std::is_signed_v<Cell> && std::isnan(value)) return std::numeric_limits<Cell>::min();
    return std::nullopt;
  }
}

/// Appends values until one does not fit, and counts those that did.
template <class Cell>
std::size_t append(std::vector<Cell>& cells, std::span<const double> values, double unit) {
  const std::size_t before = cells.size();
  std::array<Cell, 256> run;
  for (std::size_t count = run.size(); count == run.size(); values = values.subspan(count)) {
    const std::size_t most = std::min(run.size(), values.size());
    for (count = 0; count < most; ++count) {
      const auto cell = encoded<Cell>(values[count], unit);
      if (!cell) break;
      run[count] = *cell;
    }
    cells.insert(cells.end(), run.data(), run.data() + count);
  }
  return cells.size() - before;
}

template <std::size_t Index = 0>
Matrix::Cells narrowestFor(std::span<const double> extremes, double unit) {
  using Cell = std::variant_alternative_t<Index, Matrix::Cells>::value_type;
  if constexpr (std::is_integral_v<Cell>) {
    const auto fits = [unit](double value) { return encoded<Cell>(value, unit).has_value(); };
    if (!std::ranges::all_of(extremes, fits)) return narrowestFor<Index + 1>(extremes, unit);
  }
  return std::vector<Cell>();
}

template <class Cell>
bool anyGap(const std::vector<Cell>& cells) {
  // Without an early exit, the loop works on several cells at once.
  unsigned found = 0;
  if constexpr (std::is_signed_v<Cell>) {
    for (const Cell cell : cells) {
      const bool missing = std::is_integral_v<Cell> ? cell == std::numeric_limits<Cell>::min() : std::isnan(cell);
      found |= missing ? 1U : 0U;
    }
  }
  return found != 0;
}

Error infiniteAt(std::size_t row, std::size_t feature) {
  return {"value", msg("Row {0}, feature {1} is infinite. Give a finite number, or mark it as missing.", row, feature)};
}

}  // namespace

void SparseRow::assign(std::span<const double> row) {
  clear();
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (row[column] != 0) add(column, row[column]);
  }
}

void SparseRow::sort() {
  if (std::ranges::is_sorted(columns)) return;
  std::vector<std::pair<std::uint16_t, double>> entries;
  entries.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) entries.emplace_back(columns[i], values[i]);
  std::ranges::sort(entries, {}, &std::pair<std::uint16_t, double>::first);
  clear();
  for (const auto& [column, value] : entries) add(column, value);
}

double powerOfTen(int decimals) {
  double power = 1;
  for (int i = 0; i < decimals; ++i) power *= 10;
  return power;
}

Matrix::Matrix(std::size_t columns, int decimals, Cells cells, Layout layout)
    : columns_(columns),
      decimals_(decimals),
      cells_(std::move(cells)),
      layout_(std::move(layout)),
      hasGaps_(std::visit([](const auto& all) { return anyGap(all); }, cells_)) {
  if (!sparse()) {
    if (columns > 0) rows_ = cellCount() / columns;
    return;
  }
  rows_ = layout_.starts.size() - 1;
  SparseRow entries;
  for (std::size_t row = 0; row < rows_; ++row) {
    copyRow(row, entries);
    squaredLengths_.push_back(elementwise::dot(entries.values, entries.values.data()));
  }
}

std::size_t Matrix::cellCount() const {
  return std::visit([](const auto& all) { return all.size(); }, cells_);
}

std::size_t Matrix::bytes() const {
  return std::visit([](const auto& all) { return std::span(all).size_bytes(); }, cells_) +
         std::span(layout_.starts).size_bytes() + std::span(layout_.columns).size_bytes() +
         std::span(squaredLengths_).size_bytes();
}

double Matrix::at(std::size_t row, std::size_t column) const {
  std::size_t cell = (row * columns_) + column;
  if (sparse()) {
    const auto first = layout_.columns.begin();
    const auto end = first + layout_.starts[row + 1];
    const auto found = std::lower_bound(first + layout_.starts[row], end, column);
    if (found == end || *found != column) return 0;
    cell = found - first;
  }
  return std::visit([&](const auto& all) { return decoded(all[cell], powerOfTen(decimals_)); }, cells_);
}

void Matrix::copyRow(std::size_t row, std::span<double> values) const {
  if (!sparse()) {
    copyCells(*this, row * columns_, columns_, values.data());
    return;
  }
  SparseRow entries;
  copyRow(row, entries);
  std::ranges::fill(values.first(columns_), 0.0);
  for (std::size_t i = 0; i < entries.size(); ++i) values[entries.columns[i]] = entries.values[i];
}

void Matrix::copyRow(std::size_t row, SparseRow& entries) const {
  if (!sparse()) {
    entries.assign(this->row(row));
    return;
  }
  const std::size_t first = layout_.starts[row];
  const std::size_t count = layout_.starts[row + 1] - first;
  entries.columns.assign(layout_.columns.data() + first, layout_.columns.data() + first + count);
  entries.values.resize(count);
  copyCells(*this, first, count, entries.values.data());
}

std::vector<double> Matrix::row(std::size_t row) const {
  std::vector<double> values(columns_);
  copyRow(row, values);
  return values;
}

Matrix Matrix::toDense() const {
  if (!sparse()) return *this;
  limits::checkSize(rows_, columns_);
  const auto spread = [this]<class Cell>(const std::vector<Cell>& stored) -> Cells {
    std::vector<Cell> all(rows_ * columns_);
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t cell = layout_.starts[row]; cell < layout_.starts[row + 1]; ++cell)
        all[(row * columns_) + layout_.columns[cell]] = stored[cell];
    }
    return all;
  };
  return {columns_, decimals_, std::visit(spread, cells_)};
}

bool Matrix::operator==(const Matrix& other) const {
  if (rows_ != other.rows_ || columns_ != other.columns_) return false;
  const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  SparseRow mine;
  SparseRow theirs;
  for (std::size_t i = 0; i < rows_; ++i) {
    copyRow(i, mine);
    other.copyRow(i, theirs);
    if (mine.columns != theirs.columns || !std::ranges::equal(mine.values, theirs.values, same)) return false;
  }
  return true;
}

void CellsBuilder::reserve(std::size_t count) {
  room_ = count;
  std::visit([count](auto& cells) { cells.reserve(count); }, cells_);
}

std::size_t CellsBuilder::add(std::span<const double> values) {
  std::size_t taken = 0;
  while (true) {
    const double unit = powerOfTen(decimals_);
    taken += std::visit([&](auto& cells) { return append(cells, values.subspan(taken), unit); }, cells_);
    if (taken == values.size() || std::isinf(values[taken])) return taken;
    widenFor(values[taken]);
  }
}

void CellsBuilder::widenFor(double value) {
  const double oldUnit = powerOfTen(decimals_);
  int decimals = decimals_;
  while (decimals < Matrix::mostDecimals && !encoded<std::int64_t>(value, powerOfTen(decimals))) ++decimals;
  const double unit = powerOfTen(decimals);

  std::vector<double> extremes{value, 0, 0, 0};
  std::visit(
      [&](const auto& cells) {
        for (const auto cell : cells) {
          const double old = decoded(cell, oldUnit);
          extremes[1] = std::min(extremes[1], old);
          extremes[2] = std::max(extremes[2], old);
          if (std::isnan(old)) extremes[3] = gap;
        }
      },
      cells_);

  Matrix::Cells wider = narrowestFor(extremes, unit);
  std::visit([&](auto& target) { target.reserve(room_); }, wider);
  // Through a small buffer, so that there is one loop a type and not one a pair of types.
  std::vector<double> buffer;
  const std::size_t count = std::visit([](const auto& cells) { return cells.size(); }, cells_);
  for (std::size_t first = 0; first < count; first += buffer.size()) {
    buffer.resize(std::min<std::size_t>(4096, count - first));
    std::visit(
        [&](const auto& cells) {
          for (std::size_t i = 0; i < buffer.size(); ++i) buffer[i] = decoded(cells[first + i], oldUnit);
        },
        cells_);
    std::visit([&](auto& target) { append(target, buffer, unit); }, wider);
  }
  cells_ = std::move(wider);
  decimals_ = std::holds_alternative<std::vector<double>>(cells_) ? 0 : decimals;
}

Matrix CellsBuilder::finish(std::size_t columns, Matrix::Layout layout) && {
  return {columns, decimals_, std::move(cells_), std::move(layout)};
}

MatrixBuilder::MatrixBuilder(std::size_t columns, std::size_t expectedRows)
    : columns_(columns), expectedRows_(expectedRows) {
  limits::checkSize(expectedRows, columns);
}

std::size_t MatrixBuilder::roomFor(std::size_t rows) const {
  // The first rows settle the type. Until then, room for all would be taken again at each widening.
  return columns_ * (16 * rows < expectedRows_ ? expectedRows_ / 16 : std::max(expectedRows_, rows));
}

void MatrixBuilder::addRow(std::span<const double> values) {
  limits::checkSize(++rows_, columns_);
  if (rows_ <= expectedRows_) cells_.reserve(roomFor(rows_));
  if (const std::size_t taken = cells_.add(values); taken < values.size()) throw infiniteAt(rows_, taken + 1);
}

Matrix MatrixBuilder::finish() && { return std::move(cells_).finish(columns_); }

SparseBuilder::SparseBuilder(std::size_t expectedValues) {
  const auto room = static_cast<std::size_t>(std::min<std::uint64_t>(expectedValues, limits::cells));
  layout_.columns.reserve(room);
  cells_.reserve(room);
}

void SparseBuilder::addRow(const SparseRow& entries) {
  const std::size_t row = layout_.starts.size();
  limits::checkSparseSize(row, 0, layout_.columns.size() + entries.size());
  if (const std::size_t taken = cells_.add(entries.values); taken < entries.size())
    throw infiniteAt(row, entries.columns[taken] + 1);
  layout_.columns.insert(layout_.columns.end(), entries.columns.begin(), entries.columns.end());
  layout_.starts.push_back(static_cast<std::uint32_t>(layout_.columns.size()));
}

Matrix SparseBuilder::finish(std::size_t columns, std::uint16_t shift) && {
  limits::checkSparseSize(0, columns, 0);
  for (std::uint16_t& column : layout_.columns) column -= shift;
  return std::move(cells_).finish(columns, std::move(layout_));
}

bool isQuickerDense(const Matrix& sparse) {
  const std::uint64_t cells = std::uint64_t{sparse.rows()} * sparse.columns();
  // A dense row's values are multiplied several at a time, and a sparse row's one by one.
  constexpr std::uint64_t cellsPerValue = 8;
  return cells <= std::min(limits::cells, cellsPerValue * sparse.cellCount());
}

Matrix inQuickestForm(Matrix sparse) {
  if (isQuickerDense(sparse)) return sparse.toDense();
  return sparse;
}

}  // namespace perceptron
