#include "perceptron/inputs/setting.hpp"

#include "perceptron/text/numbers.hpp"

namespace perceptron {

double Setting::in(const Settings& settings) const {
  const auto found = settings.own.find(name);
  if (found == settings.own.end()) return usual;
  if (kind != SettingKind::choice) return std::get<double>(found->second);
  const auto chosen = std::ranges::find(choices, std::get<std::string>(found->second), &Choice::name);
  return static_cast<double>(chosen - choices.begin());
}

namespace fields {

Json written(const std::vector<ChosenVisit>& visits) {
  Json pairs = Json::array();
  for (const ChosenVisit& visit : visits) pairs.push_back(Json::array({visit.step, visit.row}));
  return pairs;
}

void readInto(std::vector<ChosenVisit>& visits, const Json& value) {
  visits.clear();
  for (const Json& pair : value)
    visits.push_back({.step = pair[0].get<std::uint64_t>(), .row = pair[1].get<std::uint32_t>()});
}

Json written(const std::vector<Plane>& neurons) {
  Json list;
  for (const Plane& neuron : neurons) list.push_back({{"weights", neuron.weights}, {"bias", neuron.bias}});
  return list;
}

void readInto(std::vector<Plane>& neurons, const Json& value) {
  neurons.clear();
  for (const Json& neuron : value)
    neurons.push_back({.weights = neuron.at("weights").get<std::vector<double>>(), .bias = neuron.value("bias", 0.0)});
}

// The choices are those of `Start` after zeros, for which null stands.
Json readInitial(const Setting& setting, const Settings& settings) {
  const std::vector<Plane>& planes = settings.initial;
  if (!hasInitial(settings)) return {};
  if (planes.empty()) return setting.choices[static_cast<std::size_t>(settings.start) - 1].name;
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

void readInto(std::vector<std::string>& names, const Json& value) {
  names.clear();
  for (const Json& name : value)
    names.push_back(name.is_string() ? name.get<std::string>() : spell(name.get<double>()));
}

void writeInitial(const Setting& setting, Settings& settings, const Json& value) {
  std::vector<Plane>& planes = settings.initial;
  planes.clear();
  settings.start = Start::zeros;
  if (value.is_string()) {
    const auto found = std::ranges::find(setting.choices, value.get_ref<const std::string&>(), &Choice::name);
    settings.start = static_cast<Start>(found - setting.choices.begin() + 1);
  }
  if (!value.is_object()) return;
  const Json& weights = value.at("weights");
  const Json bias = value.contains("bias") ? value.at("bias") : Json(0);
  const bool many = weights.front().is_array();
  for (std::size_t i = 0; i < (many ? weights.size() : 1); ++i) {
    planes.push_back({.weights = (many ? weights[i] : weights).get<std::vector<double>>(),
                      .bias = (bias.is_array() ? bias[i] : bias).get<double>()});
  }
}

Json readOwn(const Setting& setting, const Settings& settings) {
  const auto found = settings.own.find(setting.name);
  if (setting.kind == SettingKind::choice)
    return found == settings.own.end() ? Json(setting.choices.front().name)
                                       : Json(std::get<std::string>(found->second));
  if (setting.optional && found == settings.own.end()) return {};
  const double number = setting.in(settings);
  return setting.kind == SettingKind::whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

void writeOwn(const Setting& setting, Settings& settings, const Json& value) {
  const std::string name(setting.name);
  settings.own.erase(name);
  if (value == readOwn(setting, settings)) return;
  if (value.is_string()) {
    settings.own[name] = value.get<std::string>();
  } else {
    settings.own[name] = value.get<double>();
  }
}

}  // namespace fields

}  // namespace perceptron
