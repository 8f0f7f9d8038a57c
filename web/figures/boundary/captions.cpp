#include "web/figures/boundary/captions.hpp"

#include "web/figures/boundary/dots.hpp"
#include "web/figures/names.hpp"
#include "web/shared/all_features.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

std::string distanceName(const Session& session) {
  if (!session.now().form(Weights::answer).flat) return tr("score");
  return session.problem().deviations().empty() ? tr("distance from the boundary")
                                                : tr("distance from the boundary, standardised");
}

/// In brief, it is only the class.
std::string nameOfVerdict(const Scene& scene, int verdict, bool brief) {
  if (scene.projection == Projection::strips)
    return verdict == 1 ? tr(Phrase("verdict", "right")) : tr(Phrase("verdict", "wrong"));
  const Problem& problem = scene.run->problem();
  const int label = scene.classOf(verdict);
  if (brief)
    return label == noClass ? tr("not {0}", nameOfPositiveClass(problem, *scene.model)) : nameOfClass(problem, label);
  if (label == noClass) return tr("Predicted: not {0}", nameOfPositiveClass(problem, *scene.model));
  return tr("Predicted: {0}", nameOfClass(problem, label));
}

/// Nothing if there is no finite one.
std::optional<double> roundestBetween(double low, double high) {
  if (!std::isnormal(high - low)) return std::nullopt;
  const double power = std::pow(10, std::ceil(std::log10(high - low)));
  for (const double step : {power, power / 2, power / 5, power / 10}) {
    if (const double value = step * std::ceil(low / step); value <= high) return value == 0 ? 0 : value;
  }
  return std::nullopt;
}

}  // namespace

std::array<std::string, 2> axisNames(Projection projection, const Scatter& scatter, const Session* session) {
  const auto nameOf = [&](std::size_t axis) {
    return scatter.space == Space::terms ? nameOfTerm(session->problem(), axis) : nameOfAxis(scatter, axis);
  };
  if (!ofAllFeatures(projection)) return {nameOf(0), scatter.flat() ? "" : nameOf(1)};
  const Problem& problem = session->problem();
  if (isBox(scatter, problem)) return {nameIn(problem, scatter.features[0]), nameIn(problem, scatter.features[1])};
  if (projection == Projection::cloud) return {tr("direction of most spread"), tr("next most spread")};
  if (projection == Projection::distance)
    return {distanceName(*session),
            session->now().form(Weights::answer).flat ? tr("most spread at right angles to w") : tr("most spread")};
  if (projection == Projection::threeScores) {
    return {tr("score of {0} − score of {1}", nameOfClass(problem, 2), nameOfClass(problem, 0)),
            tr("score of {0} − mean of the others", nameOfClass(problem, 1))};
  }
  return {problem.settings().multiclass == Multiclass::first ? tr("how clearly its own model is the first to say yes")
                                                             : tr("true class's score − best other score"),
          ""};
}

std::array<std::string, 2> axisNames(const Scene& scene, const Scatter& scatter, const Session* session) {
  std::array<std::string, 2> names = axisNames(scene.projection, scatter, session);
  const auto turned = [&](const std::optional<Slice>& line) {
    return ofAllFeatures(scene.projection) && line && line->y != 0;
  };
  if (turned(scene.target)) names[1] = tr("towards the true weights");
  if (turned(scene.logged)) names[1] = tr("towards your weights");
  if (turned(scene.found)) names[1] = tr("towards the widest margin's weights");
  return names;
}

void drawLensTicks(Surface& surface, const Shown& shown) {
  constexpr float pitch = 76;
  constexpr float slack = 18;
  const Frame& frame = shown.frame;
  const Rect box = frame.area;
  const Lens& lens = shown.scene->lens;
  const auto valueAt = [&](float x) { return lens.valueAt(frame.spotOf({x, 0}).x); };
  // One tick near each of some even places, of which the boundary is one.
  const float first = box.x + std::fmod(std::fmod(frame.pointOf({}).x - box.x, pitch) + pitch, pitch);
  float taken = box.x - 20;
  for (int slot = 0; slot <= static_cast<int>(box.width / pitch); ++slot) {
    const float near = first + (pitch * static_cast<float>(slot));
    const std::optional<double> value = roundestBetween(valueAt(near - slack), valueAt(near + slack));
    if (!value) continue;
    const float at = frame.pointOf({lens.placeOf(*value), 0}).x;
    const std::string text = perceptron::shown(*value, 10);
    const float half = textWidth(text) / 2;
    if (at < box.x || at - half < taken + 8 || at + half > box.right() + 2) continue;
    surface.fill({at - 0.5F, box.y, 1, box.height}, surface.palette().ink.faded(0.07F));
    surface.text({at, box.bottom() + 14}, text, {surface.palette().muted, Align::centre});
    taken = at + half;
  }
}

std::vector<Rect> drawRegionNames(Surface& surface, const Shown& shown, float freeUntil) {
  const Scene& scene = *shown.scene;
  if (!ofAllFeatures(scene.projection) || scene.answer.empty()) return {};
  const bool three = scene.projection == Projection::threeScores;
  const Rect room = shown.frame.area.inset(8, 2);
  const Point origin = shown.frame.pointOf({});
  if (!room.contains({origin.x, three ? origin.y : room.y})) return {};
  std::vector<Rect> taken;
  const auto write = [&](int verdict, Rect box, Align align) {
    const Color color = colorOfVerdict(surface.palette(), scene, verdict).towards(surface.palette().ink, 0.35F);
    const TextStyle style{color, align, true};
    std::string name = nameOfVerdict(scene, verdict, false);
    if (textWidth(name, style) > box.width) name = nameOfVerdict(scene, verdict, true);
    // The legend still names the colour of a region that is too narrow for that.
    if (textWidth(name, style) > box.width) return;
    surface.label(box, name, style);
    const float width = textWidth(name, style);
    if (align == Align::centre) box = box.centred(width, box.height);
    taken.push_back(align == Align::right ? box.cutRight(width) : box.cutLeft(width));
  };
  // The strips reach to the top, so their words stand above the plot where they can.
  Rect row = three ? Rect(room).cutBottom(22) : Rect(room).cutTop(22);
  const bool outer = scene.projection != Projection::strips || origin.x + 56 > freeUntil;
  if (!outer) row.y -= 25;
  const Rect left = row.cutLeft(origin.x - row.x - 8, 16);
  write(0, left, outer ? Align::left : Align::right);
  write(three ? 2 : 1, row, outer ? Align::right : Align::left);
  if (three) write(1, Rect{origin.x, room.y, 0, 22}.inset(-room.width / 3, 0), Align::centre);
  return taken;
}

float stripNamesWidth(const Problem& problem, float whole) {
  float widest = 12;
  const std::size_t strips = stripCount(problem);
  for (std::size_t strip = 0; strip < strips; ++strip)
    widest = std::max(widest, textWidth(nameOfClass(problem, static_cast<int>(strip))));
  return std::min(widest + 10, whole / 4);
}

void drawStripNames(Surface& surface, const Shown& shown, float left) {
  const Problem& problem = shown.scene->run->problem();
  const Rect box = shown.frame.area;
  const std::size_t strips = stripCount(problem);
  float taken = box.y - 8;
  for (std::size_t strip = 0; strip < strips; ++strip) {
    const float top = shown.frame.pointOf({0, static_cast<double>(strips - strip)}).y;
    const float middle = shown.frame.pointOf({0, static_cast<double>(strips - strip) - 0.5}).y;
    if (middle - top >= 4 && top > box.y + 1 && top < box.bottom())
      surface.fill({box.x, top - 0.5F, box.width, 1}, surface.palette().paper);
    if (middle < std::max(taken + 6, box.y) || middle > box.bottom()) continue;
    surface.label({left, middle - 10, box.x - left - 8, 20}, nameOfClass(problem, static_cast<int>(strip)),
                  {{}, Align::right});
    taken = middle + 7;
  }
}

}  // namespace perceptron::web
