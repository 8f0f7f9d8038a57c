#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "perceptron/data/dataset.hpp"

namespace perceptron {

/// What a generated set is made from. What is left out takes the set's default.
struct Recipe {
  std::optional<double> size;
  std::optional<double> noise;
  std::optional<double> separation;
  std::optional<double> dataSeed;

  bool operator==(const Recipe&) const = default;
};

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
  /// "iris", "digits", "wine", "breast-cancer", "blobs", "line", "semicircles", "xor", "rings".
  std::string_view name;
  Phrase title;
  /// One sentence, with the credit for a measured set.
  Phrase description;
  /// Empty for a measured set.
  std::span<const Knob> knobs;
  /// Null for a measured set. It checks nothing: call `builtInDataset`.
  DatasetPtr (*generate)(const Recipe&) = nullptr;
};

[[nodiscard]] std::span<const BuiltIn> builtIns();

/// Refuses an unknown name.
[[nodiscard]] const BuiltIn& builtIn(std::string_view name);

/// Refuses a knob that the set lacks.
[[nodiscard]] const Knob& knobOf(const BuiltIn& set, std::string_view name);

/// Refuses an unknown name, a knob that the set lacks, and a value out of range.
[[nodiscard]] DatasetPtr builtInDataset(std::string_view name, const Recipe& recipe = {});

}  // namespace perceptron
