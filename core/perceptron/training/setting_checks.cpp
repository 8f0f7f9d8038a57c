#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>
#include <vector>

#include "perceptron/data/limits.hpp"
#include "perceptron/text/error.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/training/setting_table.hpp"

namespace perceptron {

namespace {

/// Levenshtein's, without regard to case.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  for (std::size_t i = 0; i < costs.size(); ++i) costs[i] = i;
  for (const unsigned char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t i = 1; i < costs.size(); ++i) {
      const bool differs = std::tolower(letter) != std::tolower(static_cast<unsigned char>(to[i - 1]));
      diagonal = std::exchange(costs[i], std::min({costs[i] + 1, costs[i - 1] + 1, diagonal + (differs ? 1 : 0)}));
    }
  }
  return costs.back();
}

bool isFinite(const Json& value) { return value.is_number() && std::isfinite(value.get<double>()); }
bool isName(const Json& value) { return value.is_string() || isFinite(value); }
bool isListOf(const Json& value, bool (*isItem)(const Json&)) {
  return value.is_array() && std::ranges::all_of(value.get_ref<const Json::array_t&>(), isItem);
}
bool isVector(const Json& value) { return isListOf(value, isFinite) && !value.empty(); }

bool isPlanes(const Json& value) {
  if (!value.contains("weights")) return false;
  const Json& weights = value.at("weights");
  const bool many = isListOf(weights, isVector) && !weights.empty();
  if (!many && !isVector(weights)) return false;
  if (!value.contains("bias")) return value.size() == 1;
  const Json& bias = value.at("bias");
  return isFinite(bias) || (isVector(bias) && bias.size() == (many ? weights.size() : 1));
}

bool isNeuron(const Json& value) {
  if (!value.contains("weights") || !isVector(value.at("weights"))) return false;
  return value.size() == 1 || (value.size() == 2 && isFinite(value.value("bias", Json())));
}

bool isVisits(const Json& value) {
  const auto isWhole = [](const Json& number, double lowest, double highest) {
    return isFinite(number) && number >= lowest && number <= highest && number == std::floor(number.get<double>());
  };
  double earliest = 1;
  for (const Json& pair : value) {
    if (!pair.is_array() || pair.size() != 2 || !isWhole(pair[0], earliest, 1e15) || !isWhole(pair[1], 0, UINT32_MAX))
      return false;
    earliest = pair[0].get<double>() + 1;
  }
  return value.is_array();
}

bool isChoice(const Setting& setting, const Json& value) {
  return value.is_string() &&
         std::ranges::contains(setting.choices, value.get_ref<const std::string&>(), &Choice::name);
}

Text choiceNames(const Setting& setting) {
  std::vector<std::string> names;
  for (const Choice& choice : setting.choices) names.emplace_back(choice.name);
  return msg("one of {0}", listed(names, names.size()));
}

bool isInRange(const Setting& setting, const Json& value) {
  if (!isFinite(value)) return false;
  const auto number = value.get<double>();
  return (setting.lowestExcluded ? number > setting.lowest : number >= setting.lowest) &&
         (setting.highestExcluded ? number < setting.highest : number <= setting.highest) &&
         (setting.kind == SettingKind::number || number == std::floor(number));
}

bool isAllowed(const Setting& setting, const Json& value) {
  if (value.is_null()) return setting.optional;
  switch (setting.kind) {
    case SettingKind::choice:
      return isChoice(setting, value);
    case SettingKind::flag:
      return value.is_boolean();
    case SettingKind::names:
      return isListOf(value, isName);
    case SettingKind::planes:
      return isChoice(setting, value) || isPlanes(value);
    case SettingKind::visits:
      return isVisits(value);
    case SettingKind::neurons:
      return isListOf(value, isNeuron) && !value.empty() && value.size() <= limits::hiddenNeurons;
    default:
      return isInRange(setting, value);
  }
}

std::string quotedValue(const Json& value) {
  return value.is_number() ? spell(value.get<double>()) : shortened(dumpJson(value));
}

}  // namespace

Text allowedValues(const Setting& setting) {
  switch (setting.kind) {
    case SettingKind::choice:
      return choiceNames(setting);
    case SettingKind::visits:
      return msg("a list of pairs of a step, counted from 1, and a row, counted from 0, with the steps ascending");
    case SettingKind::neurons:
      return msg(R"(a list of 1 to {0} neurons, each with "weights" as a list of numbers and "bias" as a number)",
                 limits::hiddenNeurons);
    case SettingKind::flag:
      return msg("true or false");
    case SettingKind::names:
      return msg("a list of names");
    case SettingKind::planes:
      return msg(
          R"("weights" as a list of numbers and "bias" as a number, or a list of each with one entry a model, or {0})",
          choiceNames(setting));
    case SettingKind::whole:
      return msg("a whole number from {0} to {1}", setting.lowest,
                 grouped(static_cast<std::uint64_t>(setting.highest)));
    default:
      const Text from =
          (setting.lowestExcluded ? Phrase("a number above {0}") : Phrase("a number of at least {0}"))(setting.lowest);
      return setting.highestExcluded ? msg("{0} and below {1}", from, setting.highest) : from;
  }
}

void check(const Setting& setting, const Json& value) {
  if (isAllowed(setting, value)) return;
  const bool comma = setting.kind == SettingKind::number && value.is_string() && quotedValue(value).contains(',');
  const Text allowed = allowedValues(setting);
  throw Error("setting",
              msg("The setting \"{0}\" cannot be {1}. Give {2}.", setting.name, quotedValue(value),
                  comma ? msg("{0}, without a comma, which could mark decimals or thousands", allowed) : allowed));
}

Error unknownName(std::string_view name, std::span<const std::string> known) {
  const std::string shown = shortened(name);
  const auto distance = [&](const std::string& other) { return editDistance(shown, other); };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  if (3 * distance(nearest) <= nearest.size())
    return {"setting", msg(R"(There is no setting named "{0}". Did you mean "{1}"?)", shown, nearest)};
  return {"setting", msg("There is no setting named \"{0}\". Choose from {1}.", shown, listed(known, known.size()))};
}

const Setting& setting(std::string_view name) {
  const auto table = settingTable();
  if (const auto found = std::ranges::find(table, name, &Setting::name); found != table.end()) return *found;
  std::vector<std::string> names;
  for (const Setting& each : table) names.emplace_back(each.name);
  throw unknownName(name, names);
}

void assign(Settings& settings, std::string_view name, const Json& value) {
  const Setting& named = setting(name);
  check(named, value);
  named.put(settings, value);
}

Settings settingsFromJson(const Json& object) {
  if (!object.is_object())
    throw Error("setting", msg("The settings are {0}. Give an object of values by name.", quotedValue(object)));
  Settings settings;
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) assign(settings, name, value);
  return settings;
}

Json toJson(const Settings& settings) {
  const Settings defaults;
  Json object = Json::object();
  for (const Setting& each : settingTable()) {
    if (Json value = each.get(settings); value != each.get(defaults)) object[std::string(each.name)] = std::move(value);
  }
  return object;
}

void validate(const Settings& settings) {
  for (const Setting& each : settingTable()) check(each, each.get(settings));
}

}  // namespace perceptron
