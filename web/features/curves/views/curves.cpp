#include "web/features/curves/views/curves.hpp"

#include "web/features/curves/curve_set.hpp"
#include "web/figures/names.hpp"
#include "web/shared/remembered.hpp"
#include "web/ui/chart_view.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::array measureNames{Phrase("Errors"), Phrase("Accuracy"), Phrase("Updates"), Phrase("Loss"),
                                  Phrase("‖w‖")};
constexpr Phrase noWeights("This kernel has no weights w.");

CurveSet curvesOf(const App& app, CurveMeasure measure, const Palette& colors) {
  return curveSetOf(*app.session(), measure, *curveAxis.in(app.display()), colors, ui::environment().language);
}

CurveSet chosenCurves(const App& app) { return curvesOf(app, *curveMeasure.in(app.display()), ui::colors()); }

/// A small one leaves its axes' names to its title.
Chart curvesChart(const CurveSet& set, const Palette& colors, bool small) {
  using enum ChartSeries::Form;
  Chart chart = set.chart;
  const std::vector<ChartSeries> notes = std::exchange(chart.series, {});
  for (const CurveLine& line : set.series)
    chart.series.push_back({"", trace, {colors.paper.towards(line.stroke.color, 0.4F)}, line.between});
  for (const CurveLine& line : set.series) {
    if (line.form == trace && set.by != CurveAxis::step) chart.series.push_back({"", dots, line.stroke, line.points});
    ChartSeries& drawn = chart.series.emplace_back(static_cast<const ChartSeries&>(line));
    if (small) drawn.name = set.series.size() > 1 ? line.shortName : "";
    if (&line == &set.series.front()) drawn.id = 0;
  }
  if (!small) chart.series.append_range(notes);
  if (small) chart.x.name = chart.y.name = "";
  chart.rangeName = tr("lowest to highest");
  chart.small = small;
  chart.picks = Chart::Picks::place;
  return chart;
}

std::string valueBeside(const CurveSet& set, const CurveLine& line, const ChartPoint& place) {
  const ChartPoint* point = pointBeside(line, place);
  return point == nullptr ? "" : valueOn(set.chart.y, point->y);
}

/// Of the perceptron's own loss.
std::string gradientAt(Page& page, std::uint64_t step) {
  const Session& session = *page.app().session();
  if (!session.now().form(Weights::current).flat || session.problem().rule().squaredLoss || session.problem().joint())
    return {};
  const std::size_t model = session.model().value_or(0);
  const std::pair whose(session.serial(), model);
  auto& [replay, evaluator] = remembered(page, whose, [&] { return std::pair(session.timeline(), Evaluator(model)); });
  if (!replay.seek(step, Deadline::after(2)) || !evaluator.follow(replay.now(), Deadline::after(2))) {
    ui::animate();
    return "\n…";
  }
  const Evaluation& evaluation = *evaluator.latest();
  const Plane& gradient = remembered(page, std::pair(whose, step), [&] { return gradientOf(evaluation); });
  return (session.model() ? "" : "\n" + nameOfModel(session.problem(), model)) +
         "\n∂L/∂w = −Σ y x = " + briefly(session.problem(), gradient.weights) +
         "\n∂L/∂b = −Σ y = " + shown(gradient.bias);
}

/// Pointing reads a value off, and a click goes to its step.
void curvesWithPointer(Page& page, Rect area, const CurveSet& set, bool small) {
  const Session& session = *page.app().session();
  if (set.series.empty()) {
    ui::picture("chart", area, set.title);
    ui::text(area, tr(noWeights), {ui::colors().muted, Align::centre});
    return;
  }
  const auto describe = [&](const ChartPick& pick) {
    std::string words = tr("{0}: {1}", set.chart.x.name, shown(pick.point->x));
    for (const CurveLine& line : set.series)
      words += "\n" + tr("{0}: {1}", line.name, valueBeside(set, line, *pick.point));
    const bool ofLoss = *curveMeasure.in(page.app().display()) == CurveMeasure::loss;
    return words + (ofLoss ? gradientAt(page, pick.point->id) : "");
  };
  std::string values;
  for (const CurveLine& line : set.series) {
    if (line.now && !session.playback().moving())
      values += (values.empty() ? "" : "; ") + tr("{0}: {1}", line.name, valueOn(set.chart.y, *line.now));
  }
  const ChartFigure figure(curvesChart(set, ui::colors(), small), area);
  const std::string summary = values.empty() ? set.title : tr("{0}. Latest values: {1}.", set.title, values);
  if (const auto pick = ui::chartView("chart", figure, summary, describe)) page.send(command::Seek{pick->point->id});
}

void numbers(const App& app, ui::Flow& flow) {
  const CurveSet set = chosenCurves(app);
  if (set.series.empty()) return;
  const std::vector<ChartPoint>& points = set.series.front().points;
  ui::Table table{set.title, {{set.chart.x.name}}, points.size()};
  for (const CurveLine& line : set.series) table.columns.push_back({line.shortName});
  table.cell = [&](std::size_t row, std::size_t column) {
    return column == 0 ? shown(points[row].x) : valueBeside(set, set.series[column - 1], points[row]);
  };
  ui::table("numbers", flow, table);
}

Drawing drawingOf(const App& app, CurveMeasure measure) {
  return {{Drawing::usualWidth, 440}, [&app, measure](Surface& surface, Rect area) {
            const CurveSet set = curvesOf(app, measure, surface.palette());
            if (set.series.empty()) {
              surface.label(area, tr(noWeights), {surface.palette().muted, Align::centre});
            } else {
              ChartFigure(curvesChart(set, surface.palette(), false), area).draw(surface);
            }
          }};
}

template <CurveMeasure Which>
constexpr Picture pictureOf() {
  constexpr auto index = static_cast<std::size_t>(Which);
  return {curveNames[index].data(), measureNames[index], [](const App& app) { return drawingOf(app, Which); }};
}

}  // namespace

void curvesCard(Page& page, Rect area, bool opensView) {
  const CurveSet set = chosenCurves(page.app());
  Rect title = area.cutTop(28);
  const float target = ui::environment().touch ? 44 : 30;
  const Rect corner = title.cutRight(24, 4).centred(target, target);
  ui::text(title, set.title, {ui::colors().muted});
  curvesWithPointer(page, area, set, true);
  if (page.app().display().view != curves.name && opensView &&
      ui::button("open", corner, {tr("Open the curves"), ui::Icon::fit, ui::Emphasis::quiet, true}))
    page.show([](Display& display) { display.view = curves.name; });
}

void showCurves(Page& page, Rect area) {
  const Display& display = page.app().display();
  const CurveSet set = chosenCurves(page.app());
  const ui::Button asNumbers{
      .name = tr("Numbers"), .expanded = ui::isOpen("curves"), .spoken = tr("Numbers of the curves")};
  ui::Choices measures{tr("Measure"), {}, static_cast<std::size_t>(*curveMeasure.in(display))};
  for (const Phrase& name : measureNames) measures.options.push_back(tr(name));
  const ui::Choices axes{
      tr("Across"), {tr("By step"), tr("By update"), tr("By epoch")}, static_cast<std::size_t>(set.by)};
  const auto setMeasure = [&page](std::size_t measure) {
    page.show([measure](Display& next) { curveMeasure.set(next, static_cast<CurveMeasure>(measure)); });
  };
  const auto setAxis = [&page](std::size_t axis) {
    page.show([axis](Display& next) { curveAxis.set(next, static_cast<CurveAxis>(axis)); });
  };
  ui::Items items{ui::item::segments("measure", measures, setMeasure),
                  ui::item::select("by", axes, setAxis).stretched(116, 116).atRight(),
                  ui::item::button("numbers", asNumbers, [] { ui::open("curves"); })};
  if (ui::rowWidth(items) > area.width)
    items[0] = ui::item::select("measures", measures, setMeasure).stretched(90, 200);
  items[1] = std::move(items[1]).onlyIf(curveMeasure.in(display) != CurveMeasure::updates);
  ui::topRow(area, items);
  ui::dialog("curves", {set.title, 620}, [&page](ui::Flow& flow) { numbers(page.app(), flow); });
  area.cutBottom(4);
  curvesWithPointer(page, area, set, false);
}

std::vector<Picture> curvePictures(const App& app) {
  using enum CurveMeasure;
  std::vector all{pictureOf<errors>(), pictureOf<accuracy>(), pictureOf<updates>(), pictureOf<loss>(),
                  pictureOf<norm>()};
  // The one on screen comes first.
  std::swap(all.front(), all[static_cast<std::size_t>(*curveMeasure.in(app.display()))]);
  return all;
}

}  // namespace perceptron::web::views
