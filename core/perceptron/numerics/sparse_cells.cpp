#include "perceptron/numerics/sparse_cells.hpp"

#include <type_traits>
#include <variant>
#include <vector>

#include "perceptron/vectors/elementwise.hpp"

namespace perceptron {

namespace {

template <class Cell>
simd::Quad fourDoubles(const Cell* cells) {
  if constexpr (sizeof(Cell) < sizeof(double)) {
    return simd::toDoubles(simd::toInts(cells));
  } else {
    using TwoCells [[gnu::vector_size(16)]] = Cell;
    return {__builtin_convertvector(simd::load<TwoCells>(cells), simd::Pair),
            __builtin_convertvector(simd::load<TwoCells>(cells + 2), simd::Pair)};
  }
}

template <class Cell>
class CellsOfType final : public SparseCells {
 public:
  CellsOfType(const Matrix& matrix, const Cell* cells, double divisor)
      : SparseCells(matrix.layout().columns.data(), cells, sizeof(Cell)), cells_(cells), divisor_(divisor) {}

  [[nodiscard]] Entries entries(const Place& row, std::span<double> room) const override {
    if constexpr (std::is_integral_v<Cell>) {
      elementwise::divide(std::span(cells_ + row.first, row.size), divisor_, room.data());
      return {columns(row).data(), room.data(), row.size};
    } else {
      return {columns(row).data(), cells_ + row.first, row.size};
    }
  }

  [[nodiscard]] double roughDot(const Place& row, const double* weights) const override {
    const std::uint16_t* column = columns(row).data();
    const Cell* cell = cells_ + row.first;
    simd::Quad sums;
    std::size_t left = row.size;
    for (; left >= 4; left -= 4, column += 4, cell += 4) {
      const simd::Quad gathered{simd::Pair{weights[column[0]], weights[column[1]]},
                                simd::Pair{weights[column[2]], weights[column[3]]}};
      sums = sums + (fourDoubles(cell) * gathered);
    }
    double sum = simd::totals(sums, sums)[0];
    for (std::size_t k = 0; k < left; ++k) sum += static_cast<double>(cell[k]) * weights[column[k]];
    return divided(sum, divisor_);
  }

  void addScaled(double* weights, double factor, const Place& row) const override {
    const std::uint16_t* column = columns(row).data();
    const Cell* cell = cells_ + row.first;
    const double divisor = divisor_;
    std::size_t left = row.size;
    for (; left >= 4; left -= 4, column += 4, cell += 4) {
      const auto [low, high] = fourDoubles(cell);
      const Four<double> changes = (simd::Quad{divided(low, divisor), divided(high, divisor)} * factor).values();
      for (std::size_t k = 0; k < 4; ++k) weights[column[k]] += changes[k];
    }
    for (std::size_t k = 0; k < left; ++k)
      weights[column[k]] += factor * divided(static_cast<double>(cell[k]), divisor);
  }

 private:
  static auto divided(auto cells, double divisor) {
    return std::is_integral_v<Cell> && divisor != 1 ? cells / divisor : cells;
  }

  const Cell* cells_;
  double divisor_;
};

}  // namespace

std::unique_ptr<SparseCells> SparseCells::of(const Matrix& matrix, double divisor) {
  return std::visit(
      [&]<class Cell>(const std::vector<Cell>& cells) -> std::unique_ptr<SparseCells> {
        return std::make_unique<CellsOfType<Cell>>(matrix, cells.data(), divisor);
      },
      matrix.cells());
}

// Within a loop that scores, this would have too few registers, and so too few loads under way at once.
[[gnu::noinline]] void SparseCells::fetch(const Place* places, std::span<const std::uint32_t> ids) const {
  const std::uint16_t* const columns = columns_;
  const std::byte* const cells = cells_;
  const std::size_t cellSize = cellSize_;
  for (const std::uint32_t id : ids) {
    const auto [first, size] = places[id];
    elementwise::touch(columns + first, size * sizeof(std::uint16_t));
    elementwise::touch(cells + (first * cellSize), size * cellSize);
  }
}

}  // namespace perceptron
