#include "perceptron/numerics/kernel_table.hpp"

#include <cmath>
#include <limits>

#include "perceptron/numerics/products.hpp"
#include "perceptron/numerics/sparse_rows.hpp"

namespace perceptron {

namespace {

constexpr std::uint32_t noColumn = ~std::uint32_t{0};
constexpr double notComputed = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t mostKeptValues = (std::size_t{16} << 20U) / sizeof(double);
/// A row's values grow by so many columns at a time.
constexpr std::size_t columnStep = 64;

}  // namespace

KernelTable::KernelTable(Workspace& workspace) : workspace_(&workspace) {}

std::uint32_t KernelTable::columnOf(std::uint32_t position) {
  columns_.resize(workspace_->ids(Part::training).size(), noColumn);
  kept_.resize(columns_.size() + workspace_->ids(Part::test).size());
  if (columns_[position] == noColumn) columns_[position] = columnCount_++;
  return columns_[position];
}

template <class First, class Second>
double KernelTable::kernel(const First& support, const Second& row) const {
  const Arithmetic& arithmetic = workspace_->arithmetic();
  const auto [kind, degree, gamma] = arithmetic.kernel;
  if (kind == Kernel::Kind::rbf) return std::exp(-gamma * squaredDistance(support, row));
  if (kind == Kernel::Kind::linear) return dot(support, row) / (arithmetic.unit * arithmetic.unit);
  // Not `pow`, which rounds differently from one library to the next.
  const double base = (gamma * dot(support, row)) + 1;
  double power = base;
  for (std::uint32_t i = 1; i < degree; ++i) power *= base;
  return power;
}

double KernelTable::between(std::uint32_t first, std::uint32_t second) {
  if (const SparseRows* const sparse = workspace_->sparse()) return kernel((*sparse)[first], (*sparse)[second]);
  return kernel(workspace_->row(first), workspace_->row(second));
}

std::vector<double>& KernelTable::valuesOf(std::uint32_t id) {
  std::vector<double>& kept = kept_[id];
  if (kept.size() >= columnCount_) return kept;
  const std::size_t size = (columnCount_ + columnStep - 1) / columnStep * columnStep;
  if (keptValues_ + size - kept.size() <= mostKeptValues) {
    kept.reserve(size);
    keptValues_ += size - kept.size();
    kept.resize(size, notComputed);
    return kept;
  }
  Spare& spare = spares_[id % spares_.size()];
  if (spare.id != id) spare.values = kept;
  spare.id = id;
  spare.values.resize(size, notComputed);
  return spare.values;
}

double KernelTable::sum(std::uint32_t id, std::span<const Support> supports) {
  if (supports.empty()) return 0;
  std::vector<double>& values = valuesOf(id);
  const auto total = [&] {
    double sum = 0;
    for (const Support& support : supports) sum += support.weight * values[support.column];
    return sum;
  };
  if (const double sum = total(); !std::isnan(sum)) return sum;

  if (workspace_->sparse() != nullptr) {
    for (const Support& support : supports) {
      if (std::isnan(values[support.column])) values[support.column] = between(support.position, id);
    }
    return total();
  }
  // A copy, since the support vectors may push this row out of its cache.
  const std::span<const double> row = workspace_->row(id);
  row_.assign(row.begin(), row.end());
  for (const Support& support : supports) {
    if (std::isnan(values[support.column])) values[support.column] = kernel(workspace_->row(support.position), row_);
  }
  return total();
}

double KernelTable::sum(std::span<const double> row, std::span<const Support> supports) {
  double total = 0;
  if (const SparseRows* const sparse = workspace_->sparse()) {
    SparseRow entries;
    entries.assign(row);
    const Entries point{entries.columns.data(), entries.values.data(), entries.size()};
    for (const Support& support : supports) total += support.weight * kernel((*sparse)[support.position], point);
    return total;
  }
  for (const Support& support : supports) total += support.weight * kernel(workspace_->row(support.position), row);
  return total;
}

std::uint64_t KernelTable::workPerTerm() const {
  // As if no value were kept: a deadline is better met early than late.
  constexpr std::uint64_t workPerKernel = 24;
  return workspace_->workPerScore() + workPerKernel;
}

}  // namespace perceptron
