#include "web/features/curves/views/curves.hpp"

#include "web/features/curves/gradient.hpp"
#include "web/features/curves/views/figure.hpp"
#include "web/figures/names.hpp"
#include "web/figures/weight_bars.hpp"
#include "web/ui/chart_view.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::array measureNames{Phrase("Errors"), Phrase("Accuracy"), Phrase("Updates"), Phrase("Loss"),
                                  Phrase("‖w‖")};
constexpr Phrase noWeights("This kernel has no weights w.");

struct CurvesState : Feature {
  std::uint64_t probedRun = 0;
  std::optional<GradientProbe> probe;
};

CurveSet chosenCurves(const App& app) {
  return curveSetOf(*app.session(), *curveMeasure.in(app.display()), *curveAxis.in(app.display()));
}

std::string valuesAt(const CurveSet& set, const CurvePoint& place) {
  std::string words;
  for (const CurveLine& series : set.series) {
    if (const CurvePoint* point = pointBeside(series, place))
      words += "\n" + tr("{0}: {1}", series.name, valueText(set, point->y));
  }
  return words;
}

std::string valuesNow(const CurveSet& set) {
  std::string words;
  for (const CurveLine& series : set.series) {
    if (series.now) words += (words.empty() ? "" : "; ") + tr("{0}: {1}", series.name, valueText(set, *series.now));
  }
  return words;
}

/// Of the perceptron's own loss.
std::string gradientAt(CurvesState& state, const Session& session, std::uint64_t step) {
  if (!session.now().form(Weights::current).flat || session.problem().rule().squaredLoss || session.problem().joint())
    return {};
  const std::size_t model = session.model().value_or(0);
  if (!state.probe || state.probedRun != session.serial() || !state.probe->isOf(model, step)) {
    state.probe.emplace(session.timeline(), model, step);
    state.probedRun = session.serial();
  }
  if (!state.probe->work(Deadline::after(2))) {
    ui::animate();
    return "\n…";
  }
  const Plane& gradient = *state.probe->gradient();
  return (session.model() ? "" : "\n" + nameOfModel(session.problem(), model)) +
         "\n∂L/∂w = −Σ y x = " + briefly(session.problem(), gradient.weights) +
         "\n∂L/∂b = −Σ y = " + shown(gradient.bias);
}

/// Pointing reads a value off, and a click goes to its step.
void curvesWithPointer(Page& page, Rect area, const CurveSet& set, bool small) {
  const Session& session = *page.app().session();
  const std::string values = session.playback().moving() ? "" : valuesNow(set);
  const std::string title = titleOf(set, session);
  if (set.series.empty()) {
    ui::picture("chart", area, title);
    ui::text(area, tr(noWeights), {ui::colors().muted, Align::centre});
    return;
  }
  const bool ofLoss = *curveMeasure.in(page.app().display()) == CurveMeasure::loss;
  const auto describe = [&](const ChartPick& pick) {
    const CurvePoint point{pick.point->x, 0, pick.point->id};
    return tr("{0}: {1}", nameOfAxis(set.by), shown(point.x)) + valuesAt(set, point) +
           (ofLoss ? gradientAt(page.feature<CurvesState>(), session, point.step) : "");
  };
  const ChartFigure figure(chartOf(set, session, ui::colors(), small), area);
  const std::string summary = values.empty() ? title : tr("{0}. Latest values: {1}.", title, values);
  if (const auto pick = ui::chartView("chart", figure, summary, describe)) page.send(command::Seek{pick->point->id});
}

void numbers(const App& app, ui::Flow& flow) {
  const CurveSet set = chosenCurves(app);
  if (set.series.empty()) return;
  const std::vector<CurvePoint>& points = set.series.front().points;
  ui::Table table{titleOf(set, *app.session()), {{nameOfAxis(set.by)}}, points.size()};
  for (const CurveLine& series : set.series) table.columns.push_back({tr(series.shortName)});
  table.cell = [&](std::size_t row, std::size_t column) -> std::string {
    if (column == 0) return shown(points[row].x);
    const CurvePoint* point = pointBeside(set.series[column - 1], points[row]);
    return point == nullptr ? "" : valueText(set, point->y);
  };
  ui::table("numbers", flow, table);
}

Drawing drawingOf(const App& app, CurveMeasure measure) {
  return {{Drawing::usualWidth, 440}, [&app, measure](Surface& surface, Rect area) {
            const CurveSet set = curveSetOf(*app.session(), measure, *curveAxis.in(app.display()));
            if (set.series.empty()) {
              surface.label(area, tr(noWeights), {surface.palette().muted, Align::centre});
            } else {
              ChartFigure(chartOf(set, *app.session(), surface.palette(), false), area).draw(surface);
            }
          }};
}

template <CurveMeasure Which>
constexpr Picture pictureOf(const char* name) {
  return {name, measureNames[static_cast<std::size_t>(Which)], [](const App& app) { return drawingOf(app, Which); }};
}

}  // namespace

void curvesCard(Page& page, Rect area, bool opensView) {
  const CurveSet set = chosenCurves(page.app());
  Rect title = area.cutTop(28);
  const Rect corner =
      Rect(title.cutRight(24, 4)).centred(ui::environment().touch ? 44 : 30, ui::environment().touch ? 44 : 30);
  ui::text(title, titleOf(set, *page.app().session()), {ui::colors().muted});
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
  items[1] = std::move(items[1]).onlyIf(!set.perEpoch);
  ui::topRow(area, items);
  ui::dialog("curves", {titleOf(set, *page.app().session()), 620},
             [&page](ui::Flow& flow) { numbers(page.app(), flow); });
  area.cutBottom(4);
  curvesWithPointer(page, area, set, false);
}

std::vector<Picture> curvePictures(const App& app) {
  using enum CurveMeasure;
  std::vector all{pictureOf<errors>("errors"), pictureOf<accuracy>("accuracy"), pictureOf<updates>("updates"),
                  pictureOf<loss>("loss"), pictureOf<norm>("norm")};
  // The one on screen comes first.
  std::swap(all.front(), all[static_cast<std::size_t>(*curveMeasure.in(app.display()))]);
  return all;
}

}  // namespace perceptron::web::views
