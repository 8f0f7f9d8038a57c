#include "web/figures/boundary/dots.hpp"

#include "web/app/sample.hpp"
#include "web/figures/images.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

namespace {

constexpr float crowdCell = 4;
/// Programs that read SVG give up on many more marks.
constexpr std::size_t mostExported = 120'000;
/// Of the rows that are drawn as their own pictures.
constexpr std::size_t mostPixels = 40'000;

/// Each cell draws lots among its dots, so that no class of a sorted file is favoured.
std::vector<std::uint32_t> oneInEachCell(std::span<const Spot> spots, const Frame& frame, Rect view) {
  constexpr std::uint32_t scramble = 0x9E3779B1;
  constexpr std::uint32_t unscramble = 0x0E8B2F51;
  static_assert(scramble * unscramble == 1);
  const double columns = std::ceil(view.width / crowdCell);
  const double rows = std::ceil(view.height / crowdCell);
  const Spot corner = frame.spotOf(view.corner());
  const double across = frame.area.width / crowdCell / frame.window.width();
  const double down = frame.area.height / crowdCell / frame.window.height();
  std::vector<std::uint32_t> lots(static_cast<std::size_t>(columns * rows));
  for (std::uint32_t index = 0; index < spots.size(); ++index) {
    const double column = std::floor((spots[index].x - corner.x) * across);
    const double row = std::floor((corner.y - spots[index].y) * down);
    const bool inView = column >= 0 && column < columns && row >= 0 && row < rows;
    if (!inView) continue;
    std::uint32_t& lot = lots[static_cast<std::size_t>((row * columns) + column)];
    lot = std::max(lot, (index + 1) * scramble);
  }
  std::erase(lots, 0);
  for (std::uint32_t& lot : lots) lot = (lot * unscramble) - 1;
  return lots;
}

/// The kernel perceptron's points grow in area with their α. Those that have none yet are small.
float sizeByAlpha(float radius, const Alphas* alphas, std::size_t index) {
  if (alphas == nullptr || alphas->supports.empty()) return radius;
  if (index >= alphas->totals.size() || alphas->totals[index] == 0) return std::max(radius * 0.62F, 2.2F);
  const double largest = std::max(alphas->largestTotal, 4 * alphas->rate);
  return std::max(radius, 4.F) * static_cast<float>(std::sqrt(0.8 + (4 * alphas->totals[index] / largest)));
}

bool isWrong(const Scene& scene, std::size_t index) { return index < scene.wrong.size() && scene.wrong[index]; }

std::vector<std::uint32_t> allInView(const Shown& shown) {
  const Rect view = shown.frame.area.inset(-8);
  std::vector<std::uint32_t> indices;
  for (std::uint32_t index = 0; index < shown.spots().size(); ++index) {
    if (view.contains(shown.pointOf(index))) indices.push_back(index);
  }
  // Of the classes that lie together, the smaller piles are drawn on top.
  const auto layer = [&](std::uint32_t index) {
    return std::pair(-shown.scene->sizeAt(index), isWrong(*shown.judged, index));
  };
  std::ranges::stable_sort(indices, {}, layer);
  return indices;
}

/// The side of a mistake that is drawn as its own picture, or 0.
float imageSize(const Scene& scene, const Frame& frame) {
  if (!ofAllFeatures(scene.projection) || scene.wrongCount == 0) return 0;
  const std::size_t side = scene.run->problem().source(Part::training).imageSide;
  const float room = std::sqrt(frame.area.width * frame.area.height / static_cast<float>(scene.wrongCount + 60)) / 2.4F;
  return side > 0 && scene.wrongCount * side * side <= mostPixels && room >= 10
             ? std::clamp(8 * std::floor(room / 8), 16.F, 24.F)
             : 0;
}

/// Some of the points as the pictures that they are, wherever there is room.
void drawSamples(Surface& surface, const Shown& shown, const Scatter& scatter) {
  const Problem& problem = shown.scene->run->problem();
  std::vector<Rect> boxes;
  for (const std::size_t index : sampleRows(scatter.dots.size(), strideFor(scatter.dots.size(), crowd))) {
    const Point at = shown.pointOf(index);
    const Rect box = Rect{at.x, at.y, 0, 0}.inset(-12);
    if (boxes.size() * scatter.features.size() > mostPixels || !shown.frame.area.inset(14).contains(at) ||
        std::ranges::any_of(boxes, [&](Rect other) { return other.inset(-28).overlaps(box); }))
      continue;
    drawRowImage(surface, boxes.emplace_back(box), problem, rowAt(problem, index).part, rowAt(problem, index).position);
    surface.outline(box.inset(-1.5F), {surface.palette().ofClass(scatter.dots[index].label), 1.5F}, 2);
  }
}

void drawVerdicts(Surface& surface, const Shown& shown, std::span<const std::uint32_t> indices, float radius) {
  const Palette& colors = surface.palette();
  for (const std::uint32_t index : indices) {
    const int verdict = shown.judged->verdicts[index];
    if (verdict == noClass) continue;
    surface.disc(shown.pointOf(index), radius,
                 colors.paper.towards(colorOfVerdict(colors, *shown.judged, verdict), 0.24F));
  }
}

void describeDot(Surface& surface, const Scatter& scatter, const Scene& scene, std::size_t index) {
  const Scatter::Dot& dot = scatter.dots[index];
  const Dataset& source = dot.test && scene.run ? scene.run->problem().source(Part::test) : *scatter.data;
  surface.describe("row", std::to_string(dot.row));
  surface.describe("class", dot.label < scatter.classes.size() ? scatter.classes[dot.label] : source.label(dot.row));
  if (dot.test) surface.describe("test", "true");
  if (isWrong(scene, index)) surface.describe("wrong", "true");
}

}  // namespace

float dotRadius(const Shown& shown) {
  const std::size_t count = shown.scene->piles.empty() ? shown.spots().size() : shown.scene->piles.size();
  const float room = std::sqrt(shown.frame.area.width * shown.frame.area.height / static_cast<float>(count + 1));
  return std::clamp(std::sqrt(room) * 0.62F, 2.6F, 7.5F);
}

float dotRadius(const Shown& shown, std::size_t index) { return dotRadius(shown) * shown.scene->sizeAt(index); }

bool ringsMistakes(const Scene& scene) {
  return scene.wrongCount > 0 &&
         (scene.wrongCount <= crowd || !scene.piles.empty() || scene.projection == Projection::twoOfMany);
}

bool showsVerdicts(const Scene& scene) {
  return scene.projection == Projection::twoOfMany && !scene.verdicts.empty() &&
         (scene.spots.size() <= crowd || !scene.piles.empty());
}

Color colorOfVerdict(const Palette& colors, const Scene& scene, int verdict) {
  if (scene.projection == Projection::strips) return verdict == 1 ? colors.good : colors.danger;
  return scene.classOf(verdict) == noClass ? colors.edge : colors.ofClass(scene.classOf(verdict));
}

const std::vector<std::uint32_t>& Dots::inView(const Shown& shown) {
  const Scene& scene = *shown.judged;
  if (!shown.scene->piles.empty() && shown.moving.empty()) {
    inView_.clear();
    for (const Pile& pile : shown.scene->piles) inView_.push_back(pile.first);
    std::ranges::stable_sort(inView_, std::greater(), [&](std::uint32_t index) { return shown.scene->sizeAt(index); });
    known_ = {};
    return inView_;
  }
  if (scene.spots.size() <= crowd) return inView_ = allInView(shown);
  const std::tuple wanted{shown.judged, shown.frame.area, shown.frame.window};
  if (std::exchange(known_, wanted) == wanted) return inView_;
  inView_ = oneInEachCell(shown.spots(), shown.frame, shown.frame.area.inset(-8));
  if (scene.wrongCount > crowd) return inView_;
  std::erase_if(inView_, [&](std::uint32_t index) { return isWrong(scene, index); });
  for (std::uint32_t index = 0; index < scene.wrong.size(); ++index) {
    if (scene.wrong[index] && shown.frame.area.contains(shown.pointOf(index))) inView_.push_back(index);
  }
  return inView_;
}

void Dots::draw(Surface& surface, const Shown& shown, const Scatter& scatter, const Session* session,
                BoundaryMotion::Timing timing, bool described) {
  const Scene& scene = *shown.judged;
  const Palette& colors = surface.palette();
  const float radius = dotRadius(shown);
  const Alphas* alphas = session != nullptr ? alphas_.of(*session) : nullptr;
  const bool still = timing == BoundaryMotion::Timing::still;
  described = described && still;
  const std::vector<std::uint32_t> chosen =
      still && scene.spots.size() <= mostExported ? allInView(shown) : inView(shown);
  if (showsVerdicts(scene)) drawVerdicts(surface, shown, chosen, (radius * 1.5F) + 5);
  const bool ringed = ringsMistakes(scene);
  const Stroke ring{colors.danger.faded(radius < 4 ? 0.7F : 0.9F), radius < 4 ? 1.1F : 1.5F};
  const float image = imageSize(scene, shown.frame);
  for (const std::uint32_t index : chosen) {
    const Scatter::Dot& dot = scatter.dots[index];
    const Point at = shown.pointOf(index);
    const float size = scene.piles.empty() ? sizeByAlpha(radius, alphas, index) : dotRadius(shown, index);
    const float reach = (size * 1.35F) + 2.5F;
    if (described) {
      describeDot(surface, scatter, scene, index);
      surface.beginMark(at, reach);
    }
    const bool wrong = ringed && isWrong(scene, index);
    if (wrong && image > 0) {
      const Rect box = Rect{at.x, at.y, 0, 0}.inset(-image / 2);
      const auto [part, position] = rowAt(scene.run->problem(), index);
      drawRowImage(surface, box, scene.run->problem(), part, position);
      surface.outline(box.inset(-1.5F), {colors.danger, 1.5F}, 2);
    } else {
      const Finish finish = dot.test ? Finish::hollow : Finish::solid;
      drawMark(surface, at, size, dot.label, chosen.size() > crowd ? Finish::plain : finish);
      if (wrong) surface.ring(at, reach, ring);
    }
    if (described) surface.endMark();
  }
  if (scatter.space == Space::pictures && scene.run) drawSamples(surface, shown, scatter);
}

std::optional<std::size_t> Dots::nearest(const Shown& shown, Point point, float reach) {
  std::optional<std::size_t> best;
  float least = reach;
  for (const std::uint32_t index : inView(shown)) {
    const Point off = shown.pointOf(index) - point;
    if (std::abs(off.x) > reach || std::abs(off.y) > reach) continue;
    // A mistake is drawn on top, and with its ring it is larger.
    const float distance = off.length() - (isWrong(*shown.judged, index) ? 3.F : 0.F);
    if (distance > least) continue;
    least = distance;
    best = index;
  }
  return best;
}

}  // namespace perceptron::web
