#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/numerics/arithmetic.hpp"
#include "perceptron/numerics/products.hpp"

namespace perceptron {

/// The training rows' entries, column by column.
struct ColumnIndex {
  /// Column i has the entries from `starts[i]` up to `starts[i + 1]`.
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> positions;
  std::vector<double> values;
};

/// Sparse inputs times the arithmetic's unit, by row id. Where those are the dataset's own cells, nothing is copied.
class SparseRows {
 public:
  SparseRows(const Inputs& inputs, const Arithmetic& arithmetic);
  SparseRows(const SparseRows&) = delete;
  SparseRows& operator=(const SparseRows&) = delete;
  ~SparseRows() = default;

  [[nodiscard]] const Entries& operator[](std::uint32_t id) const { return rows_[id]; }
  /// The row `ids[index]`, in a walk through `ids`. Now and then it brings the next few dozen into the processor's
  /// cache, with no other work between, so that their loads wait for the memory together and not in turn.
  [[nodiscard]] const Entries& walk(std::span<const std::uint32_t> ids, std::size_t index) {
    if (std::bit_cast<std::uintptr_t>(&ids[index]) - fetchedFrom_ >= fetchedBytes_) fetch(ids.subspan(index));
    return rows_[ids[index]];
  }
  [[nodiscard]] std::size_t meanSize() const { return meanSize_; }
  // Of the training rows. Each is made when it is first asked for.
  [[nodiscard]] const ColumnIndex& byColumn();
  /// Rising.
  [[nodiscard]] std::span<const std::uint16_t> usedColumns();

 private:
  void copy(const Inputs& inputs, Part part, double unit, bool whole);
  void fetch(std::span<const std::uint32_t> ids);

  std::vector<Entries> rows_;
  /// One a training row.
  std::span<const std::uint16_t> labels_;
  std::size_t terms_;
  std::size_t meanSize_ = 0;
  /// Where in memory the ids lie that were fetched last. It is all of it if the rows stay in the cache anyway.
  std::uintptr_t fetchedFrom_ = 0;
  std::uintptr_t fetchedBytes_ = UINTPTR_MAX;
  /// One for each part that had to be copied.
  std::vector<SparseRow> copies_;
  std::optional<ColumnIndex> byColumn_;
  std::optional<std::vector<std::uint16_t>> usedColumns_;
};

}  // namespace perceptron
