#include "perceptron/numerics/products.hpp"

namespace perceptron {

namespace {

constexpr auto multiplied = [](auto a, auto b) { return a * b; };
constexpr auto squaredDifference = [](auto a, auto b) { return (a - b) * (a - b); };

/// The partial sums of a sparse row.
class LaneSums {
 public:
  void add(std::size_t column, double term) { sums_[column % 4] += term; }
  [[nodiscard]] double total() const { return (sums_[0] + sums_[2]) + (sums_[1] + sums_[3]); }

 private:
  Four<double> sums_{};
};

/// Sums `term(a, b)` over two dense rows.
template <class Term>
double sumOver(std::span<const double> row, const double* other, const Term& term) {
  const auto twoAt = [&](std::size_t i) { return term(simd::load(&row[i]), simd::load(other + i)); };
  simd::Quad sums;
  std::size_t i = 0;
  for (; i + 4 <= row.size(); i += 4) sums = sums + simd::Quad{twoAt(i), twoAt(i + 2)};
  if (i + 1 == row.size()) sums.first[0] += term(row[i], other[i]);
  if (i + 2 <= row.size()) sums.first += twoAt(i);
  if (i + 3 == row.size()) sums.second[0] += term(row[i + 2], other[i + 2]);
  return simd::totals(sums, sums)[0];
}

/// The same over the columns that either of two sparse rows has.
template <class Term>
double sumOver(const Entries& first, const Entries& second, const Term& term) {
  LaneSums sums;
  std::size_t i = 0;
  std::size_t j = 0;
  // Which row is next cannot be foreseen, so there is no branch on it.
  while (i < first.size && j < second.size) {
    const std::size_t inFirst = first.columns[i] <= second.columns[j] ? 1 : 0;
    const std::size_t inSecond = second.columns[j] <= first.columns[i] ? 1 : 0;
    sums.add(std::min(first.columns[i], second.columns[j]),
             term(first.values[i] * static_cast<int>(inFirst), second.values[j] * static_cast<int>(inSecond)));
    i += inFirst;
    j += inSecond;
  }
  for (; i < first.size; ++i) sums.add(first.columns[i], term(first.values[i], 0.0));
  for (; j < second.size; ++j) sums.add(second.columns[j], term(0.0, second.values[j]));
  return sums.total();
}

/// weight ← change(weight, value), along a dense row.
template <class Change>
void replaceEach(double* weights, std::span<const double> row, const Change& change) {
  const auto twoAt = [&](std::size_t i) {
    simd::store(weights + i, change(simd::load(weights + i), simd::load(&row[i])));
  };
  std::size_t i = 0;
  for (; i + 8 <= row.size(); i += 8) {
    for (std::size_t k = 0; k < 8; k += 2) twoAt(i + k);
  }
  for (; i + 2 <= row.size(); i += 2) twoAt(i);
  if (i < row.size()) weights[i] = change(weights[i], row[i]);
}

/// Calls `use(column, value)` for each entry. Four to a turn, so that the loop's own work is small beside it.
template <class Use>
[[gnu::always_inline]] inline void forEachEntry(const Entries& row, const Use& use) {
  const std::uint16_t* columns = row.columns;
  const double* values = row.values;
  std::size_t left = row.size;
  for (; left >= 4; left -= 4, columns += 4, values += 4) {
    for (std::size_t k = 0; k < 4; ++k) use(columns[k], values[k]);
  }
  for (std::size_t k = 0; k < left; ++k) use(columns[k], values[k]);
}

}  // namespace

double dot(std::span<const double> row, std::span<const double> other) {
  return sumOver(row, other.data(), multiplied);
}

double dot(const Entries& row, std::span<const double> other) {
  LaneSums sums;
  forEachEntry(row, [&](std::size_t column, double value) { sums.add(column, value * other[column]); });
  return sums.total();
}

double dot(const Entries& row, const Entries& other) {
  if (row.values != other.values || row.size != other.size) return sumOver(row, other, multiplied);
  LaneSums sums;
  forEachEntry(row, [&](std::size_t column, double value) { sums.add(column, value * value); });
  return sums.total();
}

double squaredDistance(std::span<const double> row, std::span<const double> other) {
  return sumOver(row, other.data(), squaredDifference);
}

double squaredDistance(const Entries& row, const Entries& other) { return sumOver(row, other, squaredDifference); }

void addScaled(std::span<double> weights, double factor, std::span<const double> row) {
  replaceEach(weights.data(), row, [factor](auto weight, auto value) { return weight + (factor * value); });
}

void shrinkAndAdd(std::span<double> weights, double shrink, double factor, std::span<const double> row) {
  replaceEach(weights.data(), row, [=](auto weight, auto value) { return (shrink * weight) + (factor * value); });
}

}  // namespace perceptron
