#include "perceptron/numerics/running_products.hpp"

#include <utility>

namespace perceptron {

RunningProducts& RunningProducts::operator=(const RunningProducts& other) {
  if (this != &other) forget();
  return *this;
}

bool RunningProducts::wantedAfter(std::size_t judged) {
  // Starting costs several passes over the rows, and a few rows are as quick to score in full.
  constexpr std::size_t passesFirst = 6;
  judged_ += judged;
  if (!products_.empty()) return false;
  judgedInSeries_ += judged;
  return judgedInSeries_ >= passesFirst * rows_;
}

void RunningProducts::start(const SparseRows& rows, std::span<const double> weights) {
  products_.resize(rows_);
  for (std::uint32_t id = 0; id < rows_; ++id) products_[id] = rows.roughDot(id, weights);
  updates_ = 0;
}

void RunningProducts::add(SparseRows& rows, std::uint32_t id, double factor) {
  const std::size_t judged = std::exchange(judged_, 0);
  if (products_.empty() ? 8 * judged < rows_ : judged == 0) {
    judgedInSeries_ = 0;
    forget();
  }
  // The error grows with each update, so they are made afresh now and then.
  constexpr std::size_t mostUpdates = 4096;
  if (++updates_ > mostUpdates) forget();
  if (products_.empty()) return;

  const ColumnIndex& index = rows.byColumn();
  const Entries row = rows[id];
  double* const products = products_.data();
  for (std::size_t i = 0; i < row.size; ++i) {
    const double change = factor * row.values[i];
    const std::size_t end = index.starts[row.columns[i] + 1];
    for (std::size_t at = index.starts[row.columns[i]]; at < end; ++at)
      products[index.positions[at]] += change * index.values[at];
  }
}

}  // namespace perceptron
