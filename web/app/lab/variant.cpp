#include "web/app/lab/variant.hpp"

#include <algorithm>

#include "web/app/address_values.hpp"
#include "web/words/address.hpp"
#include "web/words/lab.hpp"

namespace perceptron::web {

namespace {

std::string withoutOuterSpaces(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return std::string(text);
}

bool takesEffect(const Setting& entry, const Settings& settings) {
  return mayVary(entry) && (entry.applies == nullptr || entry.applies(settings));
}

std::string valueText(const Setting& entry, const Settings& settings) {
  const std::vector<std::string> texts = spellSettingValue(entry, settings);
  return texts.empty() ? "none" : texts.front();
}

const Choice& algorithmOf(const Settings& settings) {
  return setting("algorithm").choices[static_cast<std::size_t>(settings.algorithm)];
}

Text settingInWords(const Setting& entry, const Settings& settings) {
  const std::string value = valueText(entry, settings);
  for (const Choice& choice : entry.choices) {
    if (choice.name == value) return phrases::settingIs(entry.label, choice.label);
  }
  if (value == "true") return phrases::settingIs(entry.label, phrases::flagOn);
  if (value == "false" || value == "none") return phrases::settingIs(entry.label, phrases::flagOff);
  return phrases::settingIs(entry.label, value);
}

}  // namespace

bool mayVary(const Setting& setting) {
  return setting.kind != SettingKind::names && setting.kind != SettingKind::planes && setting.name != "testShare" &&
         setting.name != "splitSeed";
}

Settings applied(const Settings& base, std::string_view variant) {
  Settings settings = base;
  std::vector<std::string> seen;
  for (std::size_t start = 0; start <= variant.size();) {
    const std::string_view piece = variant.substr(start, variant.find(',', start) - start);
    const std::size_t colon = piece.find(':');
    const bool named = colon != std::string_view::npos;
    if (named == (start == 0)) throw phrases::badVariant(shortened(variant));
    const Setting& entry = setting(named ? withoutOuterSpaces(piece.substr(0, colon)) : "algorithm");
    if (!mayVary(entry)) throw phrases::sharedSetting(entry.name);
    if (std::ranges::contains(seen, entry.name)) throw phrases::repeatedKey(entry.name);
    seen.emplace_back(entry.name);
    assign(settings, entry.name, parseSettingValue(entry, {withoutOuterSpaces(piece.substr(named ? colon + 1 : 0))}));
    start += piece.size() + 1;
  }
  // Initial weights are one a term, and the dual form has none.
  if (settings.algorithm == Algorithm::kernel || settings.polynomial != base.polynomial) settings.initial.clear();
  return settings;
}

std::string variantOf(const Settings& settings, const Settings& base) {
  std::string variant(algorithmOf(settings).name);
  for (const Setting& entry : settingTable()) {
    if (entry.name == "algorithm" || !takesEffect(entry, settings)) continue;
    const std::string value = valueText(entry, settings);
    if (value != valueText(entry, base)) variant += "," + std::string(entry.name) + ":" + value;
  }
  return variant;
}

Settings curveBase(const Settings& present) {
  return {.classes = present.classes,
          .features = present.features,
          .initial = present.initial,
          .scale = present.scale,
          .polynomial = present.polynomial};
}

Settings rivalOf(const Settings& present, const LabPlan& plan) {
  if (!plan.rival.empty()) return applied(present, plan.rival);
  return applied(present, present.algorithm == Algorithm::pocket ? "classic" : "pocket");
}

std::vector<std::string> namesOf(std::span<const Settings> learners, Language language) {
  std::vector<std::string> names;
  for (const Settings& learner : learners) {
    std::vector<const Settings*> namesakes;
    for (const Settings& other : learners) {
      if (&other != &learner && other.algorithm == learner.algorithm) namesakes.push_back(&other);
    }
    std::string details;
    for (const Setting& entry : settingTable()) {
      if (namesakes.empty() || !takesEffect(entry, learner)) continue;
      const Json value = entry.get(learner);
      if (std::ranges::any_of(namesakes, [&](const Settings* other) { return entry.get(*other) != value; }))
        details += (details.empty() ? "" : ", ") + settingInWords(entry, learner).in(language);
    }
    std::string name = algorithmOf(learner).label.in(language);
    if (!details.empty()) name += " (" + details + ")";
    if (std::ranges::contains(names, name)) name += " " + std::to_string(names.size() + 1);
    names.push_back(name);
  }
  return names;
}

}  // namespace perceptron::web
