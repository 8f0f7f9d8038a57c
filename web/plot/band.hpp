#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace perceptron::web {

/// How low and how high a noisy curve goes, from one place across to another.
struct BandPart {
  double left = 0;
  double right = 0;
  double lowest = 0;
  double highest = 0;
};

/// From the first point to the last, in parts of at least `width`. Neighbours share a point, so that they meet.
template <class Place>
[[nodiscard]] std::vector<BandPart> bandOf(const std::vector<Place>& points, double width) {
  std::vector<BandPart> band;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Place& before = points[i - 1];
    if (band.empty() || before.x - band.back().left >= width) band.push_back({before.x, before.x, before.y, before.y});
    BandPart& part = band.back();
    part = {part.left, points[i].x, std::min(part.lowest, points[i].y), std::max(part.highest, points[i].y)};
  }
  return band;
}

}  // namespace perceptron::web
