#pragma once

#include <span>
#include <string>
#include <string_view>

#include "perceptron/inputs/setting.hpp"
#include "perceptron/rules/list.hpp"

namespace perceptron {

/// The common settings, and then those that the rules declare.
[[nodiscard]] std::span<const Setting> settingTable();

/// Whether a setting has any effect beside these others.
[[nodiscard]] bool applies(const Setting& setting, const Settings& settings);

/// Fills in the rate of 1 where none is given. It leaves out a stable rate, which depends on the data.
[[nodiscard]] Settings withUsualRate(Settings settings);

/// Changes the learner. A rate that was given stays behind if only one of the two can diverge.
void changeLearner(Settings& settings, const Json& name);

/// Goes back to the usual order if the learner has no form for a batch.
void suitOrder(Settings& settings);

/// Copies the learner with the choices that rules declare, such as the kernel. Numbers suit only their own data.
void copyLearner(const Settings& from, Settings& to);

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
