#include "perceptron/numerics/sparse_rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace perceptron {

namespace {

/// A part's inputs times `unit`, by position.
Matrix copyOf(const Inputs& inputs, Part part, double unit, bool whole) {
  Matrix::Layout layout{.starts = {0}, .columns = {}};
  std::vector<double> values;
  if (const Matrix& source = inputs.source(part).values; source.sparse()) {
    std::size_t room = 0;
    for (const std::uint32_t row : inputs.rows(part))
      room += source.layout().starts[row + 1] - source.layout().starts[row];
    layout.columns.reserve(room);
    values.reserve(room);
  }
  SparseRow row;
  for (std::size_t position = 0; position < inputs.rows(part).size(); ++position) {
    inputs.copyInput(part, position, row);
    if (unit != 1) {
      for (double& value : row.values) value = whole ? std::nearbyint(value * unit) : value * unit;
    }
    layout.columns.append_range(row.columns);
    values.append_range(row.values);
    layout.starts.push_back(values.size());
  }
  return {inputs.terms().size(), 0, std::move(values), std::move(layout)};
}

}  // namespace

SparseRows::SparseRows(const Inputs& inputs, const Arithmetic& arithmetic)
    : labels_(inputs.labels(Part::training)), terms_(inputs.terms().size()) {
  places_.reserve(labels_.size() + inputs.rows(Part::test).size());
  addPart(inputs, Part::training, arithmetic.unit, arithmetic.whole);
  addPart(inputs, Part::test, arithmetic.unit, arithmetic.wholeTest);
  std::size_t entries = 0;
  std::uint32_t longest = 0;
  for (const SparseCells::Place& place : places_) {
    entries += place.size;
    longest = std::max(longest, place.size);
  }
  rooms_.fill(std::vector<double>(longest));
  meanSize_ = entries / places_.size();
  constexpr std::size_t cachedEntries = 64 << 10;
  if (entries > cachedEntries) fetchedBytes_ = 0;
}

void SparseRows::addPart(const Inputs& inputs, Part part, double unit, bool whole) {
  const std::span<const std::uint32_t> rows = inputs.rows(part);
  if (rows.empty()) return;
  const auto index = static_cast<std::size_t>(part);
  const Matrix& stored = inputs.source(part).values;
  const double cellUnit = powerOfTen(stored.decimals());
  // One division must give the very double that the input times the unit is.
  const bool inPlace = seenAsStored(inputs, part) && (unit == 1 || (whole && std::fmod(cellUnit, unit) == 0));
  const Matrix& matrix = inPlace ? stored : copies_[index] = copyOf(inputs, part, unit, whole);
  cells_[index] = SparseCells::of(matrix, inPlace ? cellUnit / unit : 1);
  const std::vector<std::uint32_t>& starts = matrix.layout().starts;
  for (std::size_t position = 0; position < rows.size(); ++position) {
    const std::size_t row = inPlace ? rows[position] : position;
    places_.push_back({.first = starts[row], .size = starts[row + 1] - starts[row]});
  }
}

void SparseRows::fetch(std::span<const std::uint32_t> ids) {
  const SparseCells& cells = cellsOf(ids.front());
  constexpr std::size_t bytesAtOnce = 24 << 10;
  ids = ids.first(std::min(ids.size(), 1 + (bytesAtOnce / ((meanSize_ * cells.bytesPerEntry()) + 256))));
  fetchedFrom_ = std::bit_cast<std::uintptr_t>(ids.data());
  fetchedBytes_ = ids.size_bytes();
  // The processor fetches rows that follow one another by itself.
  if (ids.size() > 2 && ids[0] + 1 == ids[1] && ids[1] + 1 == ids[2]) return;
  // First where they are and their labels, since the other loads would have to wait for the former.
  const volatile std::uint16_t* const labels = labels_.data();
  const SparseCells::Place* const places = places_.data();
  for (const std::uint32_t id : ids) {
    [[maybe_unused]] const std::size_t size = static_cast<const volatile SparseCells::Place&>(places[id]).size;
    [[maybe_unused]] const std::uint16_t label = labels[std::min<std::size_t>(id, labels_.size() - 1)];
  }
  cells.fetch(places, ids);
}

std::span<const std::uint16_t> SparseRows::usedColumns() {
  if (usedColumns_) return *usedColumns_;
  std::vector<std::uint8_t> used(terms_);
  for (std::uint32_t id = 0; id < labels_.size(); ++id) {
    for (const std::uint16_t column : cells_[0]->columns(places_[id])) used[column] = 1;
  }
  std::vector<std::uint16_t>& columns = usedColumns_.emplace();
  for (std::size_t column = 0; column < terms_; ++column) {
    if (used[column] != 0) columns.push_back(static_cast<std::uint16_t>(column));
  }
  return columns;
}

const ColumnIndex& SparseRows::byColumn() {
  if (byColumn_) return *byColumn_;
  ColumnIndex index{.starts = std::vector<std::uint32_t>(terms_ + 1), .positions = {}, .values = {}};
  for (std::uint32_t id = 0; id < labels_.size(); ++id) {
    for (const std::uint16_t column : cells_[0]->columns(places_[id])) ++index.starts[column + 1];
  }
  std::partial_sum(index.starts.begin(), index.starts.end(), index.starts.begin());
  index.positions.resize(index.starts.back());
  index.values.resize(index.starts.back());
  std::vector<std::uint32_t> next = index.starts;
  for (std::uint32_t position = 0; position < labels_.size(); ++position) {
    const Entries row = (*this)[position];
    for (std::size_t i = 0; i < row.size; ++i) {
      const std::uint32_t at = next[row.columns[i]]++;
      index.positions[at] = position;
      index.values[at] = row.values[i];
    }
  }
  return byColumn_.emplace(std::move(index));
}

}  // namespace perceptron
