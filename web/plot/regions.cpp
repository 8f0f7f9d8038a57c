#include "web/plot/regions.hpp"

#include <cmath>
#include <vector>

namespace perceptron::web {

std::optional<std::array<Spot, 2>> crossing(const Slice& slice, const Window& window) {
  const std::array<Spot, 4> corners{{{window.left, window.bottom},
                                     {window.right, window.bottom},
                                     {window.right, window.top},
                                     {window.left, window.top}}};
  std::vector<Spot> ends;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Spot from = corners[i];
    const Spot to = corners[(i + 1) % corners.size()];
    if ((slice.at(from) > 0) == (slice.at(to) > 0)) continue;
    const double share = slice.at(from) / (slice.at(from) - slice.at(to));
    if (std::isfinite(share)) ends.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
  }
  if (ends.size() != 2) return std::nullopt;
  return std::array{ends[0], ends[1]};
}

double slopeOf(const Slice& slice, const Frame& frame) {
  return std::hypot(slice.x * (frame.window.width() / frame.area.width),
                    slice.y * (frame.window.height() / frame.area.height));
}

Point uphillOf(const Slice& slice, const Frame& frame) {
  const double slope = slopeOf(slice, frame);
  if (!std::isnormal(slope)) return {};
  return {static_cast<float>(slice.x * (frame.window.width() / frame.area.width) / slope),
          static_cast<float>(-slice.y * (frame.window.height() / frame.area.height) / slope)};
}

Point LineInView::nearestTo(Point point) const {
  const Point way = to - from;
  const float along = ((point.x - from.x) * way.x) + ((point.y - from.y) * way.y);
  return at(std::clamp(along / std::max(way.length() * way.length(), 1e-6F), 0.F, 1.F));
}

std::optional<LineInView> lineInView(const Slice& slice, const Frame& frame) {
  const auto ends = crossing(slice, frame.window);
  if (!ends) return std::nullopt;
  return LineInView{frame.pointOf(ends->front()), frame.pointOf(ends->back())};
}

}  // namespace perceptron::web
