#include "web/figures/boundary/update.hpp"

#include "web/app/scores.hpp"
#include "web/figures/boundary/dots.hpp"
#include "web/figures/boundary/strokes.hpp"
#include "web/figures/boundary/tags.hpp"
#include "web/figures/names.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

/// The arrows of one update, on the screen. Without one, `change` is 0.
struct Arrows {
  Point foot;
  Point oldTip;
  Point change;
  Point tip;
  bool fromOrigin;
  bool ofRival;
};

void drawArrows(Surface& surface, const Shown& shown, const Arrows& arrows, std::vector<Rect>& taken) {
  const auto [foot, oldTip, change, tip, fromOrigin, ofRival] = arrows;
  const Palette& colors = surface.palette();
  const Color ink = ofRival ? colors.muted : colors.ink;
  if (change.length() > 0) {
    drawArrow(surface, foot, oldTip, {colors.edge, 1.5F});
    drawArrow(surface, oldTip, oldTip + change, {colors.accent.faded(fromOrigin ? 0.5F : 1), 1.8F});
    if (fromOrigin) drawArrow(surface, foot, foot + change, {colors.accent, 2.2F});
  }
  drawArrow(surface, foot, tip, {ink, ofRival ? 1.8F : 2.4F});

  // A name that finds no clear place close by is left out.
  const auto name = [&](Point at, std::string_view words, TextStyle style) {
    std::vector places{at};
    for (const float reach : {10.F, 20.F, 32.F}) places.append_range(placesAround(at, {reach, -reach}));
    return drawClearTag(surface, shown, taken, places, words, style).has_value();
  };
  if (shown.frame.area.contains(tip) && (tip - foot).length() >= 2)
    name(pastTip(foot, tip, "w"), "w", {ink, Align::left, !ofRival});
  // A count at the arrow's head would be read as a multiple of w.
  if (!shown.scene->piles.empty()) taken.push_back(Rect{tip.x, tip.y, 0, 0}.inset(-8));
  // Where the old w was 0, the change is w itself, and needs no name of its own.
  if (change.length() <= 24 || (oldTip - foot).length() <= 8) return;
  Point aside = Point{-change.y, change.x} * (1 / change.length());
  if (((aside.x * (oldTip.x - foot.x)) + (aside.y * (oldTip.y - foot.y)) < 0) != fromOrigin) aside = aside * -1;
  const Problem& problem = shown.scene->run->problem();
  std::string nameOfChange(problem.rule().change);
  const std::size_t afterRate = std::min(nameOfChange.find(' '), nameOfChange.size());
  if (problem.batch()) nameOfChange.insert(afterRate, " Σ");
  if (problem.decay() > 0) nameOfChange.insert(afterRate, "ₜ");
  for (const float along : {0.55F, 0.1F}) {
    const Point beside = (fromOrigin ? foot : oldTip) + (change * along) + Point{aside.x * 26, aside.y * 15};
    if ((beside - tip).length() > 24 && name(beside, nameOfChange, {colors.accent})) break;
  }
  if (fromOrigin && (oldTip - tip).length() > 30) name(pastTip(foot, oldTip, tr("old w")), tr("old w"), {colors.muted});
}

/// Beside a point's halo, or else further off on a thread. `lift` is the side to try first.
void tagPoint(Surface& surface, const Shown& shown, std::vector<Rect>& taken, Point about, float halo, float lift,
              std::string_view words) {
  const Color accent = surface.palette().accent;
  taken.push_back(Rect{about.x, about.y, 0, 0}.inset(-halo));
  std::vector<Point> places;
  for (const float gap : {0.F, 20.F, 44.F, 80.F, 130.F})
    places.append_range(placesAround(about, {halo + gap + 7 + (textWidth(words) / 2), lift * (halo + gap + 13)}));
  const std::optional<Rect> box = drawClearTag(surface, shown, taken, places, words, {accent});
  if (!box) return;
  const Point way =
      Point{std::clamp(about.x, box->x, box->right()), std::clamp(about.y, box->y, box->bottom())} - about;
  if (way.length() > halo + 10) surface.line(about + (way * (halo / way.length())), about + way, {accent.faded(0.6F)});
}

std::string scoreWords(const Scene& scene) {
  const Problem& problem = scene.run->problem();
  const Visited& visited = *scene.visited;
  const std::string score = shown(visited.score, 4);
  const std::string words = visited.updated ? tr("score was {0}", score) : tr("score {0}", score);
  if (!scene.model) return tr("{0}: {1}", nameOfModel(problem, visited.model), words);
  return problem.rule().answer ? tr("{0}: {1}", Phrase("current weights"), words) : words;
}

}  // namespace

bool throughOrigin(const Scatter& scatter, const Session* session) {
  if (session == nullptr || scatter.features.size() != 2 || !session->model() ||
      !straight(session->now(), Weights::answer, scatter.space))
    return false;
  const Problem& problem = session->problem();
  return problem.x0() == 0 && problem.centres().empty() && !problem.joint() &&
         session->now().plane(*session->model(), Weights::current).bias == 0;
}

Window windowAboutOrigin(const Scatter& scatter, const Session& session, const std::optional<Window>& window,
                         Rect area) {
  Window held = window.value_or(Window{});
  if (!window) {
    const Window& bounds = scatter.bounds;
    const double wide = std::max({-bounds.left, bounds.right, 1e-100});
    const double tall = std::max({-bounds.bottom, bounds.top, 1e-100});
    const double perPixel = std::max(wide / area.width, tall / area.height);
    std::vector<Plane> planes{session.now().plane(*session.model(), Weights::current)};
    if (const auto visit = session.timeline().lastVisit(*session.model())) planes.push_back(visit->before);
    double needed = 1;
    for (const Plane& plane : planes) {
      needed = std::max({needed, std::abs(plane.weights[scatter.axes[0]]) / area.width / perPixel,
                         std::abs(plane.weights[scatter.axes[1]]) / area.height / perPixel});
    }
    // It widens in a few steps, so that it seldom moves, and never so far that the points are lost.
    const double room = 1.2 * std::pow(1.5, std::min(std::ceil(std::log(needed / 1.1) / std::log(1.5)), 4.0));
    held = {-room * wide, room * wide, -room * tall, room * tall};
  }
  return evenWindow(held, area);
}

Segments ghostOf(const Shown& shown) {
  const Scene& scene = *shown.scene;
  if (!scene.visited || scene.visited->before.empty()) return scene.curvedBefore;
  return edgesOf(meshOf(scene.visited->before, shown.frame.window), scene.run->problem().settings());
}

bool drawLoggedLine(Surface& surface, const Shown& shown, std::vector<Rect>& taken) {
  const std::optional<Slice>& logged = shown.scene->logged;
  const auto line = logged && shown.moving.empty() ? lineInView(*logged, shown.frame) : std::nullopt;
  if (!line) return false;
  const Stroke stroke = loggedStroke(surface.palette());
  surface.line(line->from, line->to, stroke);
  // After a wrong sign, it may be the rule's own line, facing the other way.
  const Point foot = line->at(0.3F);
  const Point tip = foot + (uphillOf(*logged, shown.frame) * 44);
  drawArrow(surface, foot, tip, {stroke.color, 2});
  const std::string name = tr("your w");
  std::vector places{pastTip(foot, tip, name)};
  places.append_range(placesAround(tip, {40, -20}));
  drawClearTag(surface, shown, taken, places, name, {stroke.color, Align::left, true});
  return true;
}

Segments marginsOf(const Shown& shown) {
  Segments segments = shown.judged->curvedMargins;
  const std::vector<Slice>& lines = shown.current.empty() ? shown.answer : shown.current;
  if (lines.empty()) return segments;
  for (const double level : shown.scene->margins) segments.append_range(lineOf(lines[0], shown.frame.window, level));
  return segments;
}

bool drawSummed(Surface& surface, const Shown& shown) {
  const std::optional<Visited>& visited = shown.scene->visited;
  if (!visited || visited->summed.empty() || visited->summed.size() > crowd) return false;
  for (const std::uint32_t index : visited->summed)
    drawSummedHalo(surface, shown.pointOf(index), dotRadius(shown, index) * shown.beats.picked);
  return true;
}

void drawWeightArrows(Surface& surface, const Shown& shown, bool fromOrigin, std::vector<Rect>& taken) {
  const Scene& scene = *shown.scene;
  if (scene.projection != Projection::features || !scene.model) return;
  const Frame& frame = shown.frame;
  const bool updated = scene.visited && !scene.visited->before.empty();
  // An update moves the current weights. Between updates, the arrow is the bold line's.
  const bool ofRival = updated && !scene.current.empty();
  if (!ofRival && scene.answer.empty()) return;
  const Slice after = (ofRival ? scene.current : scene.answer).front();
  const Slice before = updated ? scene.visited->before.front() : after;
  const std::vector<Slice>& moving = ofRival ? shown.current : shown.answer;
  const Slice now = moving.empty() ? before : moving.front();

  const auto line = lineInView(now.x == 0 && now.y == 0 ? after : now, frame);
  if (!fromOrigin && !line) return;
  const Point foot = fromOrigin ? frame.pointOf({}) : line->at(0.5F);
  const double longest = std::max({slopeOf(before, frame), slopeOf(now, frame), slopeOf(after, frame)});
  if (!std::isnormal(longest)) return;
  const double scale = std::clamp(std::min(frame.area.width, frame.area.height) / 4.5F, 36.F, 110.F) / longest;
  const auto tipOf = [&](const Slice& slice) {
    return fromOrigin ? frame.pointOf({slice.x, slice.y})
                      : foot + (uphillOf(slice, frame) * static_cast<float>(slopeOf(slice, frame) * scale));
  };

  const Point oldTip = tipOf(before);
  const Point change = (tipOf(after) - oldTip) * shown.beats.added;
  drawArrows(surface, shown, {foot, oldTip, change, tipOf(now), fromOrigin, ofRival}, taken);
}

void drawVisited(Surface& surface, const Shown& shown, const Scatter& scatter, bool withScore,
                 std::vector<Rect>& taken) {
  const Scene& scene = *shown.scene;
  if (!scene.visited || !scene.visited->summed.empty()) return;
  const Palette& colors = surface.palette();
  const Visited& visited = *scene.visited;
  const Rect room = shown.frame.area;
  const Point at = shown.pointOf(visited.index);
  const std::size_t label = scatter.dots[visited.index].label;
  const float radius = dotRadius(shown, visited.index);
  const float halo = radius + 9;

  // The score is read off where the point was, towards the boundary as it was.
  Point scoredAt = at;
  std::optional<Point> foot = footOn(ghostOf(shown), shown.frame, at);
  if (visited.was && shown.beats.swung > 0) {
    scoredAt = shown.frame.pointOf(*visited.was);
    if (const float length = (at - scoredAt).length(); length > halo + radius + 6) {
      const Point along = (at - scoredAt) * (1 / length);
      drawArrow(surface, scoredAt + (along * (radius + 3)), at - (along * (halo + 1)), {colors.accent, 1.6F, 5});
    }
    surface.ring(scoredAt, radius + 2, {colors.accent, 1.6F});
  } else if (visited.was && scene.projection != Projection::threeScores) {
    foot = Point{shown.frame.pointOf({}).x, at.y};
  }
  if (foot && shown.beats.scored > 0)
    surface.line(at, at + ((*foot - at) * shown.beats.scored), {colors.accent, 1.4F, 2});

  const float closing = halo + (26 * (1 - shown.beats.picked));
  surface.disc(at, closing, colors.accent.faded(0.16F));
  surface.ring(at, closing, {colors.accent, 2.5F});
  drawMark(surface, at, radius + 1, label);
  // Whose score it is takes many words, which are worth the points that they hide only at an update.
  if (!visited.updated && (!scene.model || scene.run->problem().rule().answer)) return;
  if (!withScore || shown.beats.scored < 0.5F || !room.contains(scoredAt) || scene.run->problem().joint()) return;
  const float away = foot.value_or(at).y < scoredAt.y - 1 ? 1.F : -1.F;
  const float lift = room.inset(0, 12).contains(scoredAt + Point{0, away * (halo + 13)}) ? away : -away;
  tagPoint(surface, shown, taken, scoredAt, halo, lift, scoreWords(scene));
}

}  // namespace perceptron::web
