#include "web/figures/boundary/terms_overlay.hpp"

#include <functional>
#include <ranges>

#include "web/figures/boundary/dots.hpp"
#include "web/figures/boundary/tags.hpp"
#include "web/plot/marks.hpp"
#include "web/plot/regions.hpp"

namespace perceptron::web {

void drawHiddenLines(Surface& surface, const Shown& shown) {
  const Color accent = surface.palette().accent;
  for (const Slice& slice : shown.scene->hidden) {
    const auto line = lineInView(slice, shown.frame);
    if (!line) continue;
    // Past both ends, so that the band reaches the plot's edge at any slant.
    const Point from = line->at(-1);
    const Point to = line->at(2);
    for (const float width : {3.F, 6.F, 9.F}) {
      const Point aside = uphillOf(slice, shown.frame) * width;
      surface.polygon(std::array{from, to, to + aside, from + aside}, accent.faded(0.08F), Edge::smooth);
    }
    surface.line(line->from, line->to, {accent, 1.5F});
  }
}

void nameHiddenLines(Surface& surface, const Shown& shown, std::vector<Rect>& taken) {
  const std::vector<Slice>& lines = shown.scene->hidden;
  const Rect room = shown.frame.area;
  const TextStyle style{.color = surface.palette().accent, .bold = true};
  const bool brief = lines.size() > 3 || std::min(room.width, room.height) < 180;
  for (std::size_t neuron = 0; neuron < lines.size(); ++neuron) {
    const auto line = lineInView(lines[neuron], shown.frame);
    if (!line) continue;
    const Point arrow = uphillOf(lines[neuron], shown.frame) * (brief ? 13 : 17);
    std::string name = "h" + subscript(neuron + 1);
    const std::string full = brief ? name : name + " = 1";
    const auto onAnother = [&](Point at) {
      return std::ranges::any_of(lines, [&](const Slice& other) {
        return &other != &lines[neuron] &&
               std::abs(other.at(shown.frame.spotOf(at))) < 28 * slopeOf(other, shown.frame);
      });
    };
    // Past the arrow's tip, or behind its foot if it would there seem to name a neighbour.
    Point offset = pastTip({}, arrow, full);
    const bool behind = onAnother(line->at(0.3F) + offset) && onAnother(line->at(0.7F) + offset);
    if (behind) offset = arrow * (-15 / arrow.length());
    if (!behind) name = full;
    // Near an end, and clear of the handles. A name that had to be pushed into the plot could land on the wrong side.
    std::vector<Point> places;
    for (const float share : {0.07F, 0.93F, 0.12F, 0.88F, 0.3F, 0.7F, 0.4F, 0.6F, 0.5F}) {
      const Point at = line->at(share) + offset;
      if (room.inset((textWidth(name, style) / 2) + 6, 12).contains(at)) places.push_back(at);
    }
    if (places.empty()) continue;
    std::ranges::stable_partition(places, std::not_fn(onAnother));
    const std::optional<Rect> clear = clearBox(shown, taken, places, textWidth(name, style));
    const Point at = clear ? clear->centre() : places.front();
    drawArrow(surface, at - offset, at - offset + arrow, {style.color, 1.5F});
    taken.push_back(drawTag(surface, room, at, name, style));
  }
}

void drawCounts(Surface& surface, const Shown& shown, const Scatter& scatter, std::vector<Rect>& taken) {
  constexpr float markRoom = 19;
  const Scene& scene = *shown.scene;
  const TextStyle style{.bold = true};
  for (const auto piles : scene.piles | std::views::chunk_by(onOneSpot)) {
    const Point at = shown.frame.pointOf(scene.spots[piles.front().first]);
    const bool mixed = piles.size() > 1;
    if ((!mixed && piles.front().count == 1) || !shown.frame.area.contains(at)) continue;
    const auto wordsOf = [&](Pile pile) { return (mixed ? "" : "× ") + grouped(pile.count); };
    float width = -6;
    float reach = 0;
    for (const Pile pile : piles) {
      width += (mixed ? markRoom : 0) + textWidth(wordsOf(pile), style) + 6;
      reach = std::max(reach, (dotRadius(shown, pile.first) * 1.35F) + 4);
    }
    const float outwards = at.y < shown.frame.area.centre().y + 1 ? -1 : 1;
    const auto box =
        clearBox(shown, taken, placesAround(at, {reach + 6 + (width / 2), outwards * (reach + 11)}), width);
    if (!box) continue;
    surface.box(*box, surface.palette().paper.faded(0.82F), 5);
    Point next{box->x + 4, box->centre().y};
    for (const Pile pile : piles) {
      if (mixed) drawMark(surface, next + Point{7, 0}, 4.5F, scatter.dots[pile.first].label);
      if (mixed && !shown.judged->wrong.empty() && shown.judged->wrong[pile.first])
        surface.ring(next + Point{7, 0}, 8.5F, {surface.palette().danger, 1.2F});
      next.x += mixed ? markRoom : 0;
      surface.text(next, wordsOf(pile), style);
      next.x += textWidth(wordsOf(pile), style) + 6;
    }
  }
}

}  // namespace perceptron::web
