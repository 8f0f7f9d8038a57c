#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/plot/axes.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

struct ChartPoint {
  double x = 0;
  double y = 0;
  /// The ends of a band or an error bar. For a bar or an upright, its two sides.
  double low = 0;
  double high = 0;
  /// The figure's own number for it.
  std::uint64_t id = 0;
  /// Not final, or not like the others: a hollow mark, or a pale bar.
  bool partial = false;
  /// Written beside it, where that touches no other.
  std::string label = {};
};

struct ChartSeries {
  enum class Form : std::uint8_t {
    band,
    errorBars,
    bars,
    /// From the bottom to the top, with a shade between its sides.
    upright,
    line,
    // The rest follow a run, and are faint beyond the chart's `now`.
    /// A line that may double back.
    trace,
    /// Each value is known to hold until the next.
    steps,
    /// Counts were skipped, so a thin line only leads from one dot to the next.
    samples,
    /// Left out where they would crowd.
    dots
  };

  /// In the legend, unless it is empty. A series without points is there only for that.
  std::string name = {};
  Form form = Form::line;
  Stroke stroke;
  /// By ascending x.
  std::vector<ChartPoint> points = {};
  /// The class whose shape marks a line's points.
  std::optional<std::size_t> mark = std::nullopt;
  /// The figure's own number for it, if it can be picked.
  std::optional<std::size_t> id = std::nullopt;
  /// Its value at the chart's `now`.
  std::optional<double> now = std::nullopt;
  std::size_t panel = 0;
};

/// What a legend shows of it, around a point.
void drawSample(Surface& surface, Point at, const ChartSeries& series);

/// Whether it is a trace whose ups and downs are so close together that they would run into a block.
[[nodiscard]] bool isNoisy(const ChartSeries& series, const Frame& frame);

/// `asRange` draws a band from its lowest to its highest values in its place.
void drawSeries(Surface& surface, const Frame& frame, const ChartSeries& series, Stroke stroke, bool asRange = false);

/// From the bottom of the frame to its top, between a point's two sides.
[[nodiscard]] Rect columnOf(const Frame& frame, const ChartPoint& point);

}  // namespace perceptron::web
