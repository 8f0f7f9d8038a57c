#include "web/features/curves/curve_set.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <ranges>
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

/// The samples by update. Along the steps, a mean has more between those.
std::vector<CurveSample> samplesAlong(const Session& session, CurveAxis by) {
  const Curves& curves = session.curves();
  std::vector<CurveSample> samples;
  std::ranges::set_union(curves.samples(), curves.drift().first(by == CurveAxis::update ? 0 : curves.drift().size()),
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

/// What a line counts.
struct Counted {
  Text name;
  Text shortName;
  CurveValue value;
  /// Of the answer, where it has one, and not of the current weights.
  std::optional<Color> answerColor = std::nullopt;
};

struct CurveSubject {
  Text name;
  std::vector<Counted> lines = {};
  /// How it is worked out, where its name does not say.
  Text formula = {};
};

CurveSubject errorCurves(const Problem& problem, bool accuracy, const Palette& colors) {
  const bool tested = !problem.rows(Part::test).empty();
  CurveSubject curves{tested ? msg("Errors") : msg("Training errors")};
  if (accuracy) curves.name = tested ? msg("Accuracy") : msg("Training accuracy");
  const auto counting = [&](std::uint32_t CurveSample::* errors, Part part) {
    return [=, rows = static_cast<double>(problem.rows(part).size())](const CurveSample& sample) {
      const double counted = accuracy ? rows - sample.*errors : sample.*errors;
      return tested || accuracy ? 100 * counted / rows : counted;
    };
  };
  const std::optional<Phrase>& answer = problem.rule().answer;
  const Text current = msg("current weights");
  curves.lines.push_back({msg("{0}, training rows", current), answer ? msg("current") : msg("training"),
                          counting(&CurveSample::currentErrors, Part::training)});
  if (answer)
    curves.lines.push_back({msg("{0}, training rows", *answer), (*answer)(),
                            counting(&CurveSample::answerErrors, Part::training), colors.ink});
  if (tested) {
    curves.lines.push_back({msg("{0}, test rows", answer ? (*answer)() : current),
                            answer ? msg("{0} on test", *answer) : msg("test"),
                            counting(&CurveSample::testErrors, Part::test), colors.ofClass(1)});
  }
  return curves;
}

CurveSubject lossCurve(const Problem& problem) {
  const std::vector<Counted> lines{
      {msg("{0}, training rows", msg("current weights")), msg("training"), &CurveSample::loss}};
  if (problem.rule().squaredLoss) return {msg("Mean squared error"), lines, msg("mean of (y − score)²")};
  return {msg("Loss"), lines,
          problem.joint() ? msg("Σ (highest score − true class's score)") : msg("−Σ y (w·x + b) over the mistakes")};
}

CurveSubject normCurves(const Session& session, const Palette& colors) {
  CurveSubject curves{Subject(session).units() ? msg("‖w‖ in the data's own units") : msg("‖w‖, without the bias")};
  if (!session.now().form(Weights::current).flat) return curves;
  curves.lines.push_back({msg("current weights"), msg("current"), &CurveSample::currentNorm});
  const std::optional<Phrase>& answer = session.problem().rule().answer;
  if (answer && session.now().form(Weights::answer).flat)
    curves.lines.push_back({(*answer)(), (*answer)(), &CurveSample::answerNorm, colors.ink});
  return curves;
}

/// Gives each series its points. Returns one in how many updates, or epochs, was counted.
std::uint64_t addPoints(CurveSet& set, const Session& session, const std::vector<Counted>& lines) {
  const Curves& curves = session.curves();
  const CurveValue across = [&](const CurveSample& sample) {
    return acrossOf(session, set.by, sample.step, sample.updates);
  };
  const auto values = std::ranges::to<std::vector>(lines | std::views::transform(&Counted::value));
  const auto along = withNow(outlineOf<CurveSample>(samplesAlong(session, set.by), across, values), session, set.by);
  const bool byEpoch = set.by == CurveAxis::epoch;
  const auto ends = outlineOf(curves.epochs().first(byEpoch ? curves.epochs().size() : 0), across, values);
  const CurveSample* now = curves.marked(session.now().step());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto pointsOf = [&](const std::vector<CurveSample>& samples) {
      std::vector<ChartPoint> points;
      for (const CurveSample& sample : samples) {
        if (const double value = values[i](sample); std::isfinite(value))
          points.push_back({.x = across(sample), .y = value, .id = sample.step});
      }
      return points;
    };
    CurveLine& series = set.series[i];
    series.points = pointsOf(byEpoch ? ends : along);
    if (byEpoch && session.problem().epochLength() > 1) series.between = pointsOf(along);
    if (set.by == CurveAxis::step && !(lines[i].answerColor && answerIsMean(session)))
      series.form = ChartSeries::Form::steps;
    if (now != nullptr && std::isfinite(values[i](*now))) series.now = values[i](*now);
  }
  return byEpoch ? curves.epochSpacing() : curves.updateSpacing();
}

/// The same for the updates in each epoch, which have a value at the step on screen only at an epoch's end.
std::uint64_t addUpdates(CurveLine& series, const Session& session) {
  std::vector<ChartPoint> all;
  for (const auto& [epoch, lastStep, updates] : session.curves().epochUpdates())
    all.push_back({.x = static_cast<double>(epoch), .y = static_cast<double>(updates), .id = lastStep});
  if (all.empty()) return 1;
  // Training stops at its last update. A textbook's plot goes on to the epoch that finds nothing to correct.
  const Run& end = session.timeline().furthest();
  const auto converged = [&](std::size_t model) { return end.stop(model) == Stop::converged; };
  if (std::ranges::all_of(Subject(session).models(), converged) && session.curves().reach(end.step()))
    all.push_back({.x = all.back().x + 1, .id = all.back().id});
  for (const ChartPoint& point : std::span(all).subspan(1)) {
    if (point.id == session.now().step()) series.now = point.y;
  }
  series.points = outlineOf<ChartPoint>(std::span(all).subspan(1), &ChartPoint::x, {&ChartPoint::y});
  return session.curves().epochUpdatesSpacing();
}

/// Whether it still spans a millionfold once the run is under way.
bool growsByPowers(const CurveSet& set) {
  double highestLater = 0;
  double leastAbove0 = HUGE_VAL;
  for (const CurveLine& series : set.series) {
    for (const std::vector<ChartPoint>* points : {&series.points, &series.between}) {
      for (const ChartPoint& point : *points) {
        if (point.y > 0) leastAbove0 = std::min(leastAbove0, point.y);
        if (point.id >= points->back().id / 25) highestLater = std::max(highestLater, point.y);
      }
    }
  }
  return highestLater > 1e6 && highestLater > 1e6 * leastAbove0;
}

/// Tells in the legend how the lines were counted.
void addNotes(CurveSet& set, const Session& session, std::uint64_t spacing, const Palette& colors,
              const Language& language) {
  using enum ChartSeries::Form;
  if (!set.series.front().between.empty()) {
    const Text name = msg("within the epochs");
    set.chart.series.push_back({(session.curves().updateSpacing() > 1 ? msg("{0}, sampled", name) : name).in(language),
                                trace,
                                {colors.paper.towards(colors.accent, 0.4F)}});
  }
  if (spacing == 1) return;
  for (CurveLine& line : set.series) line.form = samples;
  const Phrase& note =
      set.by == CurveAxis::epoch ? Phrase("counted after 1 epoch in {0}") : Phrase("counted after 1 update in {0}");
  set.chart.series.push_back({note(grouped(spacing)).in(language), dots, {colors.muted}});
}

void nameCurveAxes(CurveSet& set, const Subject& subject, const CurveSubject& curves, bool perEpoch,
                   const Language& language) {
  constexpr std::array axisNames{Phrase("step"), Phrase("axis", "update"), Phrase("axis", "epoch")};
  std::string whose;
  if (subject.problem().modelCount() > 1)
    whose = " · " + (subject.alone() ? subject.name() : msg("all classes")).in(language);
  set.chart.x.name = axisNames.at(std::to_underlying(set.by)).in(language);
  set.title = (perEpoch ? curves.name : msg("{0} by {1}", curves.name, set.chart.x.name)).in(language) + whose;
  const Text name = curves.formula.empty() ? curves.name : msg("{0}: {1}", curves.name, curves.formula);
  set.chart.y.name = (set.chart.y.logarithmic ? msg("{0}, on a log scale", name) : name).in(language) + whose;
}

}  // namespace

CurveSet curveSetOf(const Session& session, CurveMeasure measure, CurveAxis by, const Palette& colors,
                    const Language& language) {
  using enum CurveMeasure;
  const Problem& problem = session.problem();
  CurveSubject curves{msg("Updates in each epoch"), {{msg("updates"), msg("updates"), nullptr}}};
  if (measure == errors || measure == accuracy) curves = errorCurves(problem, measure == accuracy, colors);
  if (measure == loss) curves = lossCurve(problem);
  if (measure == norm) curves = normCurves(session, colors);
  CurveSet set{.by = measure == updates ? CurveAxis::epoch : by};
  const Stroke current{colors.accent, curves.lines.size() > 1 ? 1.4F : 1.8F};
  for (const Counted& line : curves.lines) {
    set.series.push_back(
        {{line.name.in(language), ChartSeries::Form::trace, line.answerColor ? Stroke{*line.answerColor, 2} : current},
         line.shortName.in(language)});
  }
  const std::uint64_t spacing =
      measure == updates ? addUpdates(set.series[0], session) : addPoints(set, session, curves.lines);
  const bool counts = measure != loss && measure != norm;
  const bool percent = measure == accuracy || (measure == errors && !problem.rows(Part::test).empty());
  const bool logarithmic = !counts && growsByPowers(set);
  set.chart.y = {.whole = (counts && !percent) || logarithmic, .unit = percent ? "%" : "", .logarithmic = logarithmic};
  nameCurveAxes(set, Subject(session), curves, measure == updates, language);
  if (set.series.empty()) return set;

  const std::vector<ChartPoint>& points = set.series[0].points;
  const auto placeOf = [&](const Run& run) {
    const double place = acrossOf(session, set.by, run.step(), run.updates(Subject(session).model()));
    return measure == updates && !points.empty() && run.step() >= points.back().id ? std::max(place, points.back().x)
                                                                                   : place;
  };
  const double reach = placeOf(session.timeline().furthest());
  const double end = reach == 0 ? 1 : reach;
  set.chart.x.whole = end >= 1;
  set.chart.across = {0, end};
  set.chart.base = measure == accuracy ? 100 : 0;
  set.chart.settled = points.size() > 100 ? end / 25 : 0;
  set.chart.now = placeOf(session.now());
  addNotes(set, session, spacing, colors, language);
  return set;
}

const ChartPoint* pointBeside(const CurveLine& series, const ChartPoint& other) {
  const auto placeOf = [](const ChartPoint& point) { return std::pair(point.id, point.x); };
  const auto after = std::ranges::upper_bound(series.points, placeOf(other), {}, placeOf);
  return after == series.points.begin() ? nullptr : &*(after - 1);
}

Plane gradientOf(const Evaluation& evaluation) {
  const Problem& problem = evaluation.run->problem();
  Plane sum{std::vector<double>(problem.terms().size())};
  SparseRow terms;
  for (const std::uint32_t position : evaluation.mistakes) {
    const int label = labelFor(problem, *evaluation.model, position);
    problem.copyInput(Part::training, position, terms);
    for (std::size_t k = 0; k < terms.size(); ++k) sum.weights[terms.columns[k]] -= label * terms.values[k];
    sum.bias -= label;
  }
  return sum;
}

}  // namespace perceptron::web
