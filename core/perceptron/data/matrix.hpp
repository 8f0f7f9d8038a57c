#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <variant>
#include <vector>

namespace perceptron {

/// A missing value.
inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();

/// The entries of a row that are not 0, by rising column. Reuse one for many rows, so that it allocates only once.
struct SparseRow {
  std::vector<std::uint16_t> columns;
  std::vector<double> values;

  [[nodiscard]] std::size_t size() const { return columns.size(); }
  void clear() {
    columns.clear();
    values.clear();
  }
  void add(std::size_t column, double value) {
    columns.push_back(static_cast<std::uint16_t>(column));
    values.push_back(value);
  }
  /// Keeps the entries of a whole row that are not 0.
  void assign(std::span<const double> row);
  /// Puts entries that were added in any order into the order of their columns.
  void sort();
  bool operator==(const SparseRow&) const = default;
};

/// An immutable table of numbers, row by row, in the narrowest type that holds it exactly.
/// A dense one has a cell for every value, and a sparse one only for those that are not 0.
/// An integer cell is the value times 10^decimals; a signed type's lowest value is a gap.
class Matrix {
 public:
  using Cells = std::variant<std::vector<std::uint8_t>, std::vector<std::int8_t>, std::vector<std::int16_t>,
                             std::vector<std::int32_t>, std::vector<std::int64_t>, std::vector<double>>;

  /// Where a sparse matrix's cells lie. Both are empty for a dense one.
  struct Layout {
    /// Row i has the cells from `starts[i]` up to `starts[i + 1]`.
    std::vector<std::uint32_t> starts;
    /// One a cell, rising within a row.
    std::vector<std::uint16_t> columns;
  };

  static constexpr int mostDecimals = 15;
  /// Up to 15 digits, one double stands for one decimal number.
  static constexpr std::int64_t largestWhole = 999'999'999'999'999;

  Matrix() = default;
  Matrix(std::size_t columns, int decimals, Cells cells, Layout layout = {});

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] int decimals() const { return decimals_; }
  [[nodiscard]] bool sparse() const { return !layout_.starts.empty(); }
  /// Only a dense matrix has rows × columns of them.
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] std::size_t cellCount() const;
  /// The memory that it takes.
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] bool hasGaps() const { return hasGaps_; }
  /// ‖x‖² of a sparse matrix's row, but for rounding. Every run needs the greatest among its own rows.
  [[nodiscard]] double squaredLength(std::size_t row) const { return squaredLengths_[row]; }

  /// The value as it was written, or NaN for a gap.
  [[nodiscard]] double at(std::size_t row, std::size_t column) const;
  void copyRow(std::size_t row, std::span<double> values) const;
  [[nodiscard]] std::vector<double> row(std::size_t row) const;
  /// The values that are not 0, gaps among them. On a sparse matrix it takes time only for those.
  void copyRow(std::size_t row, SparseRow& entries) const;

  /// Refuses a size past the limits.
  [[nodiscard]] Matrix toDense() const;

  /// By value, whatever the form.
  bool operator==(const Matrix& other) const;

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  int decimals_ = 0;
  Cells cells_;
  Layout layout_;
  bool hasGaps_ = false;
  std::vector<double> squaredLengths_;
};

/// Collects values, and widens its cells only when a value needs it.
class CellsBuilder {
 public:
  void reserve(std::size_t count);
  /// NaN is a gap. It stops before an infinite value, and returns how many it took.
  [[nodiscard]] std::size_t add(std::span<const double> values);
  [[nodiscard]] Matrix finish(std::size_t columns, Matrix::Layout layout = {}) &&;

 private:
  void widenFor(double value);

  std::size_t room_ = 0;
  int decimals_ = 0;
  Matrix::Cells cells_;
};

/// Collects a dense matrix row by row.
class MatrixBuilder {
 public:
  /// Refuses a size past the limits. More rows than expected may follow, within them.
  MatrixBuilder(std::size_t columns, std::size_t expectedRows);

  /// `values` has one entry a column. NaN is a gap; infinity is refused.
  void addRow(std::span<const double> values);
  [[nodiscard]] Matrix finish() &&;

 private:
  [[nodiscard]] std::size_t roomFor(std::size_t rows) const;

  std::size_t columns_;
  std::size_t expectedRows_;
  std::size_t rows_ = 0;
  CellsBuilder cells_;
};

/// Collects a sparse matrix row by row.
class SparseBuilder {
 public:
  explicit SparseBuilder(std::size_t expectedValues = 0);

  /// No value is 0. NaN is a gap; infinity is refused, and so is a size past the limits.
  void addRow(const SparseRow& entries);
  /// Each column is `shift` less than it was given as.
  [[nodiscard]] Matrix finish(std::size_t columns, std::uint16_t shift = 0) &&;

 private:
  Matrix::Layout layout_{.starts = {0}, .columns = {}};
  CellsBuilder cells_;
};

/// Whether a sparse matrix is so full that whole rows are the quicker to work on.
[[nodiscard]] bool isQuickerDense(const Matrix& sparse);
/// A sparse matrix as it is, or dense if that is the quicker.
[[nodiscard]] Matrix inQuickestForm(Matrix sparse);

/// 10^decimals, exactly, for 0 to 22 decimals.
[[nodiscard]] double powerOfTen(int decimals);

}  // namespace perceptron
