#include "web/figures/boundary/tags.hpp"

#include "web/figures/boundary/dots.hpp"

namespace perceptron::web {

namespace {

Rect tagBox(Rect room, Point at, float width) {
  Rect box = Rect{at.x, at.y, 0, 0}.centred(std::min(width + 8, room.width - 4), 20);
  box.x = std::max(room.x + 2, std::min(box.x, room.right() - 2 - box.width));
  box.y = std::max(room.y + 2, std::min(box.y, room.bottom() - 2 - box.height));
  return box;
}

}  // namespace

Rect drawTag(Surface& surface, Rect room, Point at, std::string_view words, TextStyle style) {
  const Rect box = tagBox(room, at, textWidth(words, style));
  surface.box(box, surface.palette().paper.faded(0.82F), 5);
  style.align = Align::centre;
  surface.label(box.inset(3, 0), words, style);
  return box;
}

std::optional<Rect> clearBox(const Shown& shown, std::vector<Rect>& taken, std::span<const Point> places, float width) {
  // A crowd has no clear place, and no point of it would be missed.
  const std::span<const Spot> spots = shown.spots().size() <= crowd ? shown.spots() : std::span<const Spot>{};
  for (const Point at : places) {
    const Rect box = tagBox(shown.frame.area, at, width);
    const Rect around = box.inset(-dotRadius(shown));
    if (std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(box); }) &&
        std::ranges::none_of(spots, [&](Spot spot) { return around.contains(shown.frame.pointOf(spot)); }))
      return taken.emplace_back(box);
  }
  return std::nullopt;
}

std::optional<Rect> drawClearTag(Surface& surface, const Shown& shown, std::vector<Rect>& taken,
                                 std::span<const Point> places, std::string_view words, TextStyle style) {
  const std::optional<Rect> box = clearBox(shown, taken, places, textWidth(words, style));
  if (box) drawTag(surface, shown.frame.area, box->centre(), words, style);
  return box;
}

std::array<Point, 8> placesAround(Point about, Point reach) {
  const Point up{0, reach.y};
  const Point across{reach.x, 0};
  const Point half = across * 0.6F;
  return {about + up,     about + up + half, about + up - half, about + across,
          about - across, about - up,        about - up + half, about - up - half};
}

Point pastTip(Point foot, Point tip, std::string_view words) {
  const Point along = (tip - foot) * (1 / std::max((tip - foot).length(), 1.F));
  return tip + Point{along.x * (9 + (textWidth(words, {}) / 2)), along.y * 14};
}

}  // namespace perceptron::web
