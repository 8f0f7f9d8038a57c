#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "perceptron/inputs/inputs.hpp"
#include "perceptron/text/error.hpp"

namespace perceptron {

/// The updates for which inputs, rate and weights can be scaled to whole numbers.
enum class Scaling : std::uint8_t {
  /// Any update. It sees the true inputs and weights.
  none,
  /// On a mistake, w += η y x and b += η y x₀². A joint learner does that for two classes.
  addsRows,
  /// On a mistake, b += y − score.
  movesBias,
};

/// K(x, z), which says how alike two rows are.
struct Kernel {
  enum class Kind : std::uint8_t { linear, poly, rbf };

  Kind kind = Kind::linear;
  std::uint32_t degree = 1;
  /// 0 leaves it to the data.
  double gamma = 0;

  [[nodiscard]] bool curved() const { return kind != Kind::linear; }
};

/// What the choice of numbers needs to know of a rule.
struct RuleNumbers {
  Scaling scaling = Scaling::none;
  Kernel kernel = {};
  std::span<const Plane> start;
  /// Whether `start` is on the inputs as a learner sees them, and not in the data's own units.
  bool startAsTrained = false;
  /// The settings of these names, or 0 for a rule without them.
  double margin = 0;
  double decay = 0;
};

/// The numbers that a problem is trained in. A learner sees each input times `unit`, and keeps raw
/// weights. A true weight is a raw one times `numerator / denominator`.
struct Arithmetic {
  enum class Width : std::uint8_t {
    /// Whole numbers below 2^53, of which the rows' are the dataset's own bytes.
    bytes,
    /// Rounded, unless the numbers are whole: those then stay below 2^53.
    doubles,
    int64,
  };

  Width width = Width::doubles;
  /// Whether all raw numbers on the training rows are whole, and on the test rows too.
  bool whole = false;
  bool wholeTest = false;
  /// Whether the weights are whole, and so small that their sum over all the steps is exact in any order.
  bool wholeSums = false;
  /// Whether the training rows are the dataset's own bytes, times a factor.
  bool byteRows = false;
  double unit = 1;
  /// What an update multiplies the row by.
  double gain = 1;
  /// x₀ times `unit`, or 0 if the bias is not learnt. An update of size 1 adds its square to the raw bias.
  double biasInput = 1;
  double numerator = 1;
  double denominator = 1;
  /// The raw form of the starting weights.
  std::vector<Plane> start;
  /// No row's input is longer than this.
  double radius = 0;
  /// The same among the training rows alone.
  double trainingRadius = 0;
  /// The rule's, with γ filled in if it is curved.
  Kernel kernel;
  /// The rule's too. The margin is in the units of a true score.
  double margin = 0;
  double decay = 0;

  /// Adding 0 turns −0 into 0.
  [[nodiscard]] double weight(double raw) const { return (raw * numerator / denominator) + 0.0; }
  [[nodiscard]] double score(double raw) const { return (raw * numerator / (denominator * unit)) + 0.0; }
};

/// Whole numbers where the scores provably fit in 64 bits, else doubles. Refuses what would overflow those.
[[nodiscard]] Arithmetic chooseArithmetic(const Inputs& inputs, const RuleNumbers& rule);

/// The refusal of a setting under which the numbers overflow.
[[nodiscard]] Error overflowBy(std::string_view setting);

/// Whether the rows of a part's dataset are the very inputs that a learner sees, dense or sparse as those are.
[[nodiscard]] bool seenAsStored(const Inputs& inputs, Part part);
/// The cells of such a dataset, if they are dense doubles. Else empty.
[[nodiscard]] std::span<const double> storedDoubles(const Inputs& inputs, Part part);

}  // namespace perceptron
