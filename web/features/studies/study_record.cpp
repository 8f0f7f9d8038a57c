#include "web/features/studies/study_record.hpp"

#include <algorithm>
#include <cmath>

#include "perceptron/training/sampling.hpp"

namespace perceptron::web {

namespace {

MeanPath meanPathOf(const std::vector<const Outcome*>& runs, Measure measure) {
  Sampling widest;
  double longest = -1;
  for (const Outcome* run : runs) {
    widest.spacing = std::max(widest.spacing, static_cast<std::uint64_t>(run->spacing));
    longest = std::max(longest, (*run)[Measure::updates]);
  }
  MeanPath mean;
  for (std::uint64_t place = 0; static_cast<double>(place) <= longest; place = widest.placeAfter(place))
    mean.push_back({static_cast<double>(place), 0});
  for (const Outcome* run : runs) {
    for (auto& [updates, value] : mean) {
      const auto index = static_cast<std::size_t>(updates / run->spacing);
      value += (index < run->path.size() ? run->path[index] : (*run)[measure]) / static_cast<double>(runs.size());
    }
  }
  return mean;
}

Digest digestOf(const Tally& tally, Measure measure) {
  const StudyPlan& plan = tally.plan();
  Digest digest{.measure = measure, .done = tally.done()};
  for (std::size_t learner = 0; learner < plan.learners.size(); ++learner) {
    std::vector<Summary>& summaries = digest.summaries.emplace_back();
    for (std::size_t value = 0; value < plan.valueCount(); ++value) {
      Summary& summary = summaries.emplace_back(tally.estimate({value, learner}, measure));
      const std::vector<double> sorted = tally.sorted({value, learner}, measure);
      if (!sorted.empty()) summary.quartiles = {quantile(sorted, 0.25), quantile(sorted, 0.5), quantile(sorted, 0.75)};
    }
    if (plan.along) digest.meanPaths.push_back(meanPathOf(tally.runs({.learner = learner}), measure));
  }
  if (plan.swept.empty()) digest.histogram = histogramOf(tally, measure);
  return digest;
}

}  // namespace

std::vector<std::array<double, 2>> samplesOf(const Outcome& run, Measure measure) {
  std::vector<std::array<double, 2>> samples;
  samples.reserve(run.path.size() + 1);
  const Sampling sampling{static_cast<std::uint64_t>(run.spacing)};
  for (const double value : run.path) samples.push_back({static_cast<double>(sampling.placeIn(samples.size())), value});
  const std::array end{run[Measure::updates], run[measure]};
  if (samples.empty() || samples.back() != end) samples.push_back(end);
  return samples;
}

std::optional<std::size_t> coincidesWith(std::span<const std::vector<double>> curves, std::size_t curve,
                                         double height) {
  for (std::size_t other = 0; other < curve; ++other) {
    bool meet = false;
    bool part = false;
    for (std::size_t i = 0; i < curves[curve].size(); ++i) {
      const double apart = std::abs(curves[curve][i] - curves[other][i]);
      meet = meet || apart <= height / 200;
      part = part || apart > height / 200;
    }
    if (meet && !part) return other;
  }
  return std::nullopt;
}

double StudyRecord::progress() const {
  const double share = static_cast<double>(done()) / static_cast<double>(total());
  if (plan().vary != Vary::rounds) return share;
  double sharesDone = share * static_cast<double>(plan().values.size());
  double done = 0;
  double all = 0;
  for (const Json& testShare : plan().values) {
    const double work = 1.03 - testShare.get<double>();
    done += work * std::clamp(sharesDone--, 0.0, 1.0);
    all += work;
  }
  return done / all;
}

const Digest& StudyRecord::digest(Measure measure, bool growing) const {
  const std::uint64_t lag = growing && outcomes().size() > 20'000 ? done() / 5 : 0;
  if (!digest_ || digest_->measure != measure || done() > digest_->done + lag) digest_ = digestOf(*this, measure);
  return *digest_;
}

std::vector<std::uint64_t> StudyRecord::runsInBar(Measure measure, std::size_t learner, std::size_t bar) const {
  const Histogram& histogram = digest(measure, true).histogram;
  const std::vector<const Outcome*> runs = this->runs({.learner = learner});
  std::vector<std::uint64_t> found;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const double value = (*runs[run])[measure];
    if (!std::isnan(value) && histogram.barOf(value) == bar) found.push_back(run);
  }
  return found;
}

std::vector<std::uint64_t> StudyRecord::runsNear(Measure measure, Series series, double value) const {
  const std::vector<const Outcome*> runs = this->runs(series);
  const auto distance = [&](std::size_t run) { return std::abs((*runs[run])[measure] - value); };
  std::size_t nearest = 0;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    if (distance(run) < distance(nearest) || std::isnan(distance(nearest))) nearest = run;
  }
  // Where no runs were kept, the first can still be trained again.
  std::vector<std::uint64_t> found(std::max<std::size_t>(runs.size(), 1));
  for (std::size_t i = 0; i < found.size(); ++i) found[i] = (nearest + i) % found.size();
  return found;
}

}  // namespace perceptron::web
