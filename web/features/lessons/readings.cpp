#include "web/features/lessons/readings.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "perceptron/text/numbers.hpp"
#include "perceptron/training/result_json.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/app/address.hpp"
#include "web/app/address_values.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::lessons {

namespace {

using Names = std::vector<std::string>;

/// What a reading can be: a number, one of some words, or else any text. A feature's key checks its own values.
struct ReadingValues {
  bool number = false;
  Names words = {};
};

/// The moment that a feature's key makes of this value. Empty for any other name. Throws if the key refuses it.
std::optional<Moment> readByKey(std::string_view name, const std::string& value) {
  for (const Key& key : featureKeys() | std::views::join) {
    if (key.name != name) continue;
    Moment moment;
    key.read({name, {value}}, moment);
    return moment;
  }
  return std::nullopt;
}

std::map<std::string, ReadingValues> allReadings() {
  std::map<std::string, ReadingValues> readings;
  for (const std::string& name : keysRevealing(Reveals::anything)) readings[name] = {};
  for (const char* name : {"step", "updates", "trainErrors", "testErrors", "explained", "v"})
    readings[name].number = true;
  readings["drawn"] = {};
  readings["stop"].words.assign(stopNames.begin(), stopNames.end());
  readings["origin"].words = {"drawn", "imported"};
  readings["changed"].words = {"none", "data", "several"};
  for (const Setting& entry : settingTable()) {
    readings["changed"].words.emplace_back(entry.name);
    ReadingValues& values = readings[std::string(entry.name)];
    values.number = entry.kind == SettingKind::number || entry.kind == SettingKind::whole;
    if (entry.kind == SettingKind::flag) values.words = {"true", "false"};
    for (const Choice& choice : entry.choices) values.words.emplace_back(choice.name);
  }
  readings["view"].words.assign(viewNames().begin(), viewNames().end());
  for (const BuiltIn& set : builtIns()) {
    readings["dataset"].words.emplace_back(set.name);
    for (const Knob& knob : set.knobs) readings[std::string(knob.name)].number = true;
  }
  return readings;
}

}  // namespace

std::optional<Readings> readingsOf(const App& app) {
  const Session* session = app.session();
  if (session == nullptr || session->playback().moving() || !Subject(*session).counted()) return std::nullopt;
  const Run& run = session->now();
  const Evaluation* evaluation = session->evaluation();

  Readings readings;
  const auto add = [&](std::string_view key, std::string_view value) { readings[std::string(key)] = value; };
  for (const auto& [key, value] : toAddress(app.moment())) add(key, value);
  for (const Setting& entry : settingTable()) {
    for (const std::string& text : spellSettingValue(entry, session->problem().settings())) add(entry.name, text);
  }
  add("view", app.display().view);
  add("panel", app.display().analysis ? "analysis" : "step");
  add("step", std::to_string(run.step()));
  add("updates", std::to_string(run.updates()));
  add("stop", stopNames.at(std::to_underlying(worstStop(run))));
  add("trainErrors", std::to_string(evaluation->of(Part::training).wrong.size()));
  add("testErrors", std::to_string(evaluation->of(Part::test).wrong.size()));
  // An address leaves out what is at its default, and a condition may still name that value.
  if (app.setup().origin == Origin::builtIn) {
    for (const Knob& knob : builtIn(app.setup().name).knobs)
      add("default." + std::string(knob.name), spell(knob.initial));
  }
  add("default.speed", spell(Display().speed));
  add("default.everyVisit", "false");
  add("default.study", "repeat");
  add("default.vary", "order");
  add("default.measure", "updates");
  add("default.rounds", std::to_string(StudyChoices().rounds));
  add("default.runs", std::to_string(StudyChoices().runs));
  add("default.firstSeed", std::to_string(StudyChoices().firstSeed));
  return readings;
}

std::string valueOf(const std::string& name, const Readings& readings, const char* otherwise) {
  auto found = readings.find(name);
  if (found == readings.end()) found = readings.find("default." + name);
  return found == readings.end() ? otherwise : found->second;
}

bool isDefault(const std::string& name, const std::string& value) {
  try {
    return readByKey(name, value) == Moment();
  } catch (const Error&) {
    return false;
  }
}

std::string changedFrom(const Setup& setup, const Setup& present) {
  Names changes;
  if (present.test || (present.data != setup.data && *present.data != *setup.data)) changes.emplace_back("data");
  const Settings before = withUsualRate(setup.settings);
  const Settings now = withUsualRate(present.settings);
  for (const Setting& entry : settingTable()) {
    if (entry.get(before) != entry.get(now)) changes.emplace_back(entry.name);
  }
  if (changes.empty()) return "none";
  return changes.size() == 1 ? changes.front() : "several";
}

void checkReading(const std::string& name, const std::string& relation, const std::string& value) {
  static const auto readings = allReadings();
  if (!readings.contains(name)) {
    Names names = std::views::keys(readings) | std::ranges::to<Names>();
    for (const Setting& entry : settingTable()) std::erase(names, entry.name);
    throw Error("lesson", msg("\"{0}\" is not a reading. Use a setting, or one of: {1}.", shortened(name),
                              listed(names, names.size())));
  }
  const ReadingValues& values = readings.at(name);
  if (value == "none") return;
  if (values.number && !parseNumber(value))
    throw Error("lesson", msg(R"("{0}" is a number, and is never "{1}".)", name, shortened(value)));
  // The start is either named or a list of weights.
  if (name == "initial" && parseNumber(value.substr(0, value.find(',')))) return;
  // A number that a key refuses may still be a limit to compare with.
  const bool limit = relation != "=" && relation != "!=" && parseNumber(value);
  const bool ofKey = !limit && readByKey(name, value);
  if (values.words.empty() && !ofKey) return;
  if (!ofKey && !std::ranges::contains(values.words, value))
    throw Error("lesson", msg(R"("{0}" is never "{1}". It is one of: {2}.)", name, shortened(value),
                              listed(values.words, values.words.size())));
  if (relation == "<" || relation == ">")
    throw Error("lesson", msg("\"{0}\" is a word. Compare it with = or !=.", name));
}

}  // namespace perceptron::web::lessons
