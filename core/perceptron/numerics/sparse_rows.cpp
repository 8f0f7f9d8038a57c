#include "perceptron/numerics/sparse_rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

namespace {

constexpr std::size_t bytesPerEntry = sizeof(double) + sizeof(std::uint16_t);

}  // namespace

SparseRows::SparseRows(const Inputs& inputs, const Arithmetic& arithmetic)
    : labels_(inputs.labels(Part::training)), terms_(inputs.terms().size()) {
  rows_.reserve(labels_.size() + inputs.rows(Part::test).size());
  for (const Part part : {Part::training, Part::test}) {
    const bool whole = part == Part::training ? arithmetic.whole : arithmetic.wholeTest;
    const std::span<const double> cells = storedDoubles(inputs, part);
    if (cells.empty() || arithmetic.unit != 1) {
      copy(inputs, part, arithmetic.unit, whole);
      continue;
    }
    const auto& [starts, columns] = inputs.source(part).values.layout();
    for (const std::uint32_t row : inputs.rows(part))
      rows_.push_back({columns.data() + starts[row], cells.data() + starts[row], starts[row + 1] - starts[row]});
  }
  std::size_t entries = 0;
  for (const Entries& row : rows_) entries += row.size;
  meanSize_ = entries / rows_.size();
  constexpr std::size_t cached = 640 << 10;
  if (entries > cached / bytesPerEntry) fetchedBytes_ = 0;
}

void SparseRows::copy(const Inputs& inputs, Part part, double unit, bool whole) {
  const std::size_t count = inputs.rows(part).size();
  const Matrix& source = inputs.source(part).values;
  SparseRow all;
  if (source.sparse()) {
    std::size_t room = 0;
    for (const std::uint32_t row : inputs.rows(part))
      room += source.layout().starts[row + 1] - source.layout().starts[row];
    all.columns.reserve(room);
    all.values.reserve(room);
  }
  std::vector<std::size_t> starts{0};
  SparseRow row;
  for (std::size_t position = 0; position < count; ++position) {
    inputs.copyInput(part, position, row);
    if (unit != 1) {
      for (double& value : row.values) value = whole ? std::nearbyint(value * unit) : value * unit;
    }
    all.columns.insert(all.columns.end(), row.columns.begin(), row.columns.end());
    all.values.insert(all.values.end(), row.values.begin(), row.values.end());
    starts.push_back(all.size());
  }
  for (std::size_t i = 0; i < count; ++i)
    rows_.push_back({all.columns.data() + starts[i], all.values.data() + starts[i], starts[i + 1] - starts[i]});
  copies_.push_back(std::move(all));
}

void SparseRows::fetch(std::span<const std::uint32_t> ids) {
  constexpr std::size_t bytesAtOnce = 64 << 10;
  ids = ids.first(std::min(ids.size(), 1 + (bytesAtOnce / ((meanSize_ * bytesPerEntry) + 256))));
  fetchedFrom_ = std::bit_cast<std::uintptr_t>(ids.data());
  fetchedBytes_ = ids.size_bytes();
  // The processor fetches rows that follow one another by itself.
  if (ids.size() > 2 && ids[0] + 1 == ids[1] && ids[1] + 1 == ids[2]) return;
  // First where they are and their labels, since the other loads would have to wait for the former.
  const volatile std::uint16_t* const labels = labels_.data();
  for (const std::uint32_t id : ids) {
    [[maybe_unused]] const std::size_t size = static_cast<const volatile Entries&>(rows_[id]).size;
    [[maybe_unused]] const std::uint16_t label = labels[std::min<std::size_t>(id, labels_.size() - 1)];
  }
  for (const std::uint32_t id : ids) {
    const Entries row = rows_[id];
    elementwise::touch(row.columns, row.size * sizeof(std::uint16_t));
    elementwise::touch(row.values, row.size * sizeof(double));
  }
}

std::span<const std::uint16_t> SparseRows::usedColumns() {
  if (usedColumns_) return *usedColumns_;
  std::vector<std::uint8_t> used(terms_);
  for (const Entries& row : std::span(rows_).first(labels_.size())) {
    for (std::size_t i = 0; i < row.size; ++i) used[row.columns[i]] = 1;
  }
  std::vector<std::uint16_t>& columns = usedColumns_.emplace();
  for (std::size_t column = 0; column < terms_; ++column) {
    if (used[column] != 0) columns.push_back(static_cast<std::uint16_t>(column));
  }
  return columns;
}

const ColumnIndex& SparseRows::byColumn() {
  if (byColumn_) return *byColumn_;
  const auto training = std::span(rows_).first(labels_.size());
  ColumnIndex index{.starts = std::vector<std::uint32_t>(terms_ + 1), .positions = {}, .values = {}};
  for (const Entries& row : training) {
    for (std::size_t i = 0; i < row.size; ++i) ++index.starts[row.columns[i] + 1];
  }
  std::partial_sum(index.starts.begin(), index.starts.end(), index.starts.begin());
  index.positions.resize(index.starts.back());
  index.values.resize(index.starts.back());
  std::vector<std::uint32_t> next = index.starts;
  for (std::uint32_t position = 0; position < training.size(); ++position) {
    const Entries& row = training[position];
    for (std::size_t i = 0; i < row.size; ++i) {
      const std::uint32_t at = next[row.columns[i]]++;
      index.positions[at] = position;
      index.values[at] = row.values[i];
    }
  }
  return byColumn_.emplace(std::move(index));
}

}  // namespace perceptron
