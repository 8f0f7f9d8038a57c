#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "perceptron/data/matrix.hpp"
#include "perceptron/numerics/products.hpp"

namespace perceptron {

/// Arithmetic on a sparse matrix's own cells, whatever their type. A run spends much of its time waiting for rows to
/// come from memory, and a count takes an eighth of the room of a double.
class SparseCells {
 public:
  /// Where a row's cells lie.
  struct Place {
    std::uint32_t first;
    std::uint32_t size;
  };

  /// A value is a cell divided by `divisor`, which is 1 for doubles. The matrix has no gaps, and outlives the result.
  [[nodiscard]] static std::unique_ptr<SparseCells> of(const Matrix& matrix, double divisor);
  SparseCells(const SparseCells&) = delete;
  SparseCells& operator=(const SparseCells&) = delete;
  virtual ~SparseCells() = default;

  [[nodiscard]] std::span<const std::uint16_t> columns(const Place& row) const {
    return {columns_ + row.first, row.size};
  }
  [[nodiscard]] std::size_t bytesPerEntry() const { return cellSize_ + sizeof(std::uint16_t); }
  /// Starts to bring the rows `places[id]` into the processor's cache.
  void fetch(const Place* places, std::span<const std::uint32_t> ids) const;

  /// Values that are not stored as doubles are written to `room`.
  [[nodiscard]] virtual Entries entries(const Place& row, std::span<double> room) const = 0;
  /// `dot`, but for rounding, in the quickest order. Weights beyond 1e150 may overflow it.
  [[nodiscard]] virtual double roughDot(const Place& row, const double* weights) const = 0;
  /// weights += factor × row
  virtual void addScaled(double* weights, double factor, const Place& row) const = 0;

 protected:
  SparseCells(const std::uint16_t* columns, const void* cells, std::size_t cellSize)
      : columns_(columns), cells_(static_cast<const std::byte*>(cells)), cellSize_(cellSize) {}

 private:
  const std::uint16_t* columns_;
  const std::byte* cells_;
  std::size_t cellSize_;
};

}  // namespace perceptron
