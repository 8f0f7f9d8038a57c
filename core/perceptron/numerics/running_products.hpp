#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/numerics/sparse_rows.hpp"

namespace perceptron {

/// w·x of every sparse training row, but for rounding, for a learner that judges them all after each update. An update
/// changes only those of the rows that share a column with it.
class RunningProducts {
 public:
  explicit RunningProducts(std::size_t rows) : rows_(rows) {}
  /// They only save time, so a checkpoint or a pocket does without them.
  RunningProducts(const RunningProducts& other) : rows_(other.rows_) {}
  RunningProducts& operator=(const RunningProducts& other);
  ~RunningProducts() = default;

  /// Counts rows that are about to be judged, and says whether it is now worth calling `start`.
  [[nodiscard]] bool wantedAfter(std::size_t judged);
  void start(const SparseRows& rows, std::span<const double> weights);
  /// Follows w += factor × row, or gives up if the rows are no longer judged after each update.
  void add(SparseRows& rows, std::uint32_t id, double factor);
  void forget() { products_.clear(); }

  /// By position. Empty unless they are kept.
  [[nodiscard]] std::span<const double> products() const { return products_; }
  /// Since `start`. Each has added its rounding.
  [[nodiscard]] std::size_t updates() const { return products_.empty() ? 0 : updates_; }

 private:
  std::size_t rows_;
  std::vector<double> products_;
  std::size_t updates_ = 0;
  /// The rows judged since the last update, and in the present series of sweeps.
  std::size_t judged_ = 0;
  std::size_t judgedInSeries_ = 0;
};

}  // namespace perceptron
