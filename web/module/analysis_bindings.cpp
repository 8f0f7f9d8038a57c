#include <emscripten/bind.h>

#include "perceptron/analysis/analyse.hpp"
#include "perceptron/training/setting_table.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

/// One model at a time, so that a worker can post each as it is done.
struct AnalysisHandle {
  ProblemPtr problem;
};

AnalysisHandle openAnalysis(const DatasetHandle& data, const std::string& settings, const DatasetHandle* test) {
  const DatasetPtr testData = test ? test->data : nullptr;
  return AnalysisHandle{std::make_shared<const Problem>(data.data, settingsFromJson(parseJson(settings)), testData)};
}

std::size_t analysedModels(const AnalysisHandle& handle) { return handle.problem->modelCount(); }

void requireOneModel(const AnalysisHandle& handle) {
  if (handle.problem->modelCount() > 1)
    throw Error(
        "classes",
        msg("An analysis is of two classes, and this data has {0}. Pick two with the setting \"classes\", or call analyseModels for each class against the rest.",
            handle.problem->classes().size()));
}

Json analyseModel(const AnalysisHandle& handle, std::size_t model, double seconds) {
  constexpr double mostSeconds = 86'400;
  if (!(seconds >= 0) || seconds > mostSeconds)
    throw Error("setting", msg("\"seconds\" must be a number from 0 to {0}. Give the time that the analysis may take.",
                               mostSeconds));
  const Analysis found = analyse(*handle.problem, model, Deadline::after(1000 * seconds));
  Json value = toJson(found);
  if (!found.witness) return value;
  for (const std::uint32_t position : found.witness->positions)
    value["witness"]["rows"].push_back(handle.problem->rows(Part::training)[position]);
  return value;
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::class_<AnalysisHandle>("AnalysisHandle")
      .function("models", &analysedModels)
      .function("requireOneModel", replying<requireOneModel>)
      .function("analyse", replying<analyseModel>);
  emscripten::function("openAnalysis", replying<openAnalysis>, emscripten::allow_raw_pointers());
}

}  // namespace perceptron::module
