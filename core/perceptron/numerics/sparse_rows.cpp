#include "perceptron/numerics/sparse_rows.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

std::optional<StoredRows> StoredRows::of(const Inputs& inputs, Part part) {
  const Matrix& values = inputs.source(part).values;
  const auto* const cells = std::get_if<std::vector<double>>(&values.cells());
  if (cells == nullptr || !inputs.sparse() || !values.sparse() || !inputs.usesWholeRows(part) || values.hasGaps() ||
      inputs.settings().inputScale != 1)
    return std::nullopt;
  StoredRows stored;
  stored.layout_ = &values.layout();
  stored.cells_ = cells->data();
  stored.rows_ = inputs.rows(part);
  return stored;
}

SparseRows::SparseRows(const Inputs& inputs, const Arithmetic& arithmetic)
    : labels_(inputs.labels(Part::training)), terms_(inputs.terms().size()) {
  rows_.reserve(labels_.size() + inputs.rows(Part::test).size());
  for (const Part part : {Part::training, Part::test}) {
    const bool whole = part == Part::training ? arithmetic.whole : arithmetic.wholeTest;
    if (const auto stored = StoredRows::of(inputs, part); stored && arithmetic.unit == 1) {
      for (std::size_t position = 0; position < inputs.rows(part).size(); ++position)
        rows_.push_back((*stored)[position]);
    } else {
      copy(inputs, part, arithmetic.unit, whole);
    }
  }
  std::size_t entries = 0;
  for (const Entries& row : rows_) entries += row.size;
  meanSize_ = entries / rows_.size();
  lookahead_ = {rows_.size(), meanSize_ * (sizeof(double) + sizeof(std::uint16_t))};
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

void SparseRows::fetch(std::span<const std::uint32_t> ids) const {
  ids = lookahead_.take(ids);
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
