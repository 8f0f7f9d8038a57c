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

/// An immutable table of numbers, row by row, in the narrowest type that holds it exactly.
/// An integer cell is the value times 10^decimals; a signed type's lowest value is a gap.
class Matrix {
 public:
  using Cells = std::variant<std::vector<std::uint8_t>, std::vector<std::int8_t>, std::vector<std::int16_t>,
                             std::vector<std::int32_t>, std::vector<std::int64_t>, std::vector<double>>;

  static constexpr int mostDecimals = 15;
  /// Up to 15 digits, one double stands for one decimal number.
  static constexpr std::int64_t largestWhole = 999'999'999'999'999;

  Matrix() = default;
  Matrix(std::size_t columns, int decimals, Cells cells);

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] int decimals() const { return decimals_; }
  [[nodiscard]] const Cells& cells() const { return cells_; }

  /// The value as it was written, or NaN for a gap.
  [[nodiscard]] double at(std::size_t row, std::size_t column) const;
  void copyRow(std::size_t row, std::span<double> values) const;
  [[nodiscard]] std::vector<double> row(std::size_t row) const;

  bool operator==(const Matrix& other) const;

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  int decimals_ = 0;
  Cells cells_;
};

/// Collects values row by row, and widens its cells only when a value needs it.
class MatrixBuilder {
 public:
  /// Refuses a size past the limits. More rows than expected may follow, within them.
  MatrixBuilder(std::size_t columns, std::size_t expectedRows);

  /// `values` has one entry a column. NaN is a gap; infinity is refused.
  void addRow(std::span<const double> values);
  [[nodiscard]] Matrix finish() &&;

 private:
  [[nodiscard]] std::size_t roomFor(std::size_t rows) const;
  void widenFor(double value);

  std::size_t columns_;
  std::size_t expectedRows_;
  std::size_t rows_ = 0;
  int decimals_ = 0;
  Matrix::Cells cells_;
};

/// 10^decimals, exactly, for 0 to 22 decimals.
[[nodiscard]] double powerOfTen(int decimals);

}  // namespace perceptron
