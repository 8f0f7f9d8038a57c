#include "web/features/curves/views/figure.hpp"

#include "web/figures/names.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

Stroke strokeOf(const CurveSet& set, const CurveLine& series, const Palette& colors) {
  if (series.whose == CurveLine::Whose::test) return {colors.ofClass(1), 2};
  if (series.whose == CurveLine::Whose::answer) return {colors.ink, 2};
  return {colors.accent, set.series.size() > 1 ? 1.4F : 1.8F};
}

std::string withWhose(const std::string& words, const Session& session) {
  const Problem& problem = session.problem();
  if (problem.modelCount() == 1) return words;
  const std::optional<std::size_t> model = Subject(session).model();
  return words + " · " + (model ? nameOfModel(problem, *model) : tr("all classes"));
}

std::vector<ChartPoint> chartPoints(const std::vector<CurvePoint>& points) {
  std::vector<ChartPoint> all;
  all.reserve(points.size());
  for (const CurvePoint& point : points) all.push_back({.x = point.x, .y = point.y, .id = point.step});
  return all;
}

std::vector<ChartSeries> seriesOf(const CurveSet& set, const Palette& colors, bool small) {
  using enum ChartSeries::Form;
  const auto faint = [&](Color color) { return Stroke{colors.paper.towards(color, 0.4F), 1}; };
  const bool named = !set.perEpoch && (!small || set.series.size() > 1);
  std::vector<ChartSeries> all;
  all.reserve(3 * set.series.size());
  for (const CurveLine& line : set.series)
    all.push_back({"", trace, faint(strokeOf(set, line, colors).color), chartPoints(line.between)});
  for (const CurveLine& line : set.series) {
    ChartSeries series{"", line.holds ? steps : trace, strokeOf(set, line, colors), chartPoints(line.points)};
    if (set.spacing > 1) series.form = samples;
    if (series.form == trace && set.by != CurveAxis::step) all.push_back({"", dots, series.stroke, series.points});
    if (named) series.name = tr(small ? line.shortName : line.name);
    if (&line == &set.series.front()) series.id = 0;
    series.now = line.now;
    all.push_back(std::move(series));
  }
  if (small) return all;
  if (!set.series.front().between.empty()) {
    const std::string name = tr("within the epochs");
    all.push_back({set.sampledBetween ? tr("{0}, sampled", name) : name, trace, faint(colors.accent)});
  }
  if (set.spacing > 1) {
    const std::string spacing = grouped(set.spacing);
    all.push_back({set.by == CurveAxis::epoch ? tr("counted after 1 epoch in {0}", spacing)
                                              : tr("counted after 1 update in {0}", spacing),
                   dots,
                   {colors.muted}});
  }
  return all;
}

}  // namespace

std::string titleOf(const CurveSet& set, const Session& session) {
  return withWhose(set.perEpoch ? tr(set.measure) : tr("{0} by {1}", set.measure, nameOfAxis(set.by)), session);
}

std::string nameOfAxis(CurveAxis by) {
  constexpr std::array names{Phrase("step"), Phrase("axis", "update"), Phrase("axis", "epoch")};
  return tr(names.at(static_cast<std::size_t>(by)));
}

std::string valueText(const CurveSet& set, double value) { return valueOn({.unit = set.percent ? "%" : ""}, value); }

Chart chartOf(const CurveSet& set, const Session& session, const Palette& colors, bool small) {
  std::string measure = tr(set.formula.empty() ? set.measure : msg("{0}: {1}", set.measure, set.formula));
  if (set.logarithmic) measure = tr("{0}, on a log scale", measure);
  return {.x = {.name = small ? "" : nameOfAxis(set.by), .whole = set.end >= 1},
          .y = {.name = small ? "" : withWhose(measure, session),
                .whole = set.whole || set.logarithmic,
                .unit = set.percent ? "%" : "",
                .logarithmic = set.logarithmic},
          .series = seriesOf(set, colors, small),
          .across = {{0, set.end}},
          .base = set.best,
          .settled = set.series.front().points.size() > 100 ? set.end / 25 : 0,
          .now = set.now,
          .rangeName = tr("lowest to highest"),
          .small = small,
          .picks = Chart::Picks::place};
}

}  // namespace perceptron::web
