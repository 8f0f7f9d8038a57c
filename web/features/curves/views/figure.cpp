#include "web/features/curves/views/figure.hpp"

#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

Stroke strokeOf(const Chart& chart, const CurveLine& series, const Palette& colors) {
  if (series.whose == CurveLine::Whose::test) return {colors.ofClass(1), 2};
  if (series.whose == CurveLine::Whose::answer) return {colors.ink, 2};
  return {colors.accent, chart.series.size() > 1 ? 1.4F : 1.8F};
}

std::string withWhose(const std::string& words, const Session& session) {
  const Problem& problem = session.problem();
  if (problem.modelCount() == 1) return words;
  return words + " · " +
         (session.model() && !problem.joint() ? nameOfModel(problem, *session.model()) : tr("all classes"));
}

Point plottedAt(const Chart& chart, const Frame& frame, double x, double value) {
  const Window& window = frame.window;
  return frame.pointOf(
      {x, std::clamp(chart.heightOf(value), window.bottom - window.height(), window.top + window.height())});
}

/// Whether its ups and downs are so close together that they would run into a block.
bool noisy(const Chart& chart, std::span<const CurvePoint> points, Rect area) {
  double travel = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const double rise = chart.heightOf(points[i].y) - chart.heightOf(points[i - 1].y);
    travel += std::min(1.0, std::abs(rise) / chart.window.height());
  }
  return static_cast<float>(points.size()) > area.width / 3 && travel * area.height > 4 * area.width;
}

/// Segment by segment, since joints that double back would spike.
void drawPolyline(Surface& surface, std::span<const Point> points, Stroke stroke) {
  const float half = stroke.width / 2;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point from = points[i - 1];
    const Point along = points[i] - from;
    if (along.x != 0 && along.y != 0) {
      surface.line(from, points[i], stroke);
    } else if (along != Point{}) {
      surface.fill({from.x - half, std::min(from.y, points[i].y) - half, along.x + stroke.width,
                    std::abs(along.y) + stroke.width},
                   stroke.color);
    }
  }
}

constexpr float bandOpacity = 0.2F;

/// Its edges are the lowest and the highest that were counted.
void drawBand(Surface& surface, const Frame& frame, const Chart& chart, std::span<const CurvePoint> points,
              Stroke stroke) {
  std::vector<Point> highs;
  std::vector<Point> lows;
  for (const BandPart& part : bandOf(points, frame.window.width() * 5 / frame.area.width)) {
    const Point from = plottedAt(chart, frame, part.left, part.highest);
    const Point to = plottedAt(chart, frame, part.right, part.lowest);
    surface.fill({from.x, from.y, to.x - from.x, to.y - from.y}, stroke.color.faded(bandOpacity));
    highs.insert(highs.end(), {from, {to.x, from.y}});
    lows.insert(lows.end(), {{from.x, to.y}, to});
  }
  drawPolyline(surface, highs, {stroke.color, 1});
  drawPolyline(surface, lows, {stroke.color, 1});
}

/// Stairs where a value is known to hold. Where counts were skipped, the line only leads from one dot to the next.
void drawCurve(Surface& surface, const Frame& frame, const Chart& chart, const CurveLine& series, Stroke stroke) {
  std::vector<Point> points;
  for (const CurvePoint& point : series.points) {
    const Point at = plottedAt(chart, frame, point.x, point.y);
    if (series.holds && !points.empty()) points.push_back({at.x, points.back().y});
    points.push_back(at);
  }
  const bool skips = chart.spacing > 1;
  drawPolyline(surface, points, skips ? Stroke{surface.palette().paper.towards(stroke.color, 0.45F), 1} : stroke);
  if (!skips && (chart.by == CurveAxis::step || static_cast<float>(points.size()) > frame.area.width / 12)) return;
  for (const Point at : points) surface.disc(at, skips ? stroke.width : 3.2F, stroke.color);
}

void drawBetween(Surface& surface, const Frame& frame, const Chart& chart, const CurveLine& series, Color color) {
  const Stroke faint{surface.palette().paper.towards(color, 0.4F), 1};
  if (noisy(chart, series.between, frame.area)) {
    drawBand(surface, frame, chart, series.between, faint);
    return;
  }
  std::vector<Point> points;
  for (const CurvePoint& point : series.between) points.push_back(plottedAt(chart, frame, point.x, point.y));
  drawPolyline(surface, points, faint);
}

/// A dot for each series. A value that is off the scale stands at its edge, in figures.
void drawNow(Surface& surface, const Frame& frame, const Chart& chart) {
  float indent = 8;
  for (const CurveLine& series : chart.series) {
    if (!series.now) continue;
    const Color color = strokeOf(chart, series, surface.palette()).color;
    const Point place = plottedAt(chart, frame, chart.now, *series.now);
    const Point at{place.x, std::clamp(place.y, frame.area.y, frame.area.bottom())};
    if (std::abs(at.y - place.y) <= 1) {
      surface.disc(at, 5.5F, surface.palette().paper);
      surface.disc(at, 4, color);
      continue;
    }
    const bool above = place.y < at.y;
    const std::string words = (above ? "↑ " : "↓ ") + valueText(chart, *series.now);
    surface.text({at.x + indent, at.y + (above ? 9.F : -9.F)}, words, {color});
    indent += textWidth(words) + 8;
  }
}

std::vector<LegendEntry> chartLegend(const Chart& chart, const Palette& colors, Rect area, bool small) {
  std::vector<LegendEntry> legend;
  const bool named = !chart.perEpoch && (!small || chart.series.size() > 1);
  bool banded = false;
  for (const CurveLine& series : chart.series) {
    banded = banded || noisy(chart, series.points, area);
    if (named) legend.push_back(lineEntry(tr(small ? series.shortName : series.name), strokeOf(chart, series, colors)));
  }
  if (small) return legend;
  if (!chart.series.front().between.empty()) {
    std::string name = tr("within the epochs");
    if (chart.sampledBetween) name = tr("{0}, sampled", name);
    legend.push_back(lineEntry(std::move(name), {colors.paper.towards(colors.accent, 0.4F), 1}));
  }
  if (banded) {
    legend.push_back({tr("lowest to highest"), [](Surface& surface, Point at) {
                        surface.fill({at.x - 9, at.y - 6, 18, 12}, surface.palette().accent.faded(bandOpacity));
                      }});
  }
  if (chart.spacing > 1) {
    const std::string spacing = grouped(chart.spacing);
    legend.push_back({chart.by == CurveAxis::epoch ? tr("counted after 1 epoch in {0}", spacing)
                                                   : tr("counted after 1 update in {0}", spacing),
                      [](Surface& surface, Point at) { surface.disc(at, 2, surface.palette().muted); }});
  }
  return legend;
}

}  // namespace

std::string titleOf(const Chart& chart, const Session& session) {
  return withWhose(chart.perEpoch ? tr(chart.measure) : tr("{0} by {1}", chart.measure, nameOfAxis(chart.by)), session);
}

std::string nameOfAxis(CurveAxis by) {
  constexpr std::array names{Phrase("step"), Phrase("axis", "update"), Phrase("axis", "epoch")};
  return tr(names.at(static_cast<std::size_t>(by)));
}

std::string valueText(const Chart& chart, double value) { return chart.percent ? shown(value, 3) + "%" : shown(value); }

Frame drawChart(Surface& surface, Rect area, const Chart& chart, const Session& session, bool small) {
  const Palette& colors = surface.palette();
  if (chart.series.empty()) {
    surface.label(area, tr("This kernel has no weights w."), {colors.muted, Align::centre});
    return {area, {}};
  }
  const Rect rough = area.inset(24, small ? 24 : 50);
  const std::vector<LegendEntry> legend = chartLegend(chart, colors, rough, small);
  const float keyHeight = legendHeight(legend, area.width);
  drawLegend(surface, small ? area.cutTop(keyHeight) : area.cutBottom(keyHeight, 2), legend);

  const std::string measure = tr(chart.formula.empty() ? chart.measure : msg("{0}: {1}", chart.measure, chart.formula));
  const Axis x{.name = small ? "" : nameOfAxis(chart.by), .whole = chart.window.right >= 1};
  const Axis y{
      .name = small ? "" : withWhose(measure, session), .whole = chart.whole, .unit = chart.percent ? "%" : ""};
  const Frame frame{insideAxes(area, chart.window, x, y), chart.window};
  drawAxes(surface, area, frame, x, y);

  const float now = frame.pointOf({chart.now, 0}).x;
  Rect ahead = frame.area.inset(-4, -3);
  const Rect behind = ahead.cutLeft(now - ahead.x + (session.now().finished() ? 4 : 1));
  const auto drawEach = [&](const auto& draw) {
    for (const auto& [part, strength] : {std::pair{ahead, 0.28F}, std::pair{behind, 1.F}}) {
      if (part.width <= 0) continue;
      surface.clip(part);
      for (const CurveLine& series : chart.series) {
        const Stroke stroke = strokeOf(chart, series, colors);
        draw(series, Stroke{colors.paper.towards(stroke.color, strength), stroke.width});
      }
      surface.unclip();
    }
  };
  drawEach([&](const CurveLine& series, Stroke stroke) { drawBetween(surface, frame, chart, series, stroke.color); });
  drawEach([&](const CurveLine& series, Stroke stroke) {
    noisy(chart, series.points, rough) ? drawBand(surface, frame, chart, series.points, stroke)
                                       : drawCurve(surface, frame, chart, series, stroke);
  });
  if (!session.now().finished()) surface.fill({now - 0.5F, frame.area.y, 1, frame.area.height}, colors.edge);
  drawNow(surface, frame, chart);
  return frame;
}

}  // namespace perceptron::web
