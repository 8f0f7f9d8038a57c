// Across always comes from the scores that decide the verdicts, so no approximation can put a point on the wrong side.
// Only the direction that is up is estimated.
#include "web/shared/all_features.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "web/app/sample.hpp"
#include "web/app/scores.hpp"
#include "web/app/spread.hpp"

namespace perceptron::web {

namespace {

constexpr double margin = 1.08;
constexpr double roomForNames = 1.16;
/// The share of the strips' width that is left of the line.
constexpr double wrongShare = 0.36;

void setUp(Scene& scene, std::span<const double> values) {
  for (std::size_t index = 0; index < values.size(); ++index) scene.spots[index].y = values[index];
}

/// Up is the guide's own direction, less its part along w.
std::optional<Slice> turnTo(const Plane& guide, std::span<const double> fromGuide, double cosine, Scene& scene,
                            const Spread& spread) {
  const double length = spread.length(guide);
  const double sine = std::sqrt(std::max(1 - (cosine * cosine), 0.0));
  // Parallel planes are upright lines, whichever way is up.
  if (sine < 1e-6) return Slice{length * cosine, 0, length * (fromGuide[0] - (cosine * scene.spots[0].x))};
  for (std::size_t index = 0; index < fromGuide.size(); ++index)
    scene.spots[index].y = (fromGuide[index] - (cosine * scene.spots[index].x)) / sine;
  return Slice{length * cosine, length * sine, 0};
}

void placeByDistance(Scene& scene, const Plane& plane, Spread& spread) {
  scene.answer = {{1, 0, 0}};
  const double length = spread.length(plane);
  if (length == 0) {
    setUp(scene, spread.along(0));
    return;
  }
  // A mean or a vote is not the weights that the margin is about.
  const Problem& problem = scene.run->problem();
  if (problem.margin() > 0 && !problem.rule().answer)
    scene.margins = {-problem.margin() / length, problem.margin() / length};
  std::vector<double> distances;
  distances.reserve(scene.spots.size());
  for (Spot& spot : scene.spots) distances.push_back(spot.x /= length);
  setUp(scene, spread.within(plane, distances));
}

void placeInBox(Scene& scene, const Problem& problem, std::size_t rows) {
  constexpr std::array<Spot, 3> sides{{{1, 0}, {0, 1}, {0.44, 0.3}}};
  const auto moved = [&](Spot from, std::size_t side, double share) {
    return Spot{from.x + (share * sides[side].x), from.y + (share * sides[side].y)};
  };
  scene.spots.resize(rows);
  std::vector<double> values(rows);
  for (std::size_t side = 0; side < sides.size(); ++side) {
    for (std::size_t row = 0; row < rows; ++row)
      values[row] = problem.value(rowAt(problem, row).part, rowAt(problem, row).position, side);
    const auto [low, high] = std::ranges::minmax(values);
    for (std::size_t row = 0; row < rows && high > low; ++row)
      scene.spots[row] = moved(scene.spots[row], side, (values[row] - low) / (high - low));
  }
  for (const auto [near, far] : {Spot{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    for (std::size_t side = 0; side < sides.size(); ++side) {
      const Spot from = moved(moved({}, (side + 1) % 3, near), (side + 2) % 3, far);
      scene.box.push_back({from, moved(from, side, 1)});
    }
  }
  scene.whole = {-0.2, 1.64, -0.2, 1.5};
}

void placeInStrips(Scene& scene, const Problem& problem) {
  scene.answer = {{1, 0, 0}};
  const auto strips = static_cast<double>(stripCount(problem));
  std::size_t index = 0;
  // The golden ratio spreads a strip's points evenly over its height, and each keeps its own.
  std::vector<double> heights(problem.classes().size() + 1, 0.5);
  for (const Part part : {Part::training, Part::test}) {
    for (const std::uint16_t label : problem.labels(part)) {
      double& height = heights[label];
      scene.spots[index++].y = strips - label - 0.78 + (0.56 * height);
      height += std::numbers::phi - (height + std::numbers::phi >= 2 ? 2 : 1);
    }
  }
}

std::optional<Spot> placeBefore(const Scene& scene, const Session& session, const Spread& spread) {
  const Problem& problem = session.problem();
  if (!scene.visited || !scene.visited->updated || problem.rule().answer || problem.batch()) return std::nullopt;
  const Visited& visited = *scene.visited;
  const Spot now = scene.spots[visited.index];
  const Visit visit = *session.timeline().lastVisit(visited.model);
  if (scene.projection == Projection::distance) {
    // A kernel's model has no length, and neither have weights of 0. The score then stands for the distance.
    const double length = spread.length(visit.before);
    return Spot{visit.score / (length > 0 ? length : 1), now.y};
  }
  std::vector<double> scores = visit.scores;
  if (scores.empty()) {
    scores = scene.run->scores(Part::training, Weights::current, visited.index, 1);
    for (std::size_t model = 0; model < scores.size(); ++model) {
      const std::optional<Visit> own = session.timeline().lastVisit(model);
      if (own && own->position == visited.index) scores[model] = own->score;
    }
  }
  const Spot was = placeOf(scores, problem.labels(Part::training)[visited.index], problem.settings(), std::nullopt);
  return Spot{was.x, scene.projection == Projection::strips ? now.y : was.y};
}

/// The points at the boundary are the ones that matter, so a few far ones must not set the scale.
void squeezeFarPoints(Scene& scene) {
  constexpr std::size_t mostSampled = 2000;
  std::vector<double> sizes;
  for (const std::size_t index : sampleRows(scene.spots.size(), strideFor(scene.spots.size(), mostSampled))) {
    if (std::isfinite(scene.spots[index].x)) sizes.push_back(std::abs(scene.spots[index].x));
  }
  if (sizes.empty()) return;
  const auto median = sizes.begin() + (std::ssize(sizes) / 2);
  std::ranges::nth_element(sizes, median);
  const double room = 1.5 * *median;
  const double roomOnLeft = scene.projection == Projection::strips ? room * wrongShare / (1 - wrongShare) : room;
  const auto [least, most] = std::ranges::minmax(scene.spots, {}, &Spot::x);
  scene.lens = {Lens::strengthFor(-least.x, roomOnLeft), Lens::strengthFor(most.x, room)};
  const auto squeeze = [&](Spot& spot) {
    if (std::isfinite(spot.x)) spot.x = scene.lens.placeOf(spot.x);
  };
  std::ranges::for_each(scene.spots, squeeze);
  if (scene.visited && scene.visited->was) squeeze(*scene.visited->was);
  for (double& level : scene.margins) level = scene.lens.placeOf(level);
}

/// The boundaries stay where they are on the screen, and the scale gives way.
Window wholeOf(const Scene& scene, const Problem& problem) {
  Window held = emptyWindow;
  const auto hold = [&](Spot spot) {
    if (std::isfinite(spot.x) && std::isfinite(spot.y)) held.hold(spot);
  };
  for (const Spot spot : scene.spots) hold(spot);
  if (scene.visited && scene.visited->was) hold(*scene.visited->was);
  const auto reach = [](double one, double other) {
    const double most = std::max(one, other);
    return most > 1e-290 ? std::min(most, 1e300) * margin : 1;
  };
  if (scene.projection == Projection::strips) {
    const double width = reach(-held.left / wrongShare, held.right / (1 - wrongShare));
    return {-wrongShare * width, (1 - wrongShare) * width, 0, static_cast<double>(stripCount(problem))};
  }
  const Spot middle = held.left <= held.right ? held.middle() : Spot{};
  const double x = scene.projection == Projection::cloud ? middle.x : 0;
  const double y = scene.projection == Projection::threeScores ? 0 : middle.y;
  // One of two plots is small, and its points may be large and have counts.
  const double more = problem.makesTerms() ? 1.14 : 1;
  const double wide = std::max(reach(x - held.left, held.right - x), 1e-9 * std::abs(x)) * more;
  const double tall = std::max(reach(y - held.bottom, held.top - y), 1e-9 * std::abs(y)) * roomForNames * more;
  return {x - wide, x + wide, y - tall, y + tall};
}

}  // namespace

bool isBox(const Scatter& scatter, const Problem& problem) {
  return scatter.space == Space::features && scatter.features.size() == 3 && problem.makesTerms();
}

std::size_t stripCount(const Problem& problem) {
  const std::size_t classes = problem.classes().size();
  return classes + (std::ranges::contains(problem.labels(Part::test), classes) ? 1 : 0);
}

bool placeAllFeatures(Scene& scene, const Session& session, const Scatter& scatter, const Plane* guide,
                      std::optional<Slice>& guideLine, Deadline deadline) {
  const Problem& problem = session.problem();
  if (isBox(scatter, problem)) {
    placeInBox(scene, problem, scatter.dots.size());
    return true;
  }
  Spread& spread = session.spread(scatter.space);
  const std::vector<double>* fromGuide = guide != nullptr ? spread.distancesFrom(*guide, deadline) : nullptr;
  if (guide != nullptr && fromGuide == nullptr) return false;
  if (scene.projection <= Projection::distance && !spread.find(deadline)) return false;
  if (scene.projection == Projection::cloud) {
    for (const double x : spread.along(0)) scene.spots.push_back({x});
    setUp(scene, spread.along(1));
    if (guide != nullptr) guideLine = turnTo(*guide, *fromGuide, 0, scene, spread);
    scene.whole = wholeOf(scene, problem);
    return true;
  }

  for (const Part part : {Part::training, Part::test}) scene.spots.append_range(session.evaluation()->of(part).places);
  if (scene.projection == Projection::distance) {
    const Plane plane = scene.run->plane(*scene.model, Weights::answer);
    placeByDistance(scene, plane, spread);
    if (guide != nullptr)
      guideLine = turnTo(*guide, *fromGuide, plane.weights.empty() ? 0 : spread.cosine(plane, *guide), scene, spread);
  } else if (scene.projection == Projection::threeScores) {
    scene.answer = {{-0.5, 0, 0}, {0, 1, 0}, {0.5, 0, 0}};
  } else {
    placeInStrips(scene, problem);
  }
  if (scene.visited) scene.visited->was = placeBefore(scene, session, spread);
  // Only an upright boundary stays straight under the lens.
  const bool upright =
      scene.projection == Projection::strips || (scene.projection == Projection::distance && !guideLine);
  // No output of a hidden neuron is far.
  if (upright && problem.settings().hidden.empty()) squeezeFarPoints(scene);
  scene.whole = wholeOf(scene, problem);
  return true;
}

}  // namespace perceptron::web
