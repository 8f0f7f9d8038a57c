#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/numerics/arithmetic.hpp"
#include "perceptron/numerics/sparse_cells.hpp"

namespace perceptron {

/// The training rows' entries, column by column.
struct ColumnIndex {
  /// Column i has the entries from `starts[i]` up to `starts[i + 1]`.
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> positions;
  std::vector<double> values;
};

/// Sparse inputs times the arithmetic's unit, by row id. Where the dataset's own cells will do, nothing is copied.
class SparseRows {
 public:
  SparseRows(const Inputs& inputs, const Arithmetic& arithmetic);
  SparseRows(const SparseRows&) = delete;
  SparseRows& operator=(const SparseRows&) = delete;
  ~SparseRows() = default;

  /// Only the last two that were asked for may be in use.
  [[nodiscard]] Entries operator[](std::uint32_t id) const {
    rooms_[0].swap(rooms_[1]);
    return cellsOf(id).entries(places_[id], rooms_[0]);
  }
  // As in `SparseCells`, of a training row.
  [[nodiscard]] double roughDot(std::uint32_t id, std::span<const double> weights) const {
    return cells_[0]->roughDot(places_[id], weights.data());
  }
  void addScaled(std::span<double> weights, double factor, std::uint32_t id) const {
    cells_[0]->addScaled(weights.data(), factor, places_[id]);
  }
  /// Gives `ids[index]`, in a walk through `ids`. Now and then it brings the next few dozen rows into the processor's
  /// cache, with no other work between, so that their loads wait for the memory together and not in turn.
  [[nodiscard]] std::uint32_t walk(std::span<const std::uint32_t> ids, std::size_t index) {
    if (std::bit_cast<std::uintptr_t>(&ids[index]) - fetchedFrom_ >= fetchedBytes_) fetch(ids.subspan(index));
    return ids[index];
  }
  [[nodiscard]] std::size_t meanSize() const { return meanSize_; }
  // Of the training rows. Each is made when it is first asked for.
  [[nodiscard]] const ColumnIndex& byColumn();
  /// Rising.
  [[nodiscard]] std::span<const std::uint16_t> usedColumns();

 private:
  void addPart(const Inputs& inputs, Part part, double unit, bool whole);
  [[nodiscard]] const SparseCells& cellsOf(std::uint32_t id) const { return *cells_[id < labels_.size() ? 0 : 1]; }
  void fetch(std::span<const std::uint32_t> ids);

  // By part.
  std::array<Matrix, 2> copies_;
  std::array<std::unique_ptr<SparseCells>, 2> cells_;
  std::vector<SparseCells::Place> places_;
  /// One a training row.
  std::span<const std::uint16_t> labels_;
  std::size_t terms_;
  std::size_t meanSize_ = 0;
  /// Where in memory the ids lie that were fetched last. It is all of it if the rows stay in the cache anyway.
  std::uintptr_t fetchedFrom_ = 0;
  std::uintptr_t fetchedBytes_ = UINTPTR_MAX;
  mutable std::array<std::vector<double>, 2> rooms_;
  std::optional<ColumnIndex> byColumn_;
  std::optional<std::vector<std::uint16_t>> usedColumns_;
};

}  // namespace perceptron
