#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <memory>

#include "perceptron/inputs/new_rows.hpp"
#include "perceptron/training/result_json.hpp"
#include "perceptron/training/setting_table.hpp"
#include "perceptron/training/timeline.hpp"
#include "web/module/reply.hpp"
#include "web/module/run_handle.hpp"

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
  return reply(
      [&] { return resultOf(train(data.data, settingsFromJson(parseJson(settings)), test ? test->data : nullptr)); });
}

emscripten::val startRun(const DatasetHandle& data, const std::string& settings, const DatasetHandle* test) {
  return reply([&] {
    auto problem =
        std::make_shared<const Problem>(data.data, settingsFromJson(parseJson(settings)), test ? test->data : nullptr);
    return RunHandle{std::make_shared<Timeline>(problem)};
  });
}

emscripten::val seekRun(RunHandle& run, double step) {
  return reply([&] { run.timeline->seek(static_cast<std::uint64_t>(std::min(step, 0x1p53))); });
}

emscripten::val runResult(const RunHandle& run) {
  return reply([&] { return resultOf(run.timeline->now().result()); });
}

/// Each row's scores, or its class. The rows of a dataset are matched by name, and those of arrays by place.
emscripten::val judgeRows(const RunHandle& run, const DatasetHandle& rows, bool byName, bool asClasses) {
  return reply([&] {
    const Problem& problem = run.timeline->now().problem();
    const Dataset& data = *rows.data;
    const NewRows reader = byName ? NewRows(problem, data) : NewRows(problem, data.features.size());
    const Classifier classifier = run.timeline->now().classifier();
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
  });
}

/// For the type declarations and the reference page.
emscripten::val describeSettings() {
  return reply([] {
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
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::class_<RunHandle>("RunHandle")
      .function("seek", &seekRun)
      .function("result", &runResult)
      .function("judge", &judgeRows);
  emscripten::function("train", &trainToEnd, emscripten::allow_raw_pointers());
  emscripten::function("startRun", &startRun, emscripten::allow_raw_pointers());
  emscripten::function("settingTable", &describeSettings);
}

}  // namespace perceptron::module
