#include "perceptron/training/setting_table.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

#include "perceptron/learners/learner_table.hpp"
#include "perceptron/text/numbers.hpp"
#include "perceptron/words/settings.hpp"

namespace perceptron {

namespace {

namespace say = words::settings;

constexpr Choice option(std::string_view name, const say::Entry& entry) { return {name, entry.label, entry.hint}; }

// Each list is in the order of its enum.
constexpr std::array algorithmChoices{option("classic", say::classic),
                                      option("pocket", say::pocket),
                                      option("threshold", say::threshold),
                                      option("averaged", say::averaged),
                                      option("kernel", say::dual),
                                      option("sgd", say::sgd),
                                      option("asgd", say::asgd),
                                      option("pa1", say::pa1),
                                      option("pa2", say::pa2),
                                      option("sag", say::sag)};
constexpr std::array orderChoices{
    option("shuffle", say::shuffle), option("shuffle-once", say::shuffleOnce),     option("cyclic", say::cyclic),
    option("restart", say::restart), option("random-mistake", say::randomMistake), option("random", say::random)};
constexpr std::array tieChoices{option("mistake", say::tieMistake), option("positive", say::tiePositive),
                                option("negative", say::tieNegative)};
constexpr std::array multiclassChoices{option("argmax", say::argmax), option("first", say::first)};
constexpr std::array scaleChoices{option("none", say::scaleNone), option("standard", say::scaleStandard)};
constexpr std::array kernelChoices{option("linear", say::linear), option("poly", say::poly), option("rbf", say::rbf)};

template <class Value>
Json written(const Value& value) {
  return value;
}

template <class Value>
Json written(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json written(const std::vector<Plane>& planes) {
  if (planes.empty()) return {};
  Json weights = Json::array();
  Json bias = Json::array();
  for (const Plane& plane : planes) {
    weights.push_back(plane.weights);
    bias.push_back(plane.bias);
  }
  Json value;
  value["weights"] = planes.size() == 1 ? weights[0] : weights;
  value["bias"] = planes.size() == 1 ? bias[0] : bias;
  return value;
}

template <class Value>
void readInto(Value& field, const Json& value) {
  field = value.get<Value>();
}

template <class Value>
void readInto(std::optional<Value>& field, const Json& value) {
  field = value.is_null() ? std::nullopt : std::optional(value.get<Value>());
}

void readInto(std::vector<std::string>& names, const Json& value) {
  names.clear();
  for (const Json& name : value)
    names.push_back(name.is_string() ? name.get<std::string>() : spell(name.get<double>()));
}

void readInto(std::vector<Plane>& planes, const Json& value) {
  planes.clear();
  if (value.is_null()) return;
  const Json& weights = value.at("weights");
  const Json bias = value.contains("bias") ? value.at("bias") : Json(0);
  const bool many = weights.front().is_array();
  for (std::size_t i = 0; i < (many ? weights.size() : 1); ++i) {
    planes.push_back({.weights = (many ? weights[i] : weights).get<std::vector<double>>(),
                      .bias = (bias.is_array() ? bias[i] : bias).get<double>()});
  }
}

using Applies = bool (*)(const Settings&);

struct Range {
  double lowest = 0;
  double highest = std::numeric_limits<double>::max();
  bool lowestExcluded = false;
  bool highestExcluded = false;
};

constexpr Range positive{.lowestExcluded = true};
constexpr Range seeds{.highest = std::numeric_limits<std::uint32_t>::max()};
constexpr double largestCount = 1e15;

template <auto Field>
constexpr Setting field(std::string_view name, SettingKind kind, const say::Entry& entry, Range range = {.highest = 0},
                        Applies applies = nullptr) {
  using Value = std::remove_cvref_t<decltype(Settings{}.*Field)>;
  return {.name = name,
          .kind = kind,
          .label = entry.label,
          .hint = entry.hint,
          .lowest = range.lowest,
          .highest = range.highest,
          .lowestExcluded = range.lowestExcluded,
          .highestExcluded = range.highestExcluded,
          .optional = !std::is_arithmetic_v<Value>,
          .get = [](const Settings& settings) { return written(settings.*Field); },
          .put = [](Settings& settings, const Json& value) { readInto(settings.*Field, value); },
          .applies = applies};
}

template <auto Field, const auto& Choices>
constexpr Setting choice(std::string_view name, const say::Entry& entry, Applies applies = nullptr) {
  using Value = std::remove_cvref_t<decltype(Settings{}.*Field)>;
  return {
      .name = name,
      .kind = SettingKind::choice,
      .label = entry.label,
      .hint = entry.hint,
      .choices = Choices,
      .get = [](const Settings& settings) { return Json(Choices.at(static_cast<std::size_t>(settings.*Field)).name); },
      .put =
          [](Settings& settings, const Json& value) {
            const auto found = std::ranges::find(Choices, value.get_ref<const std::string&>(), &Choice::name);
            settings.*Field = static_cast<Value>(found - Choices.begin());
          },
      .applies = applies};
}

template <Algorithm... Those>
bool isOneOf(const Settings& settings) {
  return ((settings.algorithm == Those) || ...);
}

template <Algorithm That>
bool isNot(const Settings& settings) {
  return settings.algorithm != That;
}

bool usesRate(const Settings& settings) {
  return learnerKind(settings).mistakeDriven && isNot<Algorithm::threshold>(settings);
}
bool drawsRows(const Settings& settings) {
  return orderOf(settings) != Order::cyclic && orderOf(settings) != Order::restart;
}
bool holdsOut(const Settings& settings) { return settings.testShare > 0; }
bool usesDegree(const Settings& settings) { return bends(settings) && settings.kernel == Kernel::poly; }

using Kind = SettingKind;

constexpr std::array allSettings{
    choice<&Settings::algorithm, algorithmChoices>("algorithm", say::algorithm),
    choice<&Settings::order, orderChoices>("order", say::order, isNot<Algorithm::sag>),
    choice<&Settings::tie, tieChoices>("tie", say::tie),
    field<&Settings::rate>("rate", Kind::number, say::rate, positive, usesRate),
    field<&Settings::epochs>("epochs", Kind::whole, say::epochs, {.lowest = 1, .highest = largestCount}),
    field<&Settings::maxUpdates>("maxUpdates", Kind::whole, say::maxUpdates, {.highest = largestCount}),
    field<&Settings::tolerance>("tolerance", Kind::number, say::tolerance, {}, isNot<Algorithm::averaged>),
    field<&Settings::seed>("seed", Kind::whole, say::seed, seeds, drawsRows),
    field<&Settings::classes>("classes", Kind::names, say::classes),
    field<&Settings::features>("features", Kind::names, say::features),
    field<&Settings::testShare>("testShare", Kind::number, say::testShare, {.highest = 1, .highestExcluded = true}),
    field<&Settings::splitSeed>("splitSeed", Kind::whole, say::splitSeed, seeds, holdsOut),
    choice<&Settings::multiclass, multiclassChoices>("multiclass", say::multiclass),
    field<&Settings::fitBias>("fitBias", Kind::flag, say::fitBias),
    field<&Settings::initial>("initial", Kind::planes, say::initial, {.highest = 0}, isNot<Algorithm::kernel>),
    choice<&Settings::scale, scaleChoices>("scale", say::scale),
    field<&Settings::polynomial>("polynomial", Kind::whole, say::polynomial, {.lowest = 1, .highest = 3}),
    field<&Settings::c>("C", Kind::number, say::c, positive, isOneOf<Algorithm::pa1, Algorithm::pa2, Algorithm::sag>),
    field<&Settings::alpha>("alpha", Kind::number, say::alpha, positive, isOneOf<Algorithm::sgd, Algorithm::asgd>),
    choice<&Settings::kernel, kernelChoices>("kernel", say::kernel, isOneOf<Algorithm::kernel>),
    field<&Settings::degree>("degree", Kind::whole, say::degree, {.lowest = 1, .highest = 100}, usesDegree),
    field<&Settings::gamma>("gamma", Kind::number, say::gamma, positive, bends),
};

}  // namespace

std::span<const Setting> settingTable() { return allSettings; }

}  // namespace perceptron
