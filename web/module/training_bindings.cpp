#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <memory>

#include "perceptron/exporting/csv.hpp"
#include "perceptron/exporting/model.hpp"
#include "perceptron/exporting/script.hpp"
#include "perceptron/exporting/tables.hpp"
#include "perceptron/inputs/new_rows.hpp"
#include "perceptron/training/result_json.hpp"
#include "perceptron/training/setting_table.hpp"
#include "perceptron/training/timeline.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

/// The weights cross as typed arrays: spelling tens of thousands of them would take longer than training them.
emscripten::val resultOf(Result result) {
  auto weights = emscripten::val::array();
  for (std::vector<double>& ofModel : result.weights) weights.call<void>("push", typedCopy(std::exchange(ofModel, {})));
  auto parts = emscripten::val::object();
  parts.set("weights", weights);
  parts.set("rest", dumpJson(toJson(result)));
  return parts;
}

emscripten::val trainToEnd(const DatasetHandle& data, const std::string& settings, const DatasetHandle* test) {
  return resultOf(train(data.data, settingsFromJson(parseJson(settings)), test ? test->data : nullptr));
}

Timeline startRun(const DatasetHandle& data, const std::string& settings, const DatasetHandle* test) {
  return Timeline(
      std::make_shared<const Problem>(data.data, settingsFromJson(parseJson(settings)), test ? test->data : nullptr));
}

void seekRun(Timeline& run, double step) { run.seek(static_cast<std::uint64_t>(std::min(step, 0x1p53))); }

emscripten::val runResult(const Timeline& run) { return resultOf(run.now().result()); }

/// Each row's scores, or its class. The rows of a dataset are matched by name, and those of arrays by place.
Json judgeRows(const Timeline& run, const DatasetHandle& rows, bool byName, bool asClasses) {
  const Problem& problem = run.now().problem();
  const Dataset& data = *rows.data;
  const NewRows reader = byName ? NewRows(problem, data) : NewRows(problem, data.features.size());
  const Classifier classifier = run.now().classifier();
  Json answers = Json::array();
  for (std::size_t row = 0; row < data.rows(); ++row) {
    const std::vector<double> scores = classifier.scores(reader, data.values, row);
    const int predicted = predict(scores, problem.settings());
    if (!asClasses) {
      answers.push_back(scores);
    } else {
      answers.push_back(predicted == noClass ? Json() : Json(problem.classes()[predicted]));
    }
  }
  return answers;
}

std::string exportRun(const Timeline& run, const std::string& kind, const std::string& textbook) {
  if (kind == "predictions") return predictionsCsv(run.now()).finish();
  if (kind == "updates" || kind == "steps") {
    return updatesCsv(run, std::nullopt, kind == "steps" ? Listing::steps : Listing::updates,
                      notationFor(textbook, run.now()))
        .finish();
  }
  if (kind == "model") return modelFile(run.now());
  if (kind == "script") return numpyScript(run.now());
  throw Error("setting", msg("A run has no export \"{0}\". Choose predictions, updates, steps, model or script.",
                             shortened(kind)));
}

/// The table of the classes that a run has predicted, in JSON with null for none.
std::string exportClasses(const std::string& predicted) {
  std::string file = csvHeader(std::vector<std::string>{"row", "predicted"});
  double row = 0;
  for (const Json& name : parseJson(predicted))
    CsvWriter(file).number(++row).text(name.is_null() ? "" : name.get<std::string>()).endRow();
  return file;
}

/// For the type declarations and the reference page.
Json describeSettings() {
  constexpr std::array kindNames{"choice", "number", "whole", "flag", "names", "planes", "visits", "neurons"};
  Json table;
  for (const Setting& each : settingTable()) {
    Json row;
    row["name"] = each.name;
    row["kind"] = kindNames.at(static_cast<std::size_t>(each.kind));
    row["hint"] = each.hint.english();
    row["values"] = allowedValues(each).english();
    row["optional"] = each.optional;
    row["default"] = each.get(withUsualRate({}));
    row["choices"] = Json::array();
    for (const Choice& choice : each.choices) {
      row["choices"].push_back({{"name", choice.name}, {"hint", choice.hint.english()}});
    }
    // With the other settings at values that rule nothing out.
    Settings probe{.testShare = 0.5, .own = {{"kernel", "poly"}}};
    for (const Choice& learner : setting("algorithm").choices) {
      assign(probe, "algorithm", learner.name);
      if (!applies(each, probe)) continue;
      row["learners"].push_back(learner.name);
    }
    table.push_back(std::move(row));
  }
  return table;
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::class_<Timeline>("RunHandle")
      .function("seek", replying<seekRun>)
      .function("result", replying<runResult>)
      .function("judge", replying<judgeRows>)
      .function("export", replying<exportRun>);
  emscripten::function("exportClasses", replying<exportClasses>);
  emscripten::function("train", replying<trainToEnd>, emscripten::allow_raw_pointers());
  emscripten::function("startRun", replying<startRun>, emscripten::allow_raw_pointers());
  emscripten::function("settingTable", replying<describeSettings>);
}

}  // namespace perceptron::module
