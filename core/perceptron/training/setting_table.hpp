#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "perceptron/text/json.hpp"
#include "perceptron/training/settings.hpp"

namespace perceptron {

enum class SettingKind : std::uint8_t { choice, number, whole, flag, names, planes };

struct Choice {
  std::string_view name;
  Phrase label;
  Phrase hint;
};

/// Validation, the controls, the address, the type declarations and the reference page all read this.
struct Setting {
  std::string_view name;
  SettingKind kind;
  Phrase label;
  /// One plain sentence.
  Phrase hint;
  std::span<const Choice> choices = {};
  double lowest = 0;
  /// The largest double where there is no upper limit.
  double highest = 0;
  bool lowestExcluded = false;
  bool highestExcluded = false;
  /// Null stands for "none".
  bool optional = false;

  Json (*get)(const Settings&) = nullptr;
  /// Takes a value that has been checked.
  void (*put)(Settings&, const Json&) = nullptr;
  /// Whether it has any effect beside these other settings. Null if it always has.
  bool (*applies)(const Settings&) = nullptr;
};

[[nodiscard]] std::span<const Setting> settingTable();

/// What a setting takes, in words: "a number above 0".
[[nodiscard]] Text allowedValues(const Setting& setting);

/// Refuses a value that is not of the setting's kind or within its range.
void check(const Setting& setting, const Json& value);

/// The refusal of a name that is not among `known`, which suggests the nearest.
[[nodiscard]] Error unknownName(std::string_view name, std::span<const std::string> known);

/// Refuses an unknown name, and suggests the nearest.
[[nodiscard]] const Setting& setting(std::string_view name);

/// Refuses an unknown name or a value out of range, and then leaves `settings` as it was.
void assign(Settings& settings, std::string_view name, const Json& value);

/// From an object of settings by name. What it leaves out takes its default.
[[nodiscard]] Settings settingsFromJson(const Json& object);

/// The settings that differ from their defaults.
[[nodiscard]] Json toJson(const Settings& settings);

/// Refuses a value out of range.
void validate(const Settings& settings);

}  // namespace perceptron
