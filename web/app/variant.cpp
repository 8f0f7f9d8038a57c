#include "web/app/variant.hpp"

#include <algorithm>

#include "perceptron/data/limits.hpp"
#include "perceptron/reading/strings.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/address_values.hpp"

namespace perceptron::web {

namespace {

/// A variant can name a start, but has no way to spell typed weights.
bool takesEffect(const Setting& entry, const Settings& settings) {
  return mayVary(entry) && applies(entry, settings) && (entry.kind != SettingKind::planes || settings.initial.empty());
}

std::string writtenValue(const Setting& entry, const Settings& settings) {
  const std::vector<std::string> texts = spellSettingValue(entry, settings);
  return texts.empty() ? "none" : texts.front();
}

/// A setting that has no effect on a learner counts as its default.
Json effectiveValue(const Setting& entry, const Settings& settings) {
  return entry.get(takesEffect(entry, settings) ? settings : Settings{});
}

/// Whether a reader who is not told would get it wrong. They assume what most learners have, or else the default.
bool standsOut(const Setting& entry, const Settings& learner, std::span<const Settings> learners) {
  std::vector<Json> values;
  for (const Settings& other : learners) values.push_back(effectiveValue(entry, other));
  const Json own = entry.get(learner);
  for (const Json& value : values) {
    if (2 * std::ranges::count(values, value) > std::ssize(values)) return value != own;
  }
  return learners.size() == 2 || own != entry.get({});
}

/// A long fraction is rounded, unless that would hide a difference.
std::string briefValue(const Setting& entry, const Settings& settings, std::span<const Settings> learners) {
  const Json own = entry.get(withUsualRate(settings));
  if (entry.kind != SettingKind::number || !own.is_number()) return writtenValue(entry, settings);
  const std::string brief = spell(own.get<double>(), 4);
  const bool hides = std::ranges::any_of(learners, [&](const Settings& other) {
    const Json value = entry.get(other);
    return value.is_number() && value != own && spell(value.get<double>(), 4) == brief;
  });
  return hides ? writtenValue(entry, settings) : brief;
}

Text settingInWords(const Setting& entry, const Settings& learner, const std::string& value) {
  // These choices speak for themselves.
  const bool bare = entry.name == "multiclass" || entry.name == "order";
  for (const Choice& choice : entry.choices) {
    if (choice.name == value) return bare ? choice.label() : msg("{0}: {1}", entry.label, choice.label);
  }
  if (entry.kind == SettingKind::planes)
    return msg("{0}: {1}", entry.label, ruleOf(learner).start != nullptr ? Phrase("Its own") : Phrase("Zeros"));
  if (entry.name == "rate" && value == "none") return msg("{0}: {1}", entry.label, Phrase("auto"));
  if (value == "true") return msg("{0}: {1}", entry.label, Phrase("on"));
  if (value == "false" || value == "none") return msg("{0}: {1}", entry.label, Phrase("off"));
  return msg("{0}: {1}", entry.label, value);
}

std::string detailsOf(const Settings& learner, std::span<const Settings> learners, const Language& language) {
  std::string first;
  std::string rest;
  std::vector<Settings> namesakes;
  for (const Settings& other : learners) {
    if (other.algorithm == learner.algorithm) namesakes.push_back(other);
  }
  for (const Setting& entry : settingTable()) {
    if (entry.name == "algorithm" || !takesEffect(entry, learner)) continue;
    const bool fromNamesake = namesakes.size() > 1 && standsOut(entry, learner, namesakes);
    if (fromNamesake || standsOut(entry, learner, learners))
      (fromNamesake ? first : rest) +=
          ", " + settingInWords(entry, learner, briefValue(entry, learner, learners)).in(language);
  }
  return (first + rest).erase(0, 2);
}

}  // namespace

bool suitsData(const Setting& entry, const Setup& setup, const Settings& settings) {
  const Dataset& data = *setup.data;
  if (entry.get(settings) != entry.get({})) return true;
  if (entry.name == "multiclass")
    return (settings.classes.empty() ? data.labels.classes : settings.classes).size() != 2;
  const std::size_t features = (settings.features.empty() ? data.features : settings.features).size();
  if (entry.name == "polynomial")
    return settings.derive != Derive::none || !settings.hidden.empty() || termCount(features, 2) <= limits::features;
  if (entry.name == "derive") return data.imageSide > 0;
  if (entry.name == "testSize") return data.generated && setup.test == nullptr;
  return entry.name == "testShare" ? setup.test == nullptr : entry.kind != SettingKind::visits;
}

bool mayVary(const Setting& setting) {
  using enum SettingKind;
  return setting.kind != names && setting.kind != visits && setting.kind != neurons && setting.name != "testSize" &&
         setting.name != "derive" && setting.name != "testShare" && setting.name != "splitSeed";
}

Settings applied(const Settings& base, std::string_view variant) {
  Settings settings = base;
  std::vector<std::string> seen;
  for (std::size_t start = 0; start <= variant.size();) {
    const std::string_view piece = variant.substr(start, variant.find(',', start) - start);
    const std::size_t colon = piece.find(':');
    const bool named = colon != std::string_view::npos;
    if (named == (start == 0))
      throw Error(
          "address",
          msg("\"{0}\" is not a learner. Give its name, then any settings as name:value, such as pocket,epochs:50",
              shortened(variant)));
    const Setting& entry = setting(named ? reading::trimmed(piece.substr(0, colon)) : "algorithm");
    const std::string value(reading::trimmed(piece.substr(named ? colon + 1 : 0)));
    if (!mayVary(entry) || (entry.kind == SettingKind::planes && parseNumber(value)))
      throw Error("address",
                  msg("\"{0}\" is the same for all that are compared. Give it as a key of its own.", entry.name));
    if (std::ranges::contains(seen, entry.name))
      throw Error("address", msg("\"{0}\" is given more than once. Keep one.", entry.name));
    seen.emplace_back(entry.name);
    assign(settings, entry.name, parseSettingValue(entry, {value}));
    start += piece.size() + 1;
  }
  // What is inherited gives way to what the variant names.
  if (!std::ranges::contains(seen, "order")) suitOrder(settings);
  if (settings.order == Order::batch) {
    settings.visits.clear();
    settings.repeatRow &= std::ranges::contains(seen, "repeatRow");
  }
  // Initial weights are one a term, and some rules take none.
  if (!ruleOf(settings).heeds("initial") || settings.polynomial != base.polynomial) settings.initial.clear();
  return settings;
}

std::string variantOf(const Settings& settings, const Settings& base) {
  std::string variant(ruleOf(settings).name);
  for (const Setting& entry : settingTable()) {
    if (entry.name == "algorithm" || !takesEffect(entry, settings)) continue;
    const std::string value = writtenValue(entry, settings);
    if (value != writtenValue(entry, base)) variant += "," + std::string(entry.name) + ":" + value;
  }
  return variant;
}

Settings curveBase(const Settings& present) {
  return {.classes = present.classes,
          .features = present.features,
          .initial = present.initial,
          .scale = present.scale,
          .hidden = present.hidden,
          .polynomial = present.polynomial,
          .start = present.start,
          .derive = present.derive};
}

Settings rivalOf(const Settings& present, const StudyChoices& plan) {
  if (!plan.rival.empty()) return applied(present, plan.rival);
  return applied(present, usualRival(ruleOf(present)).name);
}

std::vector<std::string> namesOf(std::span<const Settings> learners, const Language& language) {
  std::vector<std::string> names;
  for (const Settings& learner : learners) {
    const std::string details = detailsOf(learner, learners, language);
    std::string name = ruleOf(learner).label.in(language);
    if (!details.empty()) name += " (" + details + ")";
    if (std::ranges::contains(names, name)) name += " " + std::to_string(names.size() + 1);
    names.push_back(name);
  }
  return names;
}

}  // namespace perceptron::web
