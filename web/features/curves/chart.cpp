#include "web/features/curves/chart.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <utility>

namespace perceptron::web {

namespace {

double acrossOf(const Session& session, CurveAxis by, std::uint64_t step, std::uint64_t updates) {
  if (by == CurveAxis::update) return static_cast<double>(updates);
  const std::size_t rows = by == CurveAxis::epoch ? session.problem().rows(Part::training).size() : 1;
  return static_cast<double>(step) / static_cast<double>(rows);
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
void addPoints(Chart& chart, const Session& session, const std::vector<CurveValue>& values) {
  const Curves& curves = session.curves();
  const CurveValue across = [&](const CurveSample& sample) {
    return acrossOf(session, chart.by, sample.step, sample.updates);
  };
  const auto fill = [&](std::vector<CurvePoint> CurveLine::* points, std::span<const CurveSample> samples) {
    for (const CurveSample& sample : samples) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (const double value = values[i](sample); std::isfinite(value))
          (chart.series[i].*points).push_back({across(sample), value, sample.step});
      }
    }
  };
  const bool byEpoch = chart.by == CurveAxis::epoch;
  fill(byEpoch ? &CurveLine::between : &CurveLine::points,
       withNow(outlineOf<CurveSample>(samplesAlong(session, chart.by), across, values), session, chart.by));
  if (byEpoch) fill(&CurveLine::points, outlineOf(curves.epochs(), across, values));
  chart.spacing = byEpoch ? curves.epochSpacing() : curves.updateSpacing();
  chart.sampledBetween = curves.updateSpacing() > 1;

  const CurveSample* now = curves.marked(session.now().step());
  for (std::size_t i = 0; i < values.size(); ++i) {
    CurveLine& series = chart.series[i];
    series.holds = chart.by == CurveAxis::step && chart.spacing == 1 &&
                   (series.whose == CurveLine::Whose::current || !answerIsMean(session));
    if (now != nullptr && std::isfinite(values[i](*now))) series.now = values[i](*now);
  }
}

void addErrors(Chart& chart, const Session& session, bool accuracy) {
  const Problem& problem = session.problem();
  const bool tested = !problem.rows(Part::test).empty();
  chart.percent = tested || accuracy;
  chart.whole = !chart.percent;
  chart.measure = tested ? msg("Errors") : msg("Training errors");
  if (accuracy) chart.measure = tested ? msg("Accuracy") : msg("Training accuracy");
  std::vector<CurveValue> values;
  const auto add = [&](CurveLine series, std::uint32_t CurveSample::* errors) {
    const auto rows =
        static_cast<double>(problem.rows(series.whose == CurveLine::Whose::test ? Part::test : Part::training).size());
    chart.series.push_back(std::move(series));
    values.emplace_back([=, percent = chart.percent](const CurveSample& sample) {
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
  addPoints(chart, session, values);
}

/// Whether the watched models are known to have converged, and so to make no more updates.
bool converges(const Session& session) {
  const Run& end = session.timeline().furthest();
  for (std::size_t model = 0; model < session.problem().modelCount(); ++model) {
    if (session.model().value_or(model) == model && end.stop(model) != Stop::converged) return false;
  }
  return session.curves().reach(end.step());
}

void addUpdates(Chart& chart, const Session& session) {
  chart.measure = msg("Updates in each epoch");
  chart.whole = true;
  chart.perEpoch = true;
  CurveLine& series = chart.series.emplace_back(CurveLine::Whose::current, msg("updates"), msg("updates"));
  chart.spacing = session.curves().epochUpdatesSpacing();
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

void addLoss(Chart& chart, const Session& session) {
  const Problem& problem = session.problem();
  const bool squared = problem.rule().squaredLoss;
  chart.measure = squared ? msg("Mean squared error") : msg("Loss");
  chart.formula =
      problem.joint() ? msg("Σ (highest score − true class's score)") : msg("−Σ y (w·x + b) over the mistakes");
  if (squared) chart.formula = msg("mean of (y − score)²");
  chart.series.emplace_back(CurveLine::Whose::current, msg("{0}, training rows", msg("current weights")),
                            msg("training"));
  addPoints(chart, session, {&CurveSample::loss});
}

void addNorms(Chart& chart, const Session& session) {
  chart.measure = msg("‖w‖, without the bias");
  if (!session.now().linear()) return;
  chart.series.emplace_back(CurveLine::Whose::current, msg("current weights"), msg("current"));
  std::vector<CurveValue> values{&CurveSample::currentNorm};
  if (const std::optional<Phrase>& answer = session.problem().rule().answer) {
    chart.series.emplace_back(CurveLine::Whose::answer, (*answer)(), (*answer)());
    values.emplace_back(&CurveSample::answerNorm);
  }
  addPoints(chart, session, values);
}

void fitHeight(Chart& chart, bool accuracy) {
  double highest = 0;
  double highestLater = 0;
  double leastAbove0 = HUGE_VAL;
  std::size_t count = 0;
  for (const CurveLine& series : chart.series) {
    count = std::max(count, series.points.size());
    for (const std::vector<CurvePoint>* points : {&series.points, &series.between}) {
      for (const CurvePoint& point : *points) {
        const double value = accuracy ? 100 - point.y : point.y;
        highest = std::max(highest, value);
        if (value > 0) leastAbove0 = std::min(leastAbove0, value);
        if (point.step >= points->back().step / 25) highestLater = std::max(highestLater, value);
      }
    }
  }
  chart.logarithmic = !chart.percent && !chart.whole && highestLater > 1e6 && highestLater > 1e6 * leastAbove0;
  if (chart.logarithmic) {
    chart.measure = msg("log₁₀ of: {0}", chart.measure);
    chart.window.bottom = std::floor(std::log10(leastAbove0));
    chart.window.top = std::log10(highest) + (0.06 * (std::log10(highest) - chart.window.bottom));
    return;
  }
  // The first samples of a long run are far above the rest, and would flatten them.
  const double ceiling = count > 100 && highestLater > 0 ? std::min(highest, highestLater * 1.5) : highest;
  chart.window.top = ceiling > 0 ? ceiling * 1.06 : 1;
  if (!accuracy) return;
  chart.window.bottom = std::max(0.0, 100 - chart.window.top);
  chart.window.top = 100;
}

}  // namespace

double Chart::heightOf(double value) const { return logarithmic ? std::max(std::log10(value), window.bottom) : value; }

Chart chartOf(const Session& session, CurveMeasure measure, CurveAxis by) {
  using enum CurveMeasure;
  Chart chart{.by = measure == updates ? CurveAxis::epoch : by};
  if (measure == errors || measure == accuracy) addErrors(chart, session, measure == accuracy);
  if (measure == updates) addUpdates(chart, session);
  if (measure == loss) addLoss(chart, session);
  if (measure == norm) addNorms(chart, session);

  const auto placeOf = [&](const Run& run) {
    const double place = acrossOf(session, chart.by, run.step(), run.updates(session.model()));
    if (measure != updates || chart.series[0].points.empty()) return place;
    const CurvePoint& last = chart.series[0].points.back();
    return run.step() >= last.step ? std::max(place, last.x) : place;
  };
  chart.now = placeOf(session.now());
  chart.window.right = placeOf(session.timeline().furthest());
  if (chart.window.right == 0) chart.window.right = 1;
  fitHeight(chart, measure == accuracy);
  return chart;
}

const CurvePoint* pointBeside(const CurveLine& series, const CurvePoint& other) {
  const auto placeOf = [](const CurvePoint& point) { return std::pair(point.step, point.x); };
  const auto after = std::ranges::upper_bound(series.points, placeOf(other), {}, placeOf);
  return after == series.points.begin() ? nullptr : &*(after - 1);
}

std::vector<BandPart> bandOf(std::span<const CurvePoint> points, double width) {
  std::vector<BandPart> band;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const CurvePoint& before = points[i - 1];
    if (band.empty() || before.x - band.back().left >= width) band.push_back({before.x, before.x, before.y, before.y});
    BandPart& part = band.back();
    part = {part.left, points[i].x, std::min(part.lowest, points[i].y), std::max(part.highest, points[i].y)};
  }
  return band;
}

}  // namespace perceptron::web
