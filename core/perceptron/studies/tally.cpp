#include "perceptron/studies/tally.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace perceptron {

Tally::Tally(StudyPlan plan)
    : plan_(std::move(plan)), totals_(plan_.valueCount(), std::vector<Totals>(plan_.learners.size())) {}

void Tally::add(Outcome outcome) {
  const StudyPlan::Job job = plan_.job(done_++);
  Totals& totals = totals_.at(job.value)[job.learner];
  for (std::size_t measure = 0; measure < outcome.values.size(); ++measure) {
    const double value = outcome.values[measure];
    if (std::isnan(value)) continue;
    Sums& sums = totals.byMeasure[measure];
    if (sums.count++ == 0) sums.origin = value;
    sums.offsets += value - sums.origin;
    sums.squares += (value - sums.origin) * (value - sums.origin);
  }
  if (outcome.diverged) ++totals.diverged;
  if (plan_.jobCount() <= StudyPlan::mostJobs) outcomes_.push_back(std::move(outcome));
}

std::uint64_t Tally::runsDone(Series series) const { return estimate(series, Measure::updates).count; }

Estimate Tally::estimate(Series series, Measure measure) const {
  const Sums& sums = totals_[series.value][series.learner].byMeasure[std::to_underlying(measure)];
  Estimate estimate{.count = sums.count};
  const auto count = static_cast<double>(sums.count);
  if (sums.count > 0) estimate.mean = sums.origin + (sums.offsets / count);
  if (sums.count > 1 && std::isfinite(sums.squares))
    estimate.standardError =
        std::sqrt(std::max(sums.squares - (sums.offsets / count * sums.offsets), 0.0) / (count - 1) / count);
  return estimate;
}

std::vector<const Outcome*> Tally::runs(Series series) const {
  std::vector<const Outcome*> found(outcomes_.empty() ? 0 : runsDone(series));
  for (std::size_t run = 0; run < found.size(); ++run)
    found[run] = &outcomes_[plan_.indexOf({series.value, run, series.learner})];
  return found;
}

std::vector<double> Tally::sorted(Series series, Measure measure) const {
  std::vector<double> values;
  for (const Outcome* outcome : runs(series)) {
    if (!std::isnan((*outcome)[measure])) values.push_back((*outcome)[measure]);
  }
  std::ranges::sort(values);
  return values;
}

double quantile(std::span<const double> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

}  // namespace perceptron
