#include "web/shared/polygon.hpp"

#include <algorithm>
#include <cmath>

namespace perceptron::web {

Polygon cornersOf(const Window& window) {
  return {{window.at({0, 0})}, {window.at({1, 0})}, {window.at({1, 1})}, {window.at({0, 1})}};
}

Polygon clipped(Polygon polygon, const Height& height, bool orZero, std::size_t mark) {
  const auto inside = [orZero](double value) { return value > 0 || (orZero && value == 0); };
  if (std::ranges::all_of(polygon, inside, std::cref(height))) return polygon;
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vertex& from = polygon[i];
    const Vertex& to = polygon[(i + 1) % polygon.size()];
    const double before = height(from);
    const double after = height(to);
    if (inside(before)) kept.push_back(from);
    if (inside(before) == inside(after)) continue;
    const double share = before / (before - after);
    Vertex& cut = kept.emplace_back(from);
    cut.at = {std::lerp(from.at.x, to.at.x, share), std::lerp(from.at.y, to.at.y, share)};
    for (std::size_t k = 0; k < cut.values.size(); ++k) cut.values[k] += share * (to.values[k] - cut.values[k]);
    if (inside(before)) cut.mark = mark;
  }
  return kept;
}

double areaOf(Spot first, Spot second, Spot third) {
  return (((second.x - first.x) * (third.y - first.y)) - ((second.y - first.y) * (third.x - first.x))) / 2;
}

double areaOf(const Polygon& polygon) {
  double sum = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) sum += areaOf(polygon[0].at, polygon[i - 1].at, polygon[i].at);
  return sum;
}

Spot middleOf(const Polygon& polygon) {
  const auto count = static_cast<double>(polygon.size());
  Spot middle;
  for (const Vertex& corner : polygon) middle = {middle.x + (corner.at.x / count), middle.y + (corner.at.y / count)};
  return middle;
}

bool covers(const Polygon& polygon, Spot spot) {
  const double slack = 1e-9 * areaOf(polygon);
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (areaOf(polygon[i].at, polygon[(i + 1) % polygon.size()].at, spot) < -slack) return false;
  }
  return slack > 0;
}

}  // namespace perceptron::web
