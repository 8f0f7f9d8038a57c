#include "web/plot/chart.hpp"

namespace perceptron::web {

namespace {

double placeOn(const Axis& axis, double value) {
  return axis.logarithmic ? std::log10(std::max(value, 1e-300)) : value;
}

/// The least and the greatest of some numbers.
struct Extent {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  /// Weights that have blown up must leave it a finite width.
  void add(double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, std::max(value, -1e300));
    high = std::max(high, std::min(value, 1e300));
  }
};

std::array<double, 2> acrossOf(const Chart& chart) {
  if (chart.across) return *chart.across;
  Extent all;
  for (const ChartSeries& series : chart.series) {
    for (const ChartPoint& point : series.points) all.add(placeOn(chart.x, point.x));
  }
  if (all.low > all.high) return {0, 1};
  const double margin = all.high > all.low ? (all.high - all.low) * 0.05 : std::max(std::abs(all.low), 1e-3);
  return {all.low - margin, all.high + margin};
}

/// Of the values from one place across to another.
Extent heightsOf(const Chart& chart, double from, double to) {
  Extent heights;
  const auto add = [&](double value) { heights.add(chart.y.logarithmic ? std::log10(value) : value); };
  add(chart.base);
  for (const ChartSeries& series : chart.series) {
    const bool spreads = series.form == ChartSeries::Form::band || series.form == ChartSeries::Form::errorBars;
    for (const ChartPoint& point : series.points) {
      // Where a series ends always counts.
      if ((point.x < from && &point != &series.points.back()) || placeOn(chart.x, point.x) > to) continue;
      add(point.y);
      if (spreads) add(point.high);
      if (spreads && chart.y.signedValues) add(point.low);
    }
    if (series.now && chart.now >= from) add(*series.now);
  }
  return heights;
}

/// Where a line passes a place across, or else ends.
Spot spotOnLine(const std::vector<ChartPoint>& points, double x) {
  const auto next = std::ranges::lower_bound(points, x, {}, &ChartPoint::x);
  if (next == points.end()) return {points.back().x, points.back().y};
  if (next == points.begin()) return {next->x, next->y};
  const ChartPoint& before = *std::prev(next);
  return {x, std::lerp(before.y, next->y, (x - before.x) / (next->x - before.x))};
}

}  // namespace

Window windowOf(const Chart& chart) {
  const auto [left, right] = acrossOf(chart);
  auto [low, high] = heightsOf(chart, -HUGE_VAL, right);
  if (chart.y.logarithmic) return {left, right, std::floor(low), high + (0.06 * (high - std::floor(low)))};
  const double base = chart.base;
  if (const Extent later = heightsOf(chart, chart.settled, right); later.high > later.low) {
    low = std::max(low, base + (1.5 * (later.low - base)));
    high = std::min(high, base + (1.5 * (later.high - base)));
  }
  if (low == high) return base > 0 ? Window{left, right, base - 10, base} : Window{left, right, 0, 10};
  const double margin = (high - low) * (chart.picks == Chart::Picks::bar ? 0.12 : 0.07);
  if (base > 0) return {left, right, std::max(0.0, low - margin), base};
  return {left, right, low < 0 ? low - margin : 0, high + margin};
}

std::string valueOn(const Axis& axis, double value) { return shown(value, axis.unit.empty() ? 6 : 3) + axis.unit; }

ChartFigure::ChartFigure(Chart chart, Rect area, float leastPanel)
    : chart_(std::move(chart)), area_(area), rough_{area.inset(24, chart_.small ? 24 : 50), windowOf(chart_)} {
  const Window& window = rough_.window;
  for (ChartSeries& series : chart_.series) {
    for (ChartPoint& point : series.points) {
      point.x = placeOn(chart_.x, point.x);
      if (chart_.y.logarithmic) point.y = std::max(placeOn(chart_.y, point.y), window.bottom);
    }
  }
  fillLegend();
  // A legend of one line shares that of the axis's name, where both fit.
  const float legend = legendHeight(legend_, area.width);
  const bool shares =
      !chart_.small && legend < 30 && legendHeight(legend_, area.width - textWidth(chart_.x.name) - 40) == legend;
  const auto titleHeight = [&](const std::string& title) {
    return title.empty() ? 0 : paragraphHeight(title, area.width, titleStyle()) + 4;
  };
  const Rect inside = insideAxes({0, 0, area.width, 400}, window, chart_.x, chart_.y);
  const float head = inside.y;
  const float foot = 400 - inside.bottom();
  // Below each panel but the last, for its lowest tick.
  constexpr float between = 8;
  float room = area.height - (shares ? 0 : legend) - foot + between;
  for (const std::string& title : chart_.titles) room -= titleHeight(title) + head + between;
  const auto count = static_cast<float>(chart_.titles.size());
  const float each = std::max(room / count, leastPanel);
  area_.height += (each * count) - room;
  legendArea_ = chart_.small ? area.cutTop(legend) : Rect(area_).cutBottom(legend - 2);
  for (const std::string& title : chart_.titles) {
    Panel& panel = panels_.emplace_back(area.cutTop(titleHeight(title)));
    panel.axes = {area.x, area.y, area.width, head + each + foot};
    panel.frame = {insideAxes(panel.axes, window, chart_.x, chart_.y), window};
    // Room for half of the dot at the end.
    if (chart_.now) panel.frame.area.cutRight(4);
    area.cutTop(head + each, between);
  }
}

void ChartFigure::fillLegend() {
  const auto noisy = std::ranges::find_if(
      chart_.series, [this](const ChartSeries& series) { return !series.name.empty() && drawsRange(series); });
  if (!chart_.small && noisy != chart_.series.end())
    chart_.series.push_back({chart_.rangeName, ChartSeries::Form::band, noisy->stroke});
  for (const ChartSeries& series : chart_.series) {
    if (!series.name.empty())
      legend_.push_back({series.name, [&series](Surface& surface, Point at) { drawSample(surface, at, series); }});
  }
}

TextStyle ChartFigure::titleStyle() const {
  return {.bold = true, .size = area_.width < 600 || chart_.titles.size() > 1 ? 15.F : 18.F};
}

bool ChartFigure::drawsRange(const ChartSeries& series) const {
  return !chart_.rangeName.empty() && isNoisy(series, rough_);
}

Rect ChartFigure::plot() const {
  Rect all = panels_.front().frame.area;
  all.height = panels_.back().frame.area.bottom() - all.y;
  return all;
}

void ChartFigure::draw(Surface& surface) const {
  for (std::size_t i = 0; i < panels_.size(); ++i) {
    surface.paragraph(panels_[i].title, chart_.titles[i], titleStyle());
    const Axis unnamed{.whole = chart_.x.whole, .hidden = true};
    drawAxes(surface, panels_[i].axes, panels_[i].frame, i + 1 == panels_.size() ? chart_.x : unnamed, chart_.y);
  }
  for (const ChartSeries& series : chart_.series) drawInPanel(surface, series);
  if (chart_.now) drawNow(surface);
  drawLabels(surface);
  drawLegend(surface, legendArea_, legend_);
}

void ChartFigure::drawInPanel(Surface& surface, const ChartSeries& series) const {
  if (series.points.empty()) return;
  const Frame& frame = panels_[series.panel].frame;
  const bool asRange = drawsRange(series);
  const auto drawPart = [&](Rect part, Stroke stroke) {
    surface.clip(part);
    drawSeries(surface, frame, series, stroke, asRange);
    surface.unclip();
  };
  Rect whole = series.mark ? frame.area.inset(-8) : frame.area.inset(-4, -3);
  if (series.form >= ChartSeries::Form::trace && chart_.now && *chart_.now < frame.window.right) {
    const Rect ahead = whole.cutRight(whole.right() - frame.pointOf({*chart_.now, 0}).x - 1);
    drawPart(ahead, {surface.palette().paper.towards(series.stroke.color, 0.28F), series.stroke.width});
  }
  drawPart(whole, series.stroke);
}

/// A dot for each series. A value that is off the scale stands at its edge, in figures.
void ChartFigure::drawNow(Surface& surface) const {
  const Frame& frame = panels_.front().frame;
  const auto& [box, window] = frame;
  if (*chart_.now < window.right)
    surface.fill({frame.pointOf({*chart_.now, 0}).x - 0.5F, box.y, 1, box.height}, surface.palette().edge);
  float indent = 8;
  for (const ChartSeries& series : chart_.series) {
    if (!series.now) continue;
    const double height = chart_.y.logarithmic ? std::max(placeOn(chart_.y, *series.now), window.bottom) : *series.now;
    const Point place = frame.pointOf({*chart_.now, height});
    const Point at{place.x, std::clamp(place.y, box.y, box.bottom())};
    if (std::abs(at.y - place.y) <= 1) {
      surface.disc(at, 5.5F, surface.palette().paper);
      surface.disc(at, 4, series.stroke.color);
      continue;
    }
    const bool above = place.y < at.y;
    const std::string words = (above ? "↑ " : "↓ ") + valueOn(chart_.y, *series.now);
    surface.text({at.x + indent, at.y + (above ? 9.F : -9.F)}, words, {series.stroke.color});
    indent += textWidth(words) + 8;
  }
}

void ChartFigure::drawLabels(Surface& surface) const {
  std::vector<ChartPick> labelled;
  std::vector<Rect> taken;
  for (const ChartSeries& series : chart_.series) {
    for (const ChartPoint& point : series.points) {
      if (point.label.empty()) continue;
      labelled.push_back(pickOf(series, point));
      if (series.mark) taken.push_back(labelled.back().area.inset(3));
    }
  }
  for (const auto& [series, point, area] : labelled) {
    const Rect box = panels_[series->panel].frame.area;
    const Point at = panels_[series->panel].frame.pointOf({point->x, point->y});
    const float width = textWidth(point->label) + 2;
    // It keeps to the side that is away from another line's point.
    const bool below =
        series->mark && at.y + 27 < box.bottom() && std::ranges::any_of(labelled, [&](const auto& other) {
          return other.point->x == point->x && other.point->y > point->y;
        });
    Rect label{at.x + 7, below ? at.y + 7 : std::max(at.y - 24, box.y), width, 18};
    if (!series->mark) label.x = std::min(at.x - (width / 2), box.right() - width);
    if (label.right() > box.right() + 1) label.x -= width + 14;
    if (std::ranges::any_of(taken, [&](Rect known) { return known.overlaps(label); })) continue;
    taken.push_back(label);
    surface.box(label, surface.palette().paper.faded(0.7F), 4);
    surface.label(label, point->label, {series->mark ? series->stroke.color : Color{}, Align::centre});
  }
}

ChartPick ChartFigure::pickOf(const ChartSeries& series, const ChartPoint& point) const {
  const Frame& frame = panels_[series.panel].frame;
  const Point at = frame.pointOf({point.x, point.y});
  if (chart_.picks == Chart::Picks::place) return {&series, &point, {at.x - 0.5F, frame.area.y, 1, frame.area.height}};
  return {&series, &point,
          chart_.picks == Chart::Picks::bar ? columnOf(frame, point) : Rect{at.x - 9, at.y - 9, 18, 18}};
}

std::vector<ChartPick> ChartFigure::picks() const {
  std::vector<ChartPick> all;
  for (const ChartSeries& series : chart_.series) {
    if (!series.id) continue;
    for (const ChartPoint& point : series.points) all.push_back(pickOf(series, point));
  }
  return all;
}

std::optional<ChartPick> ChartFigure::pickAt(Point pointer) const {
  std::optional<ChartPick> nearest;
  // About a finger's width, but a place is never too far.
  float least = chart_.picks == Chart::Picks::place ? HUGE_VALF : 36;
  const auto consider = [&](const ChartPick& pick, Point at) {
    if ((at - pointer).length() >= least) return;
    least = (at - pointer).length();
    nearest = pick;
  };
  if (chart_.picks == Chart::Picks::line) {
    const Frame& frame = panels_.front().frame;
    for (const ChartSeries& series : chart_.series) {
      if (!series.id || series.points.empty()) continue;
      consider({&series, &series.points.back(), {pointer.x, pointer.y, 0, 0}},
               frame.pointOf(spotOnLine(series.points, frame.spotOf(pointer).x)));
    }
    return nearest;
  }
  for (const ChartPick& pick : picks()) {
    const Rect box = pick.area;
    const Point inside{std::clamp(pointer.x, box.x, box.right()), std::clamp(pointer.y, box.y, box.bottom())};
    consider(pick, chart_.picks == Chart::Picks::point ? box.centre() : inside);
  }
  return nearest;
}

void ChartFigure::highlight(Surface& surface, const ChartPick& pick) const {
  const Palette& colors = surface.palette();
  if (chart_.picks == Chart::Picks::line) {
    drawInPanel(surface, {.stroke = {colors.accent, 2}, .points = pick.series->points});
  } else {
    surface.box(pick.area, colors.ink.faded(chart_.picks == Chart::Picks::place ? 1 : 0.1F),
                chart_.picks == Chart::Picks::point ? 9 : 0);
  }
}

}  // namespace perceptron::web
