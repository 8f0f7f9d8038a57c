#pragma once

#include <array>
#include <optional>

#include "web/plot/axes.hpp"

namespace perceptron::web {

/// The ends of a straight boundary within a window, if it passes through.
[[nodiscard]] std::optional<std::array<Spot, 2>> crossing(const Slice& slice, const Window& window);

/// How much a score grows in one pixel, and the direction on the screen in which it does. That is 0 if it does not.
[[nodiscard]] double slopeOf(const Slice& slice, const Frame& frame);
[[nodiscard]] Point uphillOf(const Slice& slice, const Frame& frame);

/// What shows of a line, on the screen.
struct LineInView {
  Point from;
  Point to;

  [[nodiscard]] Point at(float share) const { return from + ((to - from) * share); }
  [[nodiscard]] Point nearestTo(Point point) const;
};
[[nodiscard]] std::optional<LineInView> lineInView(const Slice& slice, const Frame& frame);

}  // namespace perceptron::web
