#include "web/plot/series.hpp"

#include <numeric>

#include "web/plot/band.hpp"

namespace perceptron::web {

namespace {

using SeriesForm = ChartSeries::Form;

constexpr float bandOpacity = 0.18F;

std::vector<Point> lineCorners(const Frame& frame, const ChartSeries& series) {
  const Window& window = frame.window;
  std::vector<Point> corners;
  for (const ChartPoint& point : series.points) {
    const Point at =
        frame.pointOf({point.x, std::clamp(point.y, window.bottom - window.height(), window.top + window.height())});
    if (series.form == SeriesForm::steps && !corners.empty()) corners.push_back({at.x, corners.back().y});
    corners.push_back(at);
    if (point.x > window.right) break;
  }
  return corners;
}

/// Piece by piece, since joints that double back would spike.
void drawTrace(Surface& surface, std::span<const Point> corners, Stroke stroke) {
  const float half = stroke.width / 2;
  for (std::size_t start = 0, end = 1; end < corners.size(); ++end) {
    const Point from = corners[start];
    const Point along = corners[end] - from;
    if (along.x != 0 && along.y != 0) {
      // Pieces shorter than the line is wide would make it grainy.
      if (along.length() < stroke.width && end + 1 < corners.size()) continue;
      surface.line(from, corners[end], stroke);
    } else if (along != Point{}) {
      surface.fill({from.x - half, std::min(from.y, corners[end].y) - half, along.x + stroke.width,
                    std::abs(along.y) + stroke.width},
                   stroke.color);
    }
    start = end;
  }
}

/// The top and the bottom of a stretch of values, within the frame.
std::array<Point, 2> endsOf(const Frame& frame, double x, double low, double high) {
  const Window& window = frame.window;
  return {frame.pointOf({x, std::clamp(high, window.bottom - window.height(), window.top + window.height())}),
          frame.pointOf({x, std::clamp(low, window.bottom - window.height(), window.top + window.height())})};
}

/// Each corner is a true high or low. The parts are wide, so that the edges are calm.
void drawRange(Surface& surface, const Frame& frame, const ChartSeries& series, Color color) {
  const double span = std::min(series.points.back().x, frame.window.right) - series.points.front().x;
  const double parts = std::ceil(span / frame.window.width() * frame.area.width / 16);
  std::vector<BandPart> band = bandOf(series.points, span / parts);
  if (band.empty()) return;
  if (band.size() == 1) band.push_back(band.front());
  std::vector<Point> highs;
  std::vector<Point> lows;
  for (const BandPart& part : band) {
    double x = &part == &band.back() ? part.right : std::midpoint(part.left, part.right);
    if (highs.empty()) x = part.left;
    const auto [top, bottom] = endsOf(frame, x, part.lowest, part.highest);
    if (!highs.empty())
      surface.polygon(std::array{highs.back(), top, bottom, lows.back()}, color.faded(bandOpacity), Edge::hard);
    highs.push_back(top);
    lows.push_back(bottom);
  }
  drawTrace(surface, highs, {color, 1});
  drawTrace(surface, lows, {color, 1});
}

void drawSpreads(Surface& surface, const Frame& frame, const ChartSeries& series, Color color) {
  std::optional<std::array<Point, 2>> before;
  for (const ChartPoint& point : series.points) {
    const auto [top, bottom] =
        endsOf(frame, point.x, std::max(point.low, frame.window.bottom), std::min(point.high, frame.window.top));
    if (series.form == SeriesForm::band && series.points.size() > 1) {
      if (before)
        surface.polygon(std::array{(*before)[0], top, bottom, (*before)[1]}, color.faded(bandOpacity), Edge::hard);
      before = {top, bottom};
    } else if (bottom.y > top.y) {
      surface.fill({top.x - 0.5F, top.y, 1, bottom.y - top.y}, color.faded(0.75F));
      for (const float end : {top.y, bottom.y}) surface.fill({top.x - 4, end - 0.5F, 8, 1}, color.faded(0.75F));
    }
  }
}

void drawColumns(Surface& surface, const Frame& frame, const ChartSeries& series, Stroke stroke) {
  for (const ChartPoint& point : series.points) {
    const Rect column = columnOf(frame, point);
    const Point at = frame.pointOf({std::clamp(point.x, frame.window.left, frame.window.right), point.y});
    if (series.form == SeriesForm::bars) {
      surface.fill(column.inset(1, 0).cutBottom(std::max(2.F, column.bottom() - at.y)),
                   surface.palette().paper.towards(stroke.color, point.partial ? 0.34F : 0.68F));
    } else {
      surface.fill(column, stroke.color.faded(0.12F));
      surface.line({at.x, column.y}, {at.x, column.bottom()}, stroke);
    }
  }
}

void drawJoined(Surface& surface, const Frame& frame, const ChartSeries& series, Stroke stroke) {
  const std::vector<Point> corners = lineCorners(frame, series);
  const float apart = frame.area.width / static_cast<float>(corners.size());
  // Dots that touch would only make a lumpy line.
  const bool dotted = series.form == SeriesForm::samples && apart >= 2 * stroke.width;
  if (series.form == SeriesForm::line) {
    if (corners.size() > 1) surface.path(corners, stroke, false);
  } else if (series.form != SeriesForm::dots) {
    drawTrace(surface, corners, dotted ? Stroke{surface.palette().paper.towards(stroke.color, 0.45F), 1} : stroke);
  }
  if (dotted || (series.form == SeriesForm::dots && apart >= 12)) {
    for (const Point at : corners) surface.disc(at, dotted ? stroke.width : 3.2F, stroke.color);
  }
  const float radius = apart < 14 || frame.area.width < 380 ? 3.5F : 4.5F;
  for (std::size_t i = 0; series.mark && i < corners.size(); ++i)
    drawMark(surface, corners[i], radius, *series.mark, series.points[i].partial ? Finish::hollow : Finish::solid);
}

}  // namespace

void drawSample(Surface& surface, Point at, const ChartSeries& series) {
  if (series.form == SeriesForm::band) {
    surface.fill({at.x - 9, at.y - 6, 18, 12}, series.stroke.color.faded(bandOpacity));
  } else if (series.form == SeriesForm::dots) {
    surface.disc(at, 2, series.stroke.color);
  } else {
    surface.line(at - Point{10, 0}, at + Point{10, 0}, series.stroke);
    if (series.mark) drawMark(surface, at, 4.5F, *series.mark);
  }
}

bool isNoisy(const ChartSeries& series, const Frame& frame) {
  const std::vector<ChartPoint>& points = series.points;
  if (series.form < SeriesForm::trace || series.form == SeriesForm::dots) return false;
  double travel = 0;
  for (std::size_t i = 1; i < points.size(); ++i)
    travel += std::min(1.0, std::abs(points[i].y - points[i - 1].y) / frame.window.height());
  return static_cast<float>(points.size()) > frame.area.width / 3 && travel * frame.area.height > 4 * frame.area.width;
}

void drawSeries(Surface& surface, const Frame& frame, const ChartSeries& series, Stroke stroke, bool asRange) {
  if (series.points.empty()) return;
  if (asRange) {
    drawRange(surface, frame, series, stroke.color);
  } else if (series.form == SeriesForm::band || series.form == SeriesForm::errorBars) {
    drawSpreads(surface, frame, series, stroke.color);
  } else if (series.form == SeriesForm::bars || series.form == SeriesForm::upright) {
    drawColumns(surface, frame, series, stroke);
  } else {
    drawJoined(surface, frame, series, stroke);
  }
}

Rect columnOf(const Frame& frame, const ChartPoint& point) {
  const auto side = [&](double x) { return std::clamp(frame.pointOf({x, 0}).x, frame.area.x, frame.area.right()); };
  return {side(point.low), frame.area.y, side(point.high) - side(point.low), frame.area.height};
}

}  // namespace perceptron::web
