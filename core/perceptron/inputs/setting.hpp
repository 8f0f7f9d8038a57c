#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "perceptron/inputs/settings.hpp"
#include "perceptron/text/json.hpp"

namespace perceptron {

enum class SettingKind : std::uint8_t { choice, number, whole, flag, names, planes, visits, neurons };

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
  /// The default of a rule's own number.
  double usual = 0;
  /// Whether only the rules that list it use it.
  bool ofRules = false;

  Json (*read)(const Setting&, const Settings&) = nullptr;
  void (*write)(const Setting&, Settings&, const Json&) = nullptr;
  /// What else it needs to have an effect, if anything.
  bool (*condition)(const Settings&) = nullptr;

  [[nodiscard]] Json get(const Settings& settings) const { return read(*this, settings); }
  /// Takes a value that has been checked.
  void put(Settings& settings, const Json& value) const { write(*this, settings, value); }
  /// The value of a rule's own number, or the index of its own choice. It is 0 for "none".
  [[nodiscard]] double in(const Settings& settings) const;
};

struct Range {
  double lowest = 0;
  double highest = std::numeric_limits<double>::max();
  bool lowestExcluded = false;
  bool highestExcluded = false;
  bool whole = false;
};

inline constexpr Range aboveZero{.lowestExcluded = true};

namespace fields {

template <class Value>
Json written(const Value& value) {
  return value;
}

template <class Value>
Json written(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json written(const std::vector<ChosenVisit>& visits);
Json written(const std::vector<Plane>& neurons);

template <class Value>
void readInto(Value& field, const Json& value) {
  field = value.get<Value>();
}

template <class Value>
void readInto(std::optional<Value>& field, const Json& value) {
  field = value.is_null() ? std::nullopt : std::optional(value.get<Value>());
}

void readInto(std::vector<std::string>& names, const Json& value);
void readInto(std::vector<ChosenVisit>& visits, const Json& value);
void readInto(std::vector<Plane>& neurons, const Json& value);
/// Weights, or the name of one of the setting's choices.
Json readInitial(const Setting& setting, const Settings& settings);
void writeInitial(const Setting& setting, Settings& settings, const Json& value);
Json readOwn(const Setting& setting, const Settings& settings);
void writeOwn(const Setting& setting, Settings& settings, const Json& value);

}  // namespace fields

/// A setting that is a field of `Settings`.
template <auto Field>
constexpr Setting fieldSetting(std::string_view name, SettingKind kind, Phrase label, Phrase hint,
                               Range range = {.highest = 0}, bool (*condition)(const Settings&) = nullptr) {
  using Value = std::remove_cvref_t<decltype(Settings{}.*Field)>;
  return {
      .name = name,
      .kind = kind,
      .label = label,
      .hint = hint,
      .lowest = range.lowest,
      .highest = range.highest,
      .lowestExcluded = range.lowestExcluded,
      .highestExcluded = range.highestExcluded,
      .optional = !std::is_arithmetic_v<Value> && kind != SettingKind::choice,
      .read = [](const Setting&, const Settings& settings) { return fields::written(settings.*Field); },
      .write = [](const Setting&, Settings& settings, const Json& value) { fields::readInto(settings.*Field, value); },
      .condition = condition};
}

/// The same for an enum, whose choices are in its order.
template <auto Field, const auto& Choices>
constexpr Setting choiceSetting(std::string_view name, Phrase label, Phrase hint,
                                bool (*condition)(const Settings&) = nullptr) {
  using Value = std::remove_cvref_t<decltype(Settings{}.*Field)>;
  return {
      .name = name,
      .kind = SettingKind::choice,
      .label = label,
      .hint = hint,
      .choices = Choices,
      .read = [](const Setting&,
                 const Settings& settings) { return Json(Choices.at(static_cast<std::size_t>(settings.*Field)).name); },
      .write =
          [](const Setting&, Settings& settings, const Json& value) {
            const auto found = std::ranges::find(Choices, value.get_ref<const std::string&>(), &Choice::name);
            settings.*Field = static_cast<Value>(found - Choices.begin());
          },
      .condition = condition};
}

/// A number that a rule declares in its own file. It needs no field. Without a `usual` value it may be "none".
constexpr Setting ownSetting(std::string_view name, Phrase label, Phrase hint, std::optional<double> usual,
                             Range range = aboveZero, bool (*condition)(const Settings&) = nullptr) {
  const SettingKind kind = range.whole ? SettingKind::whole : SettingKind::number;
  Setting setting = fieldSetting<&Settings::x0>(name, kind, label, hint, range, condition);
  setting.optional = !usual;
  setting.usual = usual.value_or(0);
  setting.read = fields::readOwn;
  setting.write = fields::writeOwn;
  return setting;
}

/// The same for a choice, whose default is the first.
constexpr Setting ownChoice(std::string_view name, Phrase label, Phrase hint, std::span<const Choice> choices) {
  return {.name = name,
          .kind = SettingKind::choice,
          .label = label,
          .hint = hint,
          .choices = choices,
          .read = fields::readOwn,
          .write = fields::writeOwn};
}

}  // namespace perceptron
