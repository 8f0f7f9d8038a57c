#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "perceptron/learners/lanes.hpp"
#include "perceptron/learners/workspace.hpp"

namespace perceptron {

[[gnu::always_inline]] inline lanes::Ints fourClasses(const std::uint16_t* classes, const std::uint32_t* places) {
  return lanes::Ints{classes[places[0]], classes[places[1]], classes[places[2]], classes[places[3]]};
}

/// `Target::wrong` for four rows at once.
class Verdicts {
 public:
  explicit Verdicts(const Target& target)
      : classes_(target.classes),
        positive_(lanes::Ints{} + target.positive),
        tieIsRight_{lanes::Ints{} - (target.tieIsWrong[0] ? 0 : 1), lanes::Ints{} - (target.tieIsWrong[1] ? 0 : 1)} {}

  [[nodiscard, gnu::always_inline]] unsigned wrong(const std::uint32_t* places, const lanes::Quad& scores) const {
    const lanes::Ints isPositive = fourClasses(classes_, places) == positive_;
    const lanes::Ints above = lanes::lowHalves(scores.first > 0, scores.second > 0);
    const lanes::Ints below = lanes::lowHalves(scores.first < 0, scores.second < 0);
    const lanes::Ints right =
        (isPositive & (above | (tieIsRight_[1] & ~below))) | (~isPositive & (below | (tieIsRight_[0] & ~above)));
    return lanes::bitsOf(right) ^ 0xFU;
  }

 private:
  const std::uint16_t* classes_;
  lanes::Ints positive_;
  std::array<lanes::Ints, 2> tieIsRight_;
};

/// The same from w·x in 32 bits, with the bias and the tie rule folded into the highest sum that says no.
class WholeVerdicts {
 public:
  WholeVerdicts(const Target& target, double bias)
      : classes_(target.classes),
        positive_(lanes::Ints{} + target.positive),
        highestNo_{highestNo(bias, !target.tieIsWrong[0]), highestNo(bias, target.tieIsWrong[1])} {}

  [[nodiscard, gnu::always_inline]] unsigned wrong(const std::uint32_t* places, lanes::Ints sums) const {
    const lanes::Ints isPositive = fourClasses(classes_, places) == positive_;
    return lanes::bitsOf((sums > (isPositive ? highestNo_[1] : highestNo_[0])) ^ isPositive);
  }

 private:
  /// No sum reaches either end of 32 bits, so clamping changes no verdict.
  static lanes::Ints highestNo(double bias, bool tieSaysNo) {
    const double highest = tieSaysNo ? std::floor(-bias) : std::ceil(-bias) - 1;
    return lanes::Ints{} + static_cast<std::int32_t>(std::clamp<double>(highest, INT32_MIN, INT32_MAX));
  }

  const std::uint16_t* classes_;
  lanes::Ints positive_;
  std::array<lanes::Ints, 2> highestNo_;
};

}  // namespace perceptron
