#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "web/plot/series.hpp"

namespace perceptron::web {

/// All that a figure says about itself. Series are drawn in their order.
struct Chart {
  /// What the pointer chooses: a place across, or the nearest point, bar or whole line.
  enum class Picks : std::uint8_t { place, point, bar, line };

  Axis x;
  Axis y;
  std::vector<ChartSeries> series = {};
  /// One for each panel. Panels stand one above another, and share their scales.
  std::vector<std::string> titles = {""};
  /// The ends of the level axis. Without them, it fits the points.
  std::optional<std::array<double, 2>> across = std::nullopt;
  /// The upright axis starts here, and reaches as far as the values do.
  double base = 0;
  /// Values to the left of this may run off the scale, rather than flatten all that follow.
  double settled = -HUGE_VAL;
  /// Where the step on screen is, across.
  std::optional<double> now = std::nullopt;
  /// The legend's words for the band that a noisy trace becomes. Without them, none does.
  std::string rangeName = {};
  /// The legend is above, and names only the series.
  bool small = false;
  Picks picks = Picks::point;
};

/// On a logarithmic axis, it is in powers of ten.
[[nodiscard]] Window windowOf(const Chart& chart);
[[nodiscard]] std::string valueOn(const Axis& axis, double value);

/// It points into its figure.
struct ChartPick {
  const ChartSeries* series;
  const ChartPoint* point;
  Rect area;
};

/// A chart, laid out in a box.
class ChartFigure {
 public:
  /// The box grows downwards, if that is what it takes to give each panel `leastPanel`.
  ChartFigure(Chart chart, Rect area, float leastPanel = 0);
  ChartFigure(const ChartFigure&) = delete;
  ChartFigure& operator=(const ChartFigure&) = delete;

  void draw(Surface& surface) const;
  void highlight(Surface& surface, const ChartPick& pick) const;

  [[nodiscard]] const Chart& chart() const { return chart_; }
  [[nodiscard]] Rect area() const { return area_; }
  /// Around the data of all panels.
  [[nodiscard]] Rect plot() const;
  [[nodiscard]] std::vector<ChartPick> picks() const;
  [[nodiscard]] std::optional<ChartPick> pickAt(Point pointer) const;

 private:
  struct Panel {
    Rect title;
    Rect axes;
    Frame frame;
  };

  [[nodiscard]] TextStyle titleStyle() const;
  [[nodiscard]] ChartPick pickOf(const ChartSeries& series, const ChartPoint& point) const;
  [[nodiscard]] bool drawsRange(const ChartSeries& series) const;
  void fillLegend();
  void drawInPanel(Surface& surface, const ChartSeries& series) const;
  void drawNow(Surface& surface) const;
  void drawLabels(Surface& surface) const;

  /// Its points are in the window's units.
  Chart chart_;
  Rect area_;
  /// About where the data goes, which is known before the legend is.
  Frame rough_;
  std::vector<LegendEntry> legend_;
  Rect legendArea_;
  std::vector<Panel> panels_;
};

}  // namespace perceptron::web
