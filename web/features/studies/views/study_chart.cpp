#include "web/features/studies/views/study_chart.hpp"

#include "web/features/studies/study_text.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::studies {

namespace {

using Form = ChartSeries::Form;

Axis measureAxis(const Shown& shown, std::string name) {
  return {.name = std::move(name),
          .whole = shown.measure() == Measure::updates,
          .unit = isRate(shown.measure()) ? "%" : "",
          .signedValues = shown.measure() == Measure::bias};
}

std::array<double, 2> histogramEnds(const Shown& shown) {
  const Histogram& histogram = shown.digest.histogram;
  if (histogram.bars() == 0) return {0, 100};
  if (isVerdict(shown.measure())) return {-150, 250};
  // A few bars keep to the middle, and to a bar's shape.
  const auto bars = static_cast<double>(histogram.bars());
  const double columns = std::max(bars + 1, 9.0);
  const double width = histogram.width / histogram.rows;
  double left = histogram.edgeOf(0) - ((columns - bars) / 2 * width);
  if (histogram.first >= 0) left = std::max(left, histogram.whole ? -0.7 / histogram.rows : 0);
  // A tail has no end, so the axis stops short of numbering one.
  const double right = histogram.tail ? histogram.edgeOf(histogram.bars()) - (width / 100) : left + (columns * width);
  return {left * shown.factor(), right * shown.factor()};
}

std::vector<ChartPoint> barsOf(const Shown& shown, std::size_t learner) {
  const Histogram& histogram = shown.digest.histogram;
  std::vector<ChartPoint> bars;
  for (std::size_t bar = 0; bar < histogram.bars(); ++bar) {
    const auto count = static_cast<double>(histogram.counts[learner][bar]);
    if (count == 0) continue;
    const double left = histogram.edgeOf(bar) * shown.factor();
    const double right = histogram.edgeOf(bar + 1) * shown.factor();
    const bool tail = histogram.tail && bar + 1 == histogram.bars();
    bars.push_back({(left + right) / 2, count, left, right, bar, tail,
                    tail || isVerdict(shown.measure()) ? tr(barText(histogram, bar, shown.measure())) : ""});
  }
  return bars;
}

Chart histogramChart(const Shown& shown, const Palette& colors) {
  const bool alone = shown.names.size() == 1;
  Chart chart{.x = measureAxis(shown, tr(labelOf(shown.measure()))),
              .y = {.name = alone ? tr("runs") : "", .whole = true},
              .titles = {},
              .across = histogramEnds(shown),
              .picks = Chart::Picks::bar};
  chart.x.hidden = isVerdict(shown.measure());
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    chart.titles.push_back(headline(shown, learner));
    chart.series.push_back({.form = Form::bars,
                            .stroke = {alone ? colors.accent : colors.ofClass(learner)},
                            .points = barsOf(shown, learner),
                            .id = learner,
                            .panel = learner});
    if (isVerdict(shown.measure())) continue;
    const auto addUpright = [&](const std::string& name, float dash, std::optional<double> value, double error) {
      ChartSeries& line =
          chart.series.emplace_back(learner == 0 ? name : "", Form::upright, Stroke{colors.ink, 1.6F, dash});
      line.panel = learner;
      const double unit = shown.factor();
      if (value) line.points.push_back({*value * unit, 0, (*value - error) * unit, (*value + error) * unit});
    };
    const Summary& summary = shown.digest.of({.learner = learner});
    addUpright(tr("mean ± standard error"), 5, summary.mean, summary.standardError.value_or(0));
    addUpright(tr("median"), 0, summary.median(), 0);
  }
  return chart;
}

/// Where one of a sweep's values lies across.
double placeOfValue(const StudyPlan& plan, std::size_t value) {
  const auto number = plan.values[value].get<double>();
  return plan.vary == Vary::rounds ? 100 - (100 * number) : number;
}

std::vector<ChartPoint> sweptPoints(const Shown& shown, std::size_t learner) {
  const StudyPlan& plan = shown.record.plan();
  const bool numbered = shown.names.size() <= 2 && plan.valueCount() <= 12;
  std::vector<ChartPoint> points;
  for (std::size_t value = 0; value < plan.valueCount(); ++value) {
    const Summary& summary = shown.digest.of({value, learner});
    const double height = heightOf(shown, {value, learner});
    if (!std::isfinite(height)) continue;
    const double error = summary.standardError.value_or(0);
    const auto [low, middle, high] =
        shown.plot == StudyPlot::median ? *summary.quartiles : std::array{height - error, height, height + error};
    points.push_back({placeOfValue(plan, value), middle * shown.factor(), low * shown.factor(), high * shown.factor(),
                      value, shown.record.runsDone({value, learner}) < plan.runs,
                      numbered ? valueText(height, shown.measure()) : ""});
  }
  return points;
}

/// Says in the legend where one learner's curve hides another's.
void nameCurves(const Shown& shown, std::span<ChartSeries> lines, double height) {
  std::vector curves(lines.size(), std::vector(shown.record.plan().valueCount(), gap));
  for (std::size_t learner = 0; learner < lines.size(); ++learner) {
    for (const ChartPoint& point : lines[learner].points) curves[learner][point.id] = point.partial ? gap : point.y;
    const auto other = coincidesWith(curves, learner, height);
    lines[learner].name =
        other ? tr("{0} coincides with {1}", shown.names[learner], shown.names[*other]) : shown.names[learner];
  }
}

Chart sweepChart(const Shown& shown, const Palette& colors) {
  const StudyTask& task = shown.record.task();
  const std::size_t values = task.plan.valueCount();
  const bool rounds = task.plan.vary == Vary::rounds;
  const bool median = shown.plot == StudyPlot::median;
  const double first = placeOfValue(task.plan, 0);
  const double last = placeOfValue(task.plan, values - 1);
  // An even axis would heap most of such values at its start.
  const bool logarithmic =
      !rounds && first > 0 && last >= 100 * first && placeOfValue(task.plan, (values - 1) / 2) <= last / 8;
  Chart chart{.x = {.name = logarithmic ? tr("{0}, on a log scale", sweptName(shown)) : sweptName(shown),
                    .whole = logarithmic || sweptOption(task.plan.swept, *task.data).kind == SettingKind::whole,
                    .unit = rounds ? "%" : "",
                    .logarithmic = logarithmic},
              .y = measureAxis(shown, median ? tr("{0}: median and middle half", labelOf(shown.measure()))
                                             : tr("{0}: mean ± standard error", labelOf(shown.measure())))};
  // Unseen, it gives the axes their reach before the results are in.
  const double top = shown.measure() == Measure::separable ? 100 : 0;
  chart.series.push_back({"", Form::errorBars, {}, {{rounds ? 0 : first, top}, {rounds ? 100 : last, top}}});
  if (rounds) chart.across = {0, 104};

  std::vector<ChartSeries> lines;
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    ChartSeries& line = lines.emplace_back(learnerLine(colors, learner));
    line.points = sweptPoints(shown, learner);
    ChartSeries& spread =
        chart.series.emplace_back("", median ? Form::band : Form::errorBars, line.stroke, line.points);
    for (ChartPoint& point : spread.points) point.label.clear();
  }
  if (lines.size() > 1 || rounds) nameCurves(shown, lines, windowOf(chart).height());
  ChartSeries cover{tr("Cover's formula, C(N, d) / 2ᴺ"), Form::line, {colors.ink.faded(0.8F), 1.6F, 4}};
  for (std::size_t value = 0; value < values && shown.measure() == Measure::separable && !median; ++value) {
    if (const auto share = coverShare(task, value))
      cover.points.push_back({placeOfValue(task.plan, value), 100 * *share});
  }
  if (!cover.points.empty()) {
    lines.front().name = tr("these runs");
    lines.push_back(std::move(cover));
  }
  chart.series.append_range(lines);
  return chart;
}

/// The first runs of each learner. More would only darken the picture, and slow each frame.
std::vector<ChartSeries> runPaths(const Shown& shown, const Palette& colors) {
  constexpr std::size_t mostPoints = 30'000;
  std::vector<ChartSeries> paths;
  std::size_t points = 0;
  for (const Outcome& outcome : shown.record.outcomes()) {
    const StudyPlan::Job job = shown.record.plan().job(paths.size());
    if (job.learner == 0 && points > mostPoints) break;
    ChartSeries& path = paths.emplace_back(ChartSeries{.stroke = {}, .id = job.learner});
    for (const auto [updates, value] : samplesOf(outcome, shown.measure())) {
      if (std::abs(value) < 1e300) path.points.push_back({.x = updates, .y = value * shown.factor(), .id = job.run});
    }
    points += path.points.size();
  }
  const float opacity = std::clamp(1.5F / std::sqrt(static_cast<float>(paths.size() + 1)), 0.1F, 0.5F);
  for (ChartSeries& path : paths) path.stroke.color = colors.ofClass(*path.id).faded(opacity);
  return paths;
}

Chart pathsChart(const Shown& shown, const Palette& colors) {
  const std::size_t learners = shown.names.size();
  Chart chart{.x = {.name = tr(labelOf(Measure::updates)), .whole = true},
              .y = measureAxis(shown, tr(labelOf(shown.measure()))),
              .series = runPaths(shown, colors),
              .titles = {learners == 1 ? headline(shown, 0) : ""},
              .picks = Chart::Picks::line};
  const std::size_t drawn = chart.series.size();
  double end = 0;
  for (std::size_t learner = 0; learner < learners; ++learner) {
    const std::vector<double> lengths = shown.record.sorted({.learner = learner}, Measure::updates);
    if (lengths.empty()) continue;
    end = std::max(end, endOfBulk(lengths));
    ChartSeries mean{learners == 1 ? "" : tr("At the end, {0}", headline(shown, learner)), Form::line,
                     learnerLine(colors, learner).stroke};
    mean.stroke = {learners == 1 ? colors.ink : mean.stroke.color, 2.5F, mean.stroke.dash};
    for (const auto [updates, value] : shown.digest.meanPaths[learner]) {
      // Once most runs have ended, it would stray from all those that are still to be seen.
      if (!std::isfinite(value) || updates > quantile(lengths, 0.5)) break;
      mean.points.push_back({updates, value * shown.factor()});
    }
    chart.series.push_back({"", Form::line, {colors.paper.faded(0.8F), 5}, mean.points});
    chart.series.push_back(std::move(mean));
  }
  chart.across = {0, end > 0 ? end * 1.02 : 100};
  // A run starts with nearly every row wrong.
  if (isRate(shown.measure())) chart.settled = end / 100;

  std::string thin =
      drawn == shown.record.done() ? tr("each run") : tr("the first {0} runs", grouped(drawn / learners));
  if (std::ranges::any_of(shown.record.outcomes(), [](const Outcome& run) { return run.spacing > 1; }))
    thin = tr("{0}, sampled", thin);
  chart.series.push_back({thin, Form::line, {learners == 1 ? colors.ofClass(0) : colors.muted}});
  chart.series.push_back({tr("mean"), Form::line, {colors.ink, 2.5F}});
  return chart;
}

}  // namespace

double Shown::factor() const { return isRate(measure()) ? 100 : 1; }

Chart chartOf(const Shown& shown, const Palette& colors) {
  if (shown.plot == StudyPlot::histogram) return histogramChart(shown, colors);
  return shown.plot == StudyPlot::paths ? pathsChart(shown, colors) : sweepChart(shown, colors);
}

std::string headline(const Shown& shown, std::size_t learner) {
  const Summary& summary = shown.digest.of({.learner = learner});
  std::string name =
      shown.plot == StudyPlot::paths ? tr("{0} at the end", labelOf(shown.measure())) : tr(labelOf(shown.measure()));
  if (shown.names.size() > 1) name = shown.names[learner];
  if (summary.count == 0) return name;
  return tr("{0}: {1}, over {2} {2:run|runs}", name, summaryText(summary, shown.measure()), grouped(summary.count));
}

std::string pickWords(const Shown& shown, std::size_t learner, std::size_t id) {
  const std::string& name = shown.names[learner];
  if (shown.plot == StudyPlot::paths) return tr("Run {0} of {1}. Click to open it.", grouped(id + 1), name);
  if (shown.plot == StudyPlot::histogram) {
    const Histogram& histogram = shown.digest.histogram;
    const std::string words = tr("{0} {1}: {2} {2:run|runs}. Open one", labelOf(shown.measure()),
                                 barText(histogram, id, shown.measure()), grouped(histogram.counts[learner][id]));
    return shown.names.size() > 1 ? name + " · " + words : words;
  }
  std::string words = tr("{0}: {1}", sweptName(shown), sweptText(shown, id));
  for (std::size_t each = 0; each < shown.names.size(); ++each)
    words += "\n" + tr("{0}: {1}", shown.names[each], summaryText(shown.digest.of({id, each}), shown.measure()));
  return words + "\n" + tr("Click to open a run of {0}.", name);
}

std::string sweptName(const Shown& shown) {
  const StudyTask& task = shown.record.task();
  return task.plan.vary == Vary::rounds ? tr("Share of the rows trained on")
                                        : tr(sweptOption(task.plan.swept, *task.data).label);
}

std::string sweptText(const Shown& shown, std::size_t value) {
  const double place = placeOfValue(shown.record.plan(), value);
  return shown.record.plan().vary == Vary::rounds ? perceptron::shown(place, 10) + "%" : perceptron::shown(place, 12);
}

double heightOf(const Shown& shown, Series series) {
  const Summary& summary = shown.digest.of(series);
  return (shown.plot == StudyPlot::median ? summary.median() : summary.mean).value_or(gap);
}

ChartSeries learnerLine(const Palette& colors, std::size_t learner) {
  // Three dashes, against seven marks and ten colours.
  constexpr std::array dashes{0.F, 7.F, 3.F};
  return {.stroke = {colors.ofClass(learner), 2, dashes[learner % dashes.size()]}, .mark = learner, .id = learner};
}

}  // namespace perceptron::web::studies
