#include "perceptron/studies/study.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "perceptron/analysis/analyse.hpp"
#include "perceptron/numerics/workspace.hpp"
#include "perceptron/training/goal.hpp"
#include "perceptron/training/sampling.hpp"

namespace perceptron {

namespace {

/// A longer path keeps half of its samples, and goes on at twice the spacing.
constexpr std::size_t mostPathSamples = 256;

double errorRate(const Run& run, const Classifier& answer, Part part) {
  const auto rows = static_cast<double>(run.problem().rows(part).size());
  return rows == 0 ? gap : static_cast<double>(answer.wrongPositions(part).size()) / rows;
}

/// For a measure that has a path. Weights that have blown up have no finite length.
double measureNow(const Run& run, const Classifier& answer, Measure measure) {
  if (measure == Measure::trainError) return errorRate(run, answer, Part::training);
  if (measure == Measure::testError) return errorRate(run, answer, Part::test);
  if (run.problem().modelCount() > 1) return gap;
  // An answer that is not flat leaves the current weights as the only ones.
  const ModelPtr current = answer.model(0).form().flat ? nullptr : run.model(0, Weights::current);
  const Model& model = current ? *current : answer.model(0);
  if (!model.form().flat) return gap;
  const auto [squares, bias] = model.size();
  if (measure == Measure::bias) return bias;
  return std::isfinite(squares) ? std::sqrt(squares) : gap;
}

void followPath(Run& run, Measure measure, Outcome& outcome) {
  std::vector<double>& path = outcome.path;
  for (Sampling sampling;;) {
    const Goal goal{.updates = sampling.placeIn(path.size())};
    while (!goal.reachedBy(run) && !run.finished()) run.advance(std::max<std::uint64_t>(goal.safeSteps(run), 1));
    if (!goal.reachedBy(run)) return;
    path.push_back(measureNow(run, run.classifier(), measure));
    if (path.size() <= mostPathSamples) continue;
    const Sampling narrower = std::exchange(sampling, {2 * sampling.spacing});
    const auto indexOf = [&](std::size_t stretch) { return sampling.placeIn(stretch) / narrower.spacing; };
    std::size_t kept = 0;
    for (; indexOf(kept) < path.size(); ++kept) path[kept] = path[indexOf(kept)];
    path.resize(kept);
    outcome.spacing *= 2;
  }
}

double separability(const Problem& problem) {
  for (std::size_t model = 0; model < problem.modelCount(); ++model) {
    const std::optional<bool> verdict = isSeparable(problem, model);
    if (verdict != true) return verdict ? 0 : gap;
  }
  return 1;
}

}  // namespace

Study::Study(DatasetPtr data, StudyPlan plan, DatasetPtr test)
    : problems_(std::move(data), std::move(plan), std::move(test)) {
  const StudyPlan& planned = problems_.plan();
  for (std::size_t learner = 0; learner < planned.learners.size(); ++learner) {
    try {
      static_cast<void>(start({.learner = learner}));
    } catch (const Error& error) {
      throw refusalIn({.learner = learner}, error);
    }
  }
}

Error Study::refusalIn(StudyPlan::Job job, const Error& error) const {
  return plan().learners.size() > 1 || plan().vary == Vary::rounds ? aboutLearner(job.learner, error) : error;
}

Run Study::start(StudyPlan::Job job) {
  if (plan().vary != Vary::order) return Run(problems_.of(job));
  const Settings settings = plan().settingsOf(job);
  if (!latest_ || latest_->job.value != job.value || latest_->job.learner != job.learner ||
      settings.start == Start::random) {
    latest_.reset();
    latest_.emplace(job, Run(problems_.of(job)));
  }
  return latest_->run.withSeed(settings.seed);
}

Outcome Study::run(std::uint64_t index) {
  if (index >= plan().jobCount())
    throw Error("value",
                msg("The study has {0} {0:job|jobs}, counted from 0, and none is number {1}. Give a lower number.",
                    plan().jobCount(), index));
  const StudyPlan::Job job = plan().job(index);
  try {
    Run run = start(job);
    const Problem& problem = run.problem();
    Outcome outcome{.trainRows = static_cast<std::uint32_t>(problem.rows(Part::training).size()),
                    .testRows = static_cast<std::uint32_t>(problem.rows(Part::test).size())};
    if (plan().along) followPath(run, *plan().along, outcome);
    run.advance(Goal::endless);
    const Classifier answer = run.classifier();
    for (const Measure measure : {Measure::trainError, Measure::testError, Measure::bias, Measure::norm})
      outcome[measure] = measureNow(run, answer, measure);
    outcome[Measure::updates] = static_cast<double>(run.updates());
    outcome[Measure::converged] = 1;
    for (std::size_t model = 0; model < problem.modelCount(); ++model) {
      if (run.stop(model) != Stop::converged) outcome[Measure::converged] = 0;
      if (run.stop(model) == Stop::diverged) outcome.diverged = true;
    }
    outcome[Measure::separable] = gap;
    if (!plan().analyse) return outcome;
    if (latest_ && !latest_->separable) latest_->separable = separability(problem);
    outcome[Measure::separable] = latest_ ? *latest_->separable : separability(problem);
    return outcome;
  } catch (const Error& error) {
    throw refusalIn(job, error);
  }
}

}  // namespace perceptron
