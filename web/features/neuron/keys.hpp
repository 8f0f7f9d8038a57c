#pragma once

#include <array>
#include <cmath>

#include "perceptron/data/limits.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/app/address_values.hpp"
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

/// The neuron of a network that the view looks inside. Without one it shows them all.
inline constexpr std::size_t outputNeuron = limits::hiddenNeurons;
inline constexpr std::array<std::string_view, outputNeuron + 1> neuronNames{"h1", "h2", "h3", "h4",    "h5",
                                                                            "h6", "h7", "h8", "output"};
inline constexpr Option<std::size_t> neuronInside{.key = "inside", .names = neuronNames, .usual = std::nullopt};

/// They are spelled as the setting is.
inline void readSpareNeurons(const Given& given, Moment& moment) {
  moment.setup.spareNeurons = settingsFromJson({{"hidden", parseSettingValue(setting("hidden"), given.values)}}).hidden;
}

inline Values writeSpareNeurons(const Moment& moment) {
  return spellSettingValue(setting("hidden"), {.hidden = moment.setup.spareNeurons});
}

inline constexpr std::array neuronKeys{Key{neuronRow.key, readNeuronRow, writeNeuronRow, Reveals::trainingData},
                                       keyOf<neuronInside>,
                                       Key{"aside", readSpareNeurons, writeSpareNeurons, Reveals::trainingData}};

}  // namespace perceptron::web
