#include "web/app/lessons/readings.hpp"

#include "perceptron/training/setting_table.hpp"
#include "web/app/address_values.hpp"

namespace perceptron::web {

namespace {

/// Of the model that is furthest from having converged.
const char* stopName(const Run& run) {
  if (!run.finished()) return "running";
  const char* name = "converged";
  for (std::size_t model = 0; model < run.problem().modelCount(); ++model) {
    if (run.stop(model) == Stop::limit) return "limit";
    if (run.stop(model) == Stop::tolerance) name = "tolerance";
  }
  return name;
}

}  // namespace

std::optional<Address> readingsOf(const App& app) {
  const Session* session = app.session();
  if (session == nullptr || session->playback().moving()) return std::nullopt;
  const Run& run = session->now();
  const Evaluation* evaluation = session->evaluation();
  if (evaluation == nullptr || evaluation->step != run.step()) return std::nullopt;

  Address readings = toAddress(app.document());
  const auto add = [&](std::string_view key, std::string_view value) { readings.emplace_back(key, value); };
  for (const Setting& entry : settingTable()) {
    for (const std::string& text : spellSettingValue(entry, app.experiment().settings)) add(entry.name, text);
  }
  add("view", viewName(app.look().view));
  add("panel", app.look().analysis ? "analysis" : "step");
  add("step", std::to_string(run.step()));
  add("updates", std::to_string(run.updates()));
  add("stop", stopName(run));
  add("trainErrors", std::to_string(evaluation->of(Part::training).wrong.size()));
  add("testErrors", std::to_string(evaluation->of(Part::test).wrong.size()));
  return readings;
}

}  // namespace perceptron::web
