#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "perceptron/numerics/weight_vector.hpp"
#include "perceptron/numerics/work_timer.hpp"

namespace perceptron {

/// Counts training mistakes, and gives up at a limit. Rows that were wrong lately are tried first, so that weights
/// that are no better than the pocket's are found out after a few rows.
class MistakeCount {
 public:
  MistakeCount() = default;
  /// The order is only a guess, so a checkpoint does without it.
  MistakeCount(const MistakeCount& /*other*/) {}
  MistakeCount& operator=(const MistakeCount&) = delete;
  ~MistakeCount() = default;

  /// Exact if it is below `limit`. Nothing if the timer cut the count, which then goes on in the next call.
  std::optional<std::size_t> upTo(std::size_t limit, const WeightVector& weights, const Workspace& workspace,
                                  WorkTimer& timer);

 private:
  void settle(std::size_t limit, const WeightVector& weights);

  /// A count moves the rows that may be wrong to the front, and puts those that it has cleared behind them at its end.
  std::vector<std::uint32_t> suspects_;
  std::vector<std::uint32_t> cleared_;
  /// Rows that need their scores in full. They are fetched together, and not at all if the rest reach the limit.
  std::vector<std::uint32_t> open_;
  std::size_t tried_ = 0;
  /// Those of the tried rows that are at the front.
  std::size_t kept_ = 0;
  std::size_t found_ = 0;
};

}  // namespace perceptron
