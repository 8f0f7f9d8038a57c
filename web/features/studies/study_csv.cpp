#include "web/features/studies/study_csv.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/text/numbers.hpp"
#include "web/app/variant.hpp"

namespace perceptron::web {

namespace {

constexpr std::array<const char*, measureNames.size()> measureHeadings{
    "updates", "train_error_rate", "test_error_rate", "converged", "bias", "norm", "separable"};

/// A file of a study in which runs can diverge ends each row with how many did.
void endStudyRow(NamedCells& csv, const StudyPlan& plan, std::uint64_t diverged) {
  if (std::ranges::any_of(plan.learners, [](const Settings& each) { return ruleOf(each).stableRate != nullptr; }))
    csv.add("diverged", static_cast<double>(diverged));
  csv.endRow();
}

void addOutcome(NamedCells& csv, const StudyPlan& plan, const Outcome& run) {
  using enum Measure;
  for (const Measure measure : {updates, trainError, testError, converged, bias, norm, separable}) {
    if (measure == trainError) csv.add("train_errors", std::round(run[measure] * run.trainRows));
    if (measure == testError) csv.add("test_errors", std::round(run[measure] * run.testRows));
    if (measure != separable || plan.analyse) csv.add(measureHeadings.at(std::to_underlying(measure)), run[measure]);
  }
}

/// The columns that say which run a row is about come last, and only where the runs differ in them.
void endRunRow(NamedCells& csv, const StudyTask& task, std::span<const std::string> names, StudyPlan::Job job,
               const Outcome& run) {
  const StudyPlan& plan = task.plan;
  if (plan.vary == Vary::split) csv.add("split_seed", plan.settingsOf(job).splitSeed);
  if (plan.vary == Vary::data) csv.add("data_seed", *plan.recipeOf(job, *task.data->generated).dataSeed);
  if (plan.vary == Vary::folds) csv.add("fold", static_cast<double>(job.run + 1));
  if (!plan.swept.empty()) csv.add("swept_" + plan.swept, plan.values[job.value].get<double>());
  if (names.size() > 1) csv.add("learner", names[job.learner]);
  endStudyRow(csv, plan, run.diverged ? 1 : 0);
}

}  // namespace

std::string studyCsv(const StudyRecord& record) {
  const StudyPlan& plan = record.plan();
  if (plan.vary == Vary::rounds) return summaryCsv(record, Measure::testError);
  const std::vector<std::string> names = namesOf(plan.learners, Language());
  NamedCells csv;
  std::uint64_t index = 0;
  for (const Outcome& run : record.outcomes()) {
    const StudyPlan::Job job = plan.job(index++);
    const std::uint32_t seed = plan.settingsOf(job).seed;
    if (!plan.along) {
      csv.add("seed", seed);
      addOutcome(csv, plan, run);
      endRunRow(csv, record.task(), names, job, run);
      continue;
    }
    for (const auto [updates, value] : samplesOf(run, *plan.along)) {
      csv.add("seed", seed);
      csv.add("updates", updates);
      csv.add(measureHeadings.at(std::to_underlying(*plan.along)), value);
      endRunRow(csv, record.task(), names, job, run);
    }
  }
  return csv.file();
}

std::string summaryCsv(const StudyRecord& record, Measure measure) {
  const StudyPlan& plan = record.plan();
  const std::vector<std::string> names = namesOf(plan.learners, Language());
  const bool curves = plan.vary == Vary::rounds;
  const std::string of = curves ? "test_error" : measureHeadings.at(std::to_underlying(measure));
  NamedCells csv;
  for (std::size_t i = 0; i < names.size() * plan.valueCount(); ++i) {
    const Series series{i % plan.valueCount(), i / plan.valueCount()};
    const Summary& summary = record.digest(measure).of(series);
    if (!summary.mean) continue;
    const auto value = plan.values[series.value].get<double>();
    csv.add("learner", names[series.learner]);
    if (curves) {
      csv.add("settings", variantOf(plan.learners[series.learner], {}));
      csv.add("train_share", spell(1 - value, 12));
    }
    csv.add(curves ? "test_share" : plan.swept, value);
    csv.add(curves ? "rounds" : "runs", static_cast<double>(summary.count));
    csv.add("mean_" + of, *summary.mean);
    csv.add("standard_error", summary.standardError.value_or(gap));
    if (!curves) {
      csv.add("lower_quartile", summary.quartiles->front());
      csv.add("median_" + of, *summary.median());
      csv.add("upper_quartile", summary.quartiles->back());
    }
    endStudyRow(csv, plan, record.diverged(series));
  }
  return csv.file();
}

}  // namespace perceptron::web
