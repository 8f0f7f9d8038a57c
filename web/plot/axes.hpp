#pragma once

#include <string>
#include <vector>

#include "web/plot/plane.hpp"
#include "web/plot/surface.hpp"

namespace perceptron::web {

/// Maps a window of the plane onto a box on a surface.
struct Frame {
  Rect area;
  Window window;

  /// Far outside the box it is cut off, where floats would lose the line.
  [[nodiscard]] Point pointOf(Spot spot) const;
  [[nodiscard]] Spot spotOf(Point point) const;
  [[nodiscard]] Window panned(Point by) const;
  /// A factor above 1 zooms in.
  [[nodiscard]] Window zoomed(Point about, double factor) const;
};

struct Axis {
  std::string name = {};
  /// Ticks only at whole numbers.
  bool whole = false;
  std::string unit = {};
  bool hidden = false;
  /// Its places are powers of ten.
  bool logarithmic = false;
  /// Whether a chart follows error bars below zero.
  bool signedValues = false;
};

/// Round numbers from `low` to `high`, at most about `most` of them.
[[nodiscard]] std::vector<double> ticks(double low, double high, float most, bool whole = false);

/// The box that is left for the data, once ticks and names have their room.
[[nodiscard]] Rect insideAxes(Rect area, const Window& window, const Axis& x, const Axis& y);

/// The grid, the ticks and the names, around the frame's box and within `area`.
void drawAxes(Surface& surface, Rect area, const Frame& frame, const Axis& x, const Axis& y);

/// The least window about the middle of `held` that holds it, with one scale on both axes.
[[nodiscard]] Window evenWindow(const Window& held, Rect area);

/// `bounds` with a margin. Features of a like range get one scale, so that right angles look right.
[[nodiscard]] Window fitted(const Window& bounds, Rect area);

}  // namespace perceptron::web
