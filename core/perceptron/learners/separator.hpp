#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "perceptron/learners/learner.hpp"

namespace perceptron {

/// A perceptron's weights and bias, in the width that the problem's arithmetic has proved safe.
/// Where the numbers are whole, every width gives the same answers.
class Separator {
 public:
  Separator() = default;
  Separator(const Separator&) = default;
  Separator& operator=(const Separator&) = delete;
  virtual ~Separator() = default;
  [[nodiscard]] virtual std::unique_ptr<Separator> clone() const = 0;

  /// The index of the first mistake, or the number of places.
  [[nodiscard]] virtual std::size_t firstMistake(Places places) const = 0;
  [[nodiscard]] virtual Mask mistakes(Places places) const = 0;
  virtual void scores(Places places, std::span<double> scores) const = 0;
  [[nodiscard]] virtual Linear linear() const = 0;

  /// w += η y x, b += η y
  virtual void add(std::uint32_t position) = 0;
  /// b += y − score
  virtual void shiftTo(std::uint32_t position) = 0;
};

/// At a model's starting weights.
[[nodiscard]] std::unique_ptr<Separator> makeSeparator(Workspace& workspace, std::size_t model);

}  // namespace perceptron
