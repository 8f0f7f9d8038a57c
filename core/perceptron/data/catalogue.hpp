#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "perceptron/data/dataset.hpp"

namespace perceptron {

/// One number of a recipe, as a set offers it.
struct Knob {
  std::string_view name;
  std::optional<double> Recipe::* field;
  Phrase label;
  Phrase hint;
  double initial;
  double lowest;
  double highest;
  bool whole;
};

struct BuiltIn {
  std::string_view name;
  Phrase title;
  /// One sentence, with the credit for a measured set.
  Phrase description;
  /// Empty for a measured set or a gate.
  std::span<const Knob> knobs;
  /// Null for a measured set. It checks nothing: call `builtInDataset`.
  Dataset (*generate)(const Recipe&, std::size_t further) = nullptr;
};

[[nodiscard]] std::span<const BuiltIn> builtIns();

/// Refuses an unknown name.
[[nodiscard]] const BuiltIn& builtIn(std::string_view name);

/// Refuses a knob that the set lacks.
[[nodiscard]] const Knob& knobOf(const BuiltIn& set, std::string_view name);

/// Refuses an unknown name, a knob that the set lacks, and a value out of range.
[[nodiscard]] DatasetPtr builtInDataset(std::string_view name, const Recipe& recipe = {});

/// The points that the source of a generated set would have drawn next. Refuses other data.
/// Asked for the same points again while they are still in use, it shares them.
[[nodiscard]] DatasetPtr furtherPoints(const Dataset& data, std::size_t count);

}  // namespace perceptron
