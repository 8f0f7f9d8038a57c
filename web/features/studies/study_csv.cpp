#include "web/features/studies/study_csv.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/exporting/csv.hpp"
#include "perceptron/text/numbers.hpp"
#include "web/app/variant.hpp"

namespace perceptron::web {

namespace {

using Headings = std::vector<std::string>;

constexpr std::array<const char*, measureNames.size()> measureHeadings{
    "updates", "train_error_rate", "test_error_rate", "converged", "bias", "norm", "separable"};

bool canDiverge(const StudyPlan& plan) {
  return std::ranges::any_of(plan.learners, [](const Settings& each) { return ruleOf(each).stableRate != nullptr; });
}

/// A file of a study in which runs can diverge ends each row with how many did.
std::string studyHeader(const StudyPlan& plan, Headings headings) {
  if (canDiverge(plan)) headings.emplace_back("diverged");
  return csvHeader(headings);
}

void endStudyRow(CsvWriter& csv, const StudyPlan& plan, std::uint64_t diverged) {
  if (canDiverge(plan)) csv.number(static_cast<double>(diverged));
  csv.endRow();
}

std::string curvesCsv(const Tally& tally) {
  const StudyPlan& plan = tally.plan();
  const std::vector<std::string> names = namesOf(plan.learners, Language());
  std::string file = studyHeader(
      plan, {"learner", "settings", "train_share", "test_share", "rounds", "mean_test_error", "standard_error"});
  CsvWriter csv(file);
  for (std::size_t learner = 0; learner < names.size(); ++learner) {
    for (std::size_t value = 0; value < plan.valueCount(); ++value) {
      const Estimate error = tally.estimate({value, learner}, Measure::testError);
      if (!error.mean) continue;
      const auto share = plan.values[value].get<double>();
      csv.text(names[learner]).text(variantOf(plan.learners[learner], {})).text(spell(1 - share, 12)).number(share);
      csv.number(static_cast<double>(error.count)).number(*error.mean).number(error.standardError.value_or(gap));
      endStudyRow(csv, plan, tally.diverged({value, learner}));
    }
  }
  return file;
}

/// The columns that say which run a row is about. They come last, and only where the runs differ in them.
class RunColumns {
 public:
  explicit RunColumns(const StudyTask& task) : task_(task), names_(namesOf(task.plan.learners, Language())) {}

  [[nodiscard]] Headings after(Headings headings) const {
    constexpr std::array varied{"", "split_seed", "data_seed", "fold"};
    if (task_.plan.vary != Vary::order) headings.emplace_back(varied.at(std::to_underlying(task_.plan.vary)));
    if (!task_.plan.swept.empty()) headings.push_back("swept_" + task_.plan.swept);
    if (names_.size() > 1) headings.emplace_back("learner");
    return headings;
  }

  void endRow(CsvWriter& csv, StudyPlan::Job job, const Outcome& run) const {
    const StudyPlan& plan = task_.plan;
    if (plan.vary == Vary::split) csv.number(plan.settingsOf(job).splitSeed);
    if (plan.vary == Vary::data) csv.number(*plan.recipeOf(job, *task_.data->generated).dataSeed);
    if (plan.vary == Vary::folds) csv.number(static_cast<double>(job.run + 1));
    if (!plan.swept.empty()) csv.number(plan.values[job.value].get<double>());
    if (names_.size() > 1) csv.text(names_[job.learner]);
    endStudyRow(csv, plan, run.diverged ? 1 : 0);
  }

 private:
  const StudyTask& task_;
  std::vector<std::string> names_;
};

std::string runsCsv(const StudyRecord& record) {
  const StudyPlan& plan = record.plan();
  const RunColumns columns(record.task());
  Headings headings{"seed",      "updates", "train_errors", "train_error_rate", "test_errors", "test_error_rate",
                    "converged", "bias",    "norm"};
  if (plan.analyse) headings.emplace_back("separable");
  std::string file = studyHeader(plan, columns.after(headings));
  CsvWriter csv(file);
  std::uint64_t index = 0;
  for (const Outcome& run : record.tally().outcomes()) {
    const StudyPlan::Job job = plan.job(index++);
    csv.number(plan.settingsOf(job).seed).number(run[Measure::updates]);
    csv.number(std::round(run[Measure::trainError] * run.trainRows)).number(run[Measure::trainError]);
    csv.number(std::round(run[Measure::testError] * run.testRows)).number(run[Measure::testError]);
    csv.number(run[Measure::converged]).number(run[Measure::bias]).number(run[Measure::norm]);
    if (plan.analyse) csv.number(run[Measure::separable]);
    columns.endRow(csv, job, run);
  }
  return file;
}

std::string pathsCsv(const StudyRecord& record) {
  const StudyPlan& plan = record.plan();
  const RunColumns columns(record.task());
  std::string file =
      studyHeader(plan, columns.after({"seed", "updates", measureHeadings.at(std::to_underlying(*plan.along))}));
  CsvWriter csv(file);
  std::uint64_t index = 0;
  for (const Outcome& run : record.tally().outcomes()) {
    const StudyPlan::Job job = plan.job(index++);
    const std::uint32_t seed = plan.settingsOf(job).seed;
    for (const auto [updates, value] : samplesOf(run, *plan.along))
      columns.endRow(csv.number(seed).number(updates).number(value), job, run);
  }
  return file;
}

}  // namespace

std::string studyCsv(const StudyRecord& record) {
  if (record.plan().vary == Vary::rounds) return curvesCsv(record.tally());
  return record.plan().along ? pathsCsv(record) : runsCsv(record);
}

std::string summaryCsv(const StudyRecord& record, Measure measure) {
  const StudyPlan& plan = record.plan();
  const std::vector<std::string> names = namesOf(plan.learners, Language());
  const std::string of = measureHeadings.at(std::to_underlying(measure));
  std::string file = studyHeader(plan, {"learner", plan.swept, "runs", "mean_" + of, "standard_error", "lower_quartile",
                                        "median_" + of, "upper_quartile"});
  CsvWriter csv(file);
  for (std::size_t learner = 0; learner < names.size(); ++learner) {
    for (std::size_t value = 0; value < plan.valueCount(); ++value) {
      const Summary& summary = record.digest(measure).of({value, learner});
      if (!summary.quartiles) continue;
      csv.text(names[learner]).number(plan.values[value].get<double>()).number(static_cast<double>(summary.count));
      csv.number(*summary.mean).number(summary.standardError.value_or(gap));
      for (const double quartile : *summary.quartiles) csv.number(quartile);
      endStudyRow(csv, plan, record.tally().diverged({value, learner}));
    }
  }
  return file;
}

}  // namespace perceptron::web
