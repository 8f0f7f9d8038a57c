#include "web/features/curves/curve_set.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <span>
#include <utility>

#include "web/shared/subject.hpp"

namespace perceptron::web {

namespace {

double acrossOf(const Session& session, CurveAxis by, std::uint64_t step, std::uint64_t updates) {
  if (by == CurveAxis::update) return static_cast<double>(updates);
  return static_cast<double>(step) / static_cast<double>(by == CurveAxis::epoch ? session.problem().epochLength() : 1);
}

using CurveValue = SampleValue<CurveSample>;

/// A mean moves at every step, and other answers only with an update.
bool answerIsMean(const Session& session) { return session.problem().rule().answer && !session.now().pocket(0); }

/// The samples by update. A mean gains from the epochs' ends too.
std::vector<CurveSample> samplesAlong(const Session& session, CurveAxis by) {
  const Curves& curves = session.curves();
  const bool withEpochs = by != CurveAxis::update && answerIsMean(session);
  std::vector<CurveSample> samples;
  std::ranges::set_union(curves.samples(), curves.epochs().first(withEpochs ? curves.epochs().size() : 0),
                         std::back_inserter(samples), {}, &CurveSample::step, &CurveSample::step);
  return samples;
}

/// Puts the step on screen among the samples, so that the curve passes through it.
std::vector<CurveSample> withNow(std::vector<CurveSample> samples, const Session& session, CurveAxis by) {
  const CurveSample* now = session.curves().marked(session.now().step());
  if (now == nullptr || !session.curves().reach(now->step)) return samples;
  const auto after = std::ranges::upper_bound(samples, now->step, {}, &CurveSample::step);
  const CurveSample& before = *std::prev(after);
  const bool known =
      by == CurveAxis::update && !answerIsMean(session) ? before.updates == now->updates : before.step == now->step;
  if (!known) samples.insert(after, *now);
  return samples;
}

/// Gives each series its points, by the value at the same index.
void addPoints(CurveSet& set, const Session& session, const std::vector<CurveValue>& values) {
  const Curves& curves = session.curves();
  const CurveValue across = [&](const CurveSample& sample) {
    return acrossOf(session, set.by, sample.step, sample.updates);
  };
  const auto fill = [&](std::vector<CurvePoint> CurveLine::* points, std::span<const CurveSample> samples) {
    for (const CurveSample& sample : samples) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (const double value = values[i](sample); std::isfinite(value))
          (set.series[i].*points).push_back({across(sample), value, sample.step});
      }
    }
  };
  const bool byEpoch = set.by == CurveAxis::epoch;
  fill(byEpoch ? &CurveLine::between : &CurveLine::points,
       withNow(outlineOf<CurveSample>(samplesAlong(session, set.by), across, values), session, set.by));
  if (byEpoch) fill(&CurveLine::points, outlineOf(curves.epochs(), across, values));
  set.spacing = byEpoch ? curves.epochSpacing() : curves.updateSpacing();
  set.sampledBetween = curves.updateSpacing() > 1;

  const CurveSample* now = curves.marked(session.now().step());
  for (std::size_t i = 0; i < values.size(); ++i) {
    CurveLine& series = set.series[i];
    series.holds = set.by == CurveAxis::step && set.spacing == 1 &&
                   (series.whose == CurveLine::Whose::current || !answerIsMean(session));
    if (now != nullptr && std::isfinite(values[i](*now))) series.now = values[i](*now);
  }
}

void addErrors(CurveSet& set, const Session& session, bool accuracy) {
  const Problem& problem = session.problem();
  const bool tested = !problem.rows(Part::test).empty();
  set.percent = tested || accuracy;
  set.whole = !set.percent;
  set.best = accuracy ? 100 : 0;
  set.measure = tested ? msg("Errors") : msg("Training errors");
  if (accuracy) set.measure = tested ? msg("Accuracy") : msg("Training accuracy");
  std::vector<CurveValue> values;
  const auto add = [&](CurveLine series, std::uint32_t CurveSample::* errors) {
    const auto rows =
        static_cast<double>(problem.rows(series.whose == CurveLine::Whose::test ? Part::test : Part::training).size());
    set.series.push_back(std::move(series));
    values.emplace_back([=, percent = set.percent](const CurveSample& sample) {
      const double counted = accuracy ? rows - sample.*errors : sample.*errors;
      return percent ? 100 * counted / rows : counted;
    });
  };
  const std::optional<Phrase>& answer = problem.rule().answer;
  const Text current = msg("current weights");
  const auto onTraining = [](const Text& whose) { return msg("{0}, training rows", whose); };
  add({CurveLine::Whose::current, onTraining(current), answer ? msg("current") : msg("training")},
      &CurveSample::currentErrors);
  if (answer) add({CurveLine::Whose::answer, onTraining((*answer)()), (*answer)()}, &CurveSample::answerErrors);
  if (tested) {
    add({CurveLine::Whose::test, msg("{0}, test rows", answer ? (*answer)() : current),
         answer ? msg("{0} on test", *answer) : msg("test")},
        &CurveSample::testErrors);
  }
  addPoints(set, session, values);
}

/// Whether the watched models are known to have converged, and so to make no more updates.
bool converges(const Session& session) {
  const Run& end = session.timeline().furthest();
  const auto converged = [&](std::size_t model) { return end.stop(model) == Stop::converged; };
  return std::ranges::all_of(Subject(session).models(), converged) && session.curves().reach(end.step());
}

void addUpdates(CurveSet& set, const Session& session) {
  set.measure = msg("Updates in each epoch");
  set.whole = true;
  set.perEpoch = true;
  CurveLine& series = set.series.emplace_back(CurveLine::Whose::current, msg("updates"), msg("updates"));
  set.spacing = session.curves().epochUpdatesSpacing();
  std::vector<CurvePoint> all;
  for (const auto& [epoch, lastStep, updates] : session.curves().epochUpdates())
    all.push_back({static_cast<double>(epoch), static_cast<double>(updates), lastStep});
  if (all.empty()) return;
  // Training stops at its last update. A textbook's plot goes on to the epoch that finds nothing to correct.
  if (converges(session)) all.push_back({all.back().x + 1, 0, all.back().step});
  for (const CurvePoint& point : std::span(all).subspan(1)) {
    if (point.step == session.now().step()) series.now = point.y;
  }
  series.points = outlineOf<CurvePoint>(std::span(all).subspan(1), &CurvePoint::x, {&CurvePoint::y});
}

void addLoss(CurveSet& set, const Session& session) {
  const Problem& problem = session.problem();
  const bool squared = problem.rule().squaredLoss;
  set.measure = squared ? msg("Mean squared error") : msg("Loss");
  set.formula =
      problem.joint() ? msg("Σ (highest score − true class's score)") : msg("−Σ y (w·x + b) over the mistakes");
  if (squared) set.formula = msg("mean of (y − score)²");
  set.series.emplace_back(CurveLine::Whose::current, msg("{0}, training rows", msg("current weights")),
                          msg("training"));
  addPoints(set, session, {&CurveSample::loss});
}

void addNorms(CurveSet& set, const Session& session) {
  set.measure = msg("‖w‖, without the bias");
  if (Subject(session).units()) set.measure = msg("‖w‖ in the data's own units");
  if (!session.now().form(Weights::current).flat) return;
  set.series.emplace_back(CurveLine::Whose::current, msg("current weights"), msg("current"));
  std::vector<CurveValue> values{&CurveSample::currentNorm};
  const std::optional<Phrase>& answer = session.problem().rule().answer;
  if (answer && session.now().form(Weights::answer).flat) {
    set.series.emplace_back(CurveLine::Whose::answer, (*answer)(), (*answer)());
    values.emplace_back(&CurveSample::answerNorm);
  }
  addPoints(set, session, values);
}

/// Whether it still spans a millionfold once the run is under way.
bool growsByPowers(const CurveSet& set) {
  double highestLater = 0;
  double leastAbove0 = HUGE_VAL;
  for (const CurveLine& series : set.series) {
    for (const std::vector<CurvePoint>* points : {&series.points, &series.between}) {
      for (const CurvePoint& point : *points) {
        if (point.y > 0) leastAbove0 = std::min(leastAbove0, point.y);
        if (point.step >= points->back().step / 25) highestLater = std::max(highestLater, point.y);
      }
    }
  }
  return highestLater > 1e6 && highestLater > 1e6 * leastAbove0;
}

}  // namespace

CurveSet curveSetOf(const Session& session, CurveMeasure measure, CurveAxis by) {
  using enum CurveMeasure;
  CurveSet set{.by = measure == updates ? CurveAxis::epoch : by};
  if (measure == errors || measure == accuracy) addErrors(set, session, measure == accuracy);
  if (measure == updates) addUpdates(set, session);
  if (measure == loss) addLoss(set, session);
  if (measure == norm) addNorms(set, session);

  const auto placeOf = [&](const Run& run) {
    const double place = acrossOf(session, set.by, run.step(), run.updates(Subject(session).model()));
    if (measure != updates || set.series[0].points.empty()) return place;
    const CurvePoint& last = set.series[0].points.back();
    return run.step() >= last.step ? std::max(place, last.x) : place;
  };
  set.now = placeOf(session.now());
  set.end = placeOf(session.timeline().furthest());
  if (set.end == 0) set.end = 1;
  set.logarithmic = !set.percent && !set.whole && growsByPowers(set);
  return set;
}

const CurvePoint* pointBeside(const CurveLine& series, const CurvePoint& other) {
  const auto placeOf = [](const CurvePoint& point) { return std::pair(point.step, point.x); };
  const auto after = std::ranges::upper_bound(series.points, placeOf(other), {}, placeOf);
  return after == series.points.begin() ? nullptr : &*(after - 1);
}

}  // namespace perceptron::web
