#pragma once

#include <array>
#include <cmath>

#include "web/app/option.hpp"

namespace perceptron::web {

/// The row of the dataset that the Neuron view shows. Without one it follows the run.
inline constexpr Option<std::uint32_t> neuronRow{.key = "row", .usual = std::nullopt};

inline void readNeuronRow(const Given& given, Moment& moment) {
  const double row = given.number(1, 4e9);
  if (row != std::floor(row)) throw given.refusal();
  neuronRow.set(moment.display, static_cast<std::uint32_t>(row) - 1);
}

inline Values writeNeuronRow(const Moment& moment) {
  const auto row = neuronRow.in(moment.display);
  return onlyIf(row.has_value(), std::to_string(row.value_or(0) + 1));
}

inline constexpr std::array neuronKeys{Key{neuronRow.key, readNeuronRow, writeNeuronRow, Reveals::trainingData}};

}  // namespace perceptron::web
