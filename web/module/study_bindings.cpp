#include <emscripten/bind.h>

#include "perceptron/studies/study.hpp"
#include "perceptron/studies/tally.hpp"
#include "web/module/reply.hpp"

namespace perceptron::module {

namespace {

Json curvesOf(const Tally& tally) {
  Json curves;
  for (std::size_t learner = 0; learner < tally.plan().learners.size(); ++learner) {
    for (std::size_t share = 0; share < tally.plan().valueCount(); ++share) {
      const Estimate error = tally.estimate({share, learner}, Measure::testError);
      curves[learner]["meanErrors"].push_back(error.mean);
      curves[learner]["standardErrors"].push_back(error.standardError);
      curves[learner]["diverged"].push_back(tally.diverged({share, learner}));
    }
  }
  return curves;
}

Json sampleOf(const Tally& tally, Series series, Measure measure) {
  const Estimate estimate = tally.estimate(series, measure);
  Json sample;
  if (!estimate.mean) return sample;
  sample["mean"] = *estimate.mean;
  sample["standardError"] = estimate.standardError;
  sample["median"] = quantile(tally.sorted(series, measure), 0.5);
  Json& values = sample["values"];
  // JSON spells NaN as null.
  for (const Outcome* outcome : tally.runs(series)) values.push_back((*outcome)[measure]);
  return sample;
}

/// One result for each value.
Json repeatsOf(const Tally& tally) {
  Json results;
  for (std::size_t value = 0; value < tally.plan().valueCount(); ++value) {
    Json& result = results[value];
    for (std::uint64_t run = 0; run < tally.plan().runs; ++run)
      result["seeds"].push_back(tally.plan().settingsOf({value, run}).seed);
    result["diverged"] = tally.diverged({value});
    for (std::size_t measure = 0; measure < measureNames.size(); ++measure)
      result[measureNames[measure]] = sampleOf(tally, {value}, static_cast<Measure>(measure));
  }
  return results;
}

Study openStudy(const DatasetHandle& data, const std::string& plan, const DatasetHandle* test) {
  return {data.data, studyPlanFromJson(parseJson(plan)), test ? test->data : nullptr};
}

/// The bytes of the numbers that `appendOutcome` writes.
emscripten::val runJobs(Study& study, double first, std::size_t count) {
  std::vector<double> numbers;
  for (std::size_t i = 0; i < count; ++i) appendOutcome(numbers, study.run(static_cast<std::uint64_t>(first) + i));
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(numbers.data());
  return emscripten::val(emscripten::typed_memory_view(numbers.size() * sizeof(double), bytes))
      .call<emscripten::val>("slice");
}

Json runAllJobs(Study& study) {
  Tally tally(study.plan());
  while (tally.done() < study.plan().jobCount()) tally.add(study.run(tally.done()));
  return study.plan().vary == Vary::rounds ? curvesOf(tally) : repeatsOf(tally);
}

}  // namespace

EMSCRIPTEN_BINDINGS(studies) {
  emscripten::class_<Study>("StudyHandle").function("run", replying<runJobs>).function("runAll", replying<runAllJobs>);
  emscripten::function("openStudy", replying<openStudy>, emscripten::allow_raw_pointers());
}

}  // namespace perceptron::module
