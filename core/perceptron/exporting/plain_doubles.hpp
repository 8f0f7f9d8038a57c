#pragma once

#include <cstdint>

#include "perceptron/training/run.hpp"

namespace perceptron {

/// What the textbook's loop makes of a perceptron's run, in doubles that may be summed in any order.
enum class PlainDoubles : std::uint8_t {
  /// A tie, or a score close to one, may go the other way.
  mayDiffer,
  /// It makes the same updates and predictions. An exact run's weights are the same once rounded to its decimals.
  agree,
  /// Nothing is rounded at all.
  exact,
};

/// Up to the run's present step. It errs only towards `mayDiffer`, which it also says of a run too long to check.
[[nodiscard]] PlainDoubles inPlainDoubles(const Run& run);

}  // namespace perceptron
