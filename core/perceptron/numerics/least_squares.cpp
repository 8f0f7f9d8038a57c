// The solver is our own because Eigen's cannot pause at a deadline, and is about as fast in WebAssembly.
#include "perceptron/numerics/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"

namespace perceptron {

LeastSquares::LeastSquares(const Inputs& inputs)
    : rows(inputs.rows(Part::training).size()),
      columns(inputs.terms().size() + 1),
      models(inputs.modelCount()),
      inputs_(&inputs),
      largest_(columns) {
  const std::uint64_t rank = std::min(rows, columns);
  const std::uint64_t cells = std::uint64_t{rows} * columns;
  // Two factors are held at a time, of up to 128 MB each.
  if (const std::uint64_t factorCells = rank * columns; factorCells <= 1U << 24U) {
    const std::uint64_t factoredWork = (cells * (rank + 8)) + (factorCells * (rank + models) * 5 / 2);
    iteratedWork_ = factorCells <= 1U << 20U ? 0 : factoredWork / 6;
    mostWork_ = iteratedWork_ + factoredWork;
    return;
  }
  // About a minute for each model.
  mostWork_ = iteratedWork_ = models * std::uint64_t{100'000'000'000};
  constexpr std::uint64_t mostCells = 200'000'000;
  if (!inputs.sparse() && cells > mostCells)
    throw Error(
        "limit",
        msg(R"(Least squares takes at most {0} values, and with the setting "{1}" all the zeros of these {2} rows of {3} features count. Turn that off, or use fewer.)",
            grouped(mostCells), "scale", grouped(rows), grouped(columns - 1)));
}

std::size_t LeastSquares::percentDone() const { return std::min<std::uint64_t>(100 * work_ / mostWork_, 99); }

bool LeastSquares::findLargest(WorkTimer& timer) {
  SparseRow row;
  while (measuredRows_ < rows) {
    if (timer.overdue()) return false;
    copyRow(measuredRows_++, row);
    for (std::size_t i = 0; i < row.size(); ++i)
      largest_[columnOf(row, i)] = std::max(largest_[columnOf(row, i)], std::abs(row.values[i]));
    timer.spend(std::uint64_t{8} * (inputs_->sparse() ? row.size() : columns));
    if (measuredRows_ < rows) continue;
    const double largest = std::ranges::max(largest_);
    if (std::isnormal(largest)) shrink_ = std::ldexp(1.0, -std::ilogb(largest));
  }
  return true;
}

bool LeastSquares::solve(WorkTimer& timer) {
  if (!findLargest(timer)) return false;
  while (planes_.size() < models) {
    if (timer.overdue()) return false;
    if (work_ >= iteratedWork_ && iteratedWork_ == mostWork_)
      throw Error(
          "limit",
          msg(R"(Least squares does not settle on so many features of such different sizes. Standardise them with the setting "{0}", or use fewer.)",
              "scale"));
    const bool iterates = work_ < iteratedWork_;
    if (!method_) method_ = iterates ? iteratedLeastSquares(*this) : factoredLeastSquares(*this);
    const std::size_t work = method_->advance();
    timer.spend(work);
    work_ += work;
    if (planes_.size() == models || (iterates && work_ >= iteratedWork_)) method_.reset();
  }
  return true;
}

void LeastSquares::finishModel(std::vector<double> weights) {
  for (std::size_t i = 0; i < columns; ++i) {
    weights[i] *= shrink_;
    // A weight that is 0 on paper, as for XOR, leaves a trace that would decide predictions.
    if (std::abs(weights[i]) * largest_[i] < 64 * std::numeric_limits<double>::epsilon()) weights[i] = 0;
  }
  const double bias = weights.back() * inputs_->x0();
  weights.pop_back();
  planes_.push_back({.weights = std::move(weights), .bias = bias});
}

void LeastSquares::copyRow(std::size_t position, SparseRow& row) const {
  inputs_->copyInput(Part::training, position, row);
  row.columns.push_back(0);
  row.values.push_back(inputs_->x0());
  for (double& value : row.values) value *= shrink_;
}

double LeastSquares::label(std::size_t position, std::size_t model) const {
  return inputs_->labels(Part::training)[position] == inputs_->positiveClass(model) ? 1 : -1;
}

}  // namespace perceptron
