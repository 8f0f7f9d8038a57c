#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "web/plot/plane.hpp"

namespace perceptron::web {

struct Vertex {
  Spot at;
  /// They change evenly along each side.
  std::vector<double> values = {};
  /// Of the cut that made the side from here to the next corner, or 0.
  std::size_t mark = 0;
};
/// Convex, and anticlockwise.
using Polygon = std::vector<Vertex>;
using Height = std::function<double(const Vertex&)>;

/// From the bottom left.
[[nodiscard]] Polygon cornersOf(const Window& window);
/// The part where a height is above 0, or with `orZero` is not below it. The new side gets `mark`.
[[nodiscard]] Polygon clipped(Polygon polygon, const Height& height, bool orZero = false, std::size_t mark = 0);
/// The part where a slice's score is above 0.
[[nodiscard]] inline Polygon clipped(Polygon polygon, const Slice& slice) {
  return clipped(std::move(polygon), [&](const Vertex& corner) { return slice.at(corner.at); });
}

/// Of a triangle. It is below 0 if the corners go clockwise.
[[nodiscard]] double areaOf(Spot first, Spot second, Spot third);
[[nodiscard]] double areaOf(const Polygon& polygon);
[[nodiscard]] Spot middleOf(const Polygon& polygon);
/// Its sides count as inside, unless it has no area.
[[nodiscard]] bool covers(const Polygon& polygon, Spot spot);

}  // namespace perceptron::web
