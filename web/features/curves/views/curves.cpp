#include "web/features/curves/views/curves.hpp"

#include "web/features/curves/gradient.hpp"
#include "web/features/curves/views/figure.hpp"
#include "web/figures/names.hpp"
#include "web/figures/weight_bars.hpp"
#include "web/ui/overlays.hpp"
#include "web/ui/table.hpp"

namespace perceptron::web::views {

namespace {

constexpr std::array measureNames{Phrase("Errors"), Phrase("Accuracy"), Phrase("Updates"), Phrase("Loss"),
                                  Phrase("‖w‖")};

struct CurvesState : Feature {
  /// Across the chart that is pointed at.
  std::optional<float> pointer;
  std::uint64_t probedRun = 0;
  std::optional<GradientProbe> probe;
};

Chart chosenChart(const App& app) {
  return chartOf(*app.session(), *curveMeasure.in(app.display()), *curveAxis.in(app.display()));
}

std::string valuesAt(const Chart& chart, const CurvePoint& place) {
  std::string words;
  for (const CurveLine& series : chart.series) {
    if (const CurvePoint* point = pointBeside(series, place))
      words += "\n" + tr("{0}: {1}", series.name, valueText(chart, point->y));
  }
  return words;
}

std::string valuesNow(const Chart& chart) {
  std::string words;
  for (const CurveLine& series : chart.series) {
    if (series.now) words += (words.empty() ? "" : "; ") + tr("{0}: {1}", series.name, valueText(chart, *series.now));
  }
  return words;
}

/// Of the perceptron's own loss.
std::string gradientAt(CurvesState& state, const Session& session, std::uint64_t step) {
  if (!session.now().linear() || session.problem().rule().squaredLoss || session.problem().joint()) return {};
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
void chartWithPointer(Page& page, Rect area, const Chart& chart, bool small) {
  const Session& session = *page.app().session();
  CurvesState& state = page.feature<CurvesState>();
  const Frame frame = drawChart(ui::screen(), area, chart, session, small);
  const std::string values = session.playback().moving() ? "" : valuesNow(chart);
  const std::string title = titleOf(chart, session);
  const ui::Element twin =
      ui::pad("chart", frame.area, values.empty() ? title : tr("{0}. Latest values: {1}.", title, values));
  twin.set("data-pointer", "across");
  if (chart.series.empty() || chart.series.front().points.empty()) return;
  const auto nearest = [&](float x) {
    const std::vector<CurvePoint>& points = chart.series.front().points;
    return *std::ranges::min_element(points, {}, [&, across = frame.spotOf({x, 0}).x](const CurvePoint& point) {
      return std::abs(point.x - across);
    });
  };
  for (const ui::Event& event : twin.events()) {
    if (event.type == ui::EventType::move || event.type == ui::EventType::down) state.pointer = event.at.x;
    if (event.type == ui::EventType::leave) state.pointer.reset();
    if (event.type == ui::EventType::up && event.text == "mouse") page.send(command::Seek{nearest(event.at.x).step});
  }
  if (!state.pointer || !twin.hovered() || !ui::painting()) return;
  const CurvePoint point = nearest(*state.pointer);
  const Rect line{frame.pointOf({point.x, 0}).x - 0.5F, frame.area.y, 1, frame.area.height};
  ui::screen().fill(line, ui::colors().ink);
  const bool ofLoss = *curveMeasure.in(page.app().display()) == CurveMeasure::loss;
  ui::tooltip(line, tr("{0}: {1}", nameOfAxis(chart.by), shown(point.x)) + valuesAt(chart, point) +
                        (ofLoss ? gradientAt(state, session, point.step) : ""));
}

void numbers(const App& app, ui::Flow& flow) {
  const Chart chart = chosenChart(app);
  if (chart.series.empty()) return;
  const std::vector<CurvePoint>& points = chart.series.front().points;
  ui::Table table{titleOf(chart, *app.session()), {{nameOfAxis(chart.by)}}, points.size()};
  for (const CurveLine& series : chart.series)
    table.columns.push_back({tr(series.shortName), std::max(90.F, textWidth(tr(series.shortName)) + 28)});
  table.cell = [&](std::size_t row, std::size_t column) -> std::string {
    if (column == 0) return shown(points[row].x);
    const CurvePoint* point = pointBeside(chart.series[column - 1], points[row]);
    return point == nullptr ? "" : valueText(chart, point->y);
  };
  ui::table("numbers", flow.take(std::min(ui::tableHeight(points.size()), ui::environment().page.height * 0.65F)),
            table);
}

Drawing drawingOf(const App& app, CurveMeasure measure) {
  return {{Drawing::usualWidth, 440}, [&app, measure](Surface& surface, Rect area) {
            drawChart(surface, area, chartOf(*app.session(), measure, *curveAxis.in(app.display())), *app.session(),
                      false);
          }};
}

template <CurveMeasure Which>
constexpr Picture pictureOf(const char* name) {
  return {name, measureNames[static_cast<std::size_t>(Which)], [](const App& app) { return drawingOf(app, Which); }};
}

}  // namespace

void curvesCard(Page& page, Rect area, bool opensView) {
  const Chart chart = chosenChart(page.app());
  Rect title = area.cutTop(28);
  const Rect corner =
      Rect(title.cutRight(24, 4)).centred(ui::environment().touch ? 44 : 30, ui::environment().touch ? 44 : 30);
  ui::text(title, titleOf(chart, *page.app().session()), {ui::colors().muted});
  chartWithPointer(page, area, chart, true);
  if (page.app().display().view != curves.name && opensView &&
      ui::button("open", corner, {tr("Open the curves"), ui::Icon::fit, ui::Emphasis::quiet, true}))
    page.show([](Display& display) { display.view = curves.name; });
}

void showCurves(Page& page, Rect area) {
  const Display& display = page.app().display();
  const Chart chart = chosenChart(page.app());
  Rect bar = area.cutTop(ui::controlHeight(), 8);
  const ui::Button asNumbers{
      .name = tr("Numbers"), .expanded = ui::isOpen("curves"), .spoken = tr("Numbers of the curves")};
  const Rect numbersArea = bar.cutRight(ui::widthOf(asNumbers), 6);
  const Rect axisArea = bar.cutRight(116, 6);

  ui::Choices measures{tr("Measure"), {}, static_cast<std::size_t>(*curveMeasure.in(display))};
  for (const Phrase& name : measureNames) measures.options.push_back(tr(name));
  const auto measure = bar.width >= 410 ? ui::segments("measure", bar.cutLeft(460), measures)
                                        : ui::select("measures", bar.cutLeft(200), measures);
  if (measure) page.show([measure](Display& next) { curveMeasure.set(next, static_cast<CurveMeasure>(*measure)); });
  const ui::Choices axes{
      tr("Across"), {tr("By step"), tr("By update"), tr("By epoch")}, static_cast<std::size_t>(chart.by)};
  if (*curveMeasure.in(display) != CurveMeasure::updates) {
    if (const auto axis = ui::select("by", axisArea, axes))
      page.show([axis](Display& next) { curveAxis.set(next, static_cast<CurveAxis>(*axis)); });
  }
  if (ui::button("numbers", numbersArea, asNumbers)) ui::open("curves");
  ui::dialog("curves", {titleOf(chart, *page.app().session()), 620},
             [&page](ui::Flow& flow) { numbers(page.app(), flow); });
  area.cutBottom(4);
  chartWithPointer(page, area, chart, false);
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
