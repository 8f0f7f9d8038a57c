#include "web/features/studies/study_text.hpp"
#include "web/features/studies/views/study_figure.hpp"
#include "web/plot/marks.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::studies {

namespace {

/// More would only darken the picture, and slow each frame.
constexpr std::size_t mostPathPoints = 30'000;

struct Path {
  std::size_t learner = 0;
  std::size_t run = 0;
  std::vector<Spot> spots = {};
};

/// The first runs of each learner, as many as fit.
std::vector<Path> pathsToDraw(const Shown& shown) {
  std::vector<Path> paths;
  std::size_t points = 0;
  for (const Outcome& outcome : shown.record.tally().outcomes()) {
    const StudyPlan::Job job = shown.record.plan().job(paths.size());
    if (job.learner == 0 && points > mostPathPoints) break;
    Path& path = paths.emplace_back(job.learner, static_cast<std::size_t>(job.run));
    for (const auto [updates, value] : samplesOf(outcome, shown.measure())) {
      if (std::abs(value) < 1e300) path.spots.push_back({updates, value * shown.factor()});
    }
    points += path.spots.size();
  }
  return paths;
}

Window pathsWindow(const Shown& shown, std::span<const Path> paths) {
  Window window{0, 0, 0, 0};
  for (std::size_t learner = 0; learner < shown.names.size(); ++learner) {
    const std::vector<double> lengths = shown.record.tally().sorted({.learner = learner}, Measure::updates);
    if (!lengths.empty()) window.right = std::max(window.right, endOfBulk(lengths));
  }
  for (const Path& path : paths) {
    for (const Spot spot : path.spots) {
      if (spot.x > window.right) break;
      // A run starts with nearly every row wrong, which would flatten all that follows.
      if (isRate(shown.measure()) && spot.x < window.right / 100 && spot.x < path.spots.back().x) continue;
      window.bottom = std::min(window.bottom, spot.y);
      window.top = std::max(window.top, spot.y);
    }
  }
  return {0, window.right > 0 ? window.right * 1.02 : 100, window.bottom * 1.05,
          window.top > window.bottom ? window.top + (0.05 * window.height()) : 10};
}

void drawSpots(Surface& surface, const Frame& frame, std::span<const Spot> spots, Stroke stroke) {
  std::vector<Point> points;
  for (const Spot spot : spots) {
    points.push_back(frame.pointOf(spot));
    if (spot.x > frame.window.right) break;
  }
  if (points.size() > 1) surface.path(points, stroke, false);
}

void drawMeanPath(Surface& surface, const Frame& frame, const Shown& shown, std::size_t learner) {
  const MeanPath& mean = shown.digest.meanPaths[learner];
  if (mean.empty()) return;
  const double half = quantile(shown.record.tally().sorted({.learner = learner}, Measure::updates), 0.5);
  std::vector<Spot> spots;
  for (const auto [updates, value] : mean) {
    // Once most runs have ended, it would stray from all those that are still to be seen.
    if (!std::isfinite(value) || updates > half) break;
    spots.push_back({updates, value * shown.factor()});
  }
  Stroke stroke = learnerStroke(surface.palette(), learner);
  if (shown.names.size() == 1) stroke.color = surface.palette().ink;
  // Where updates were skipped, a thin line only leads from one count to the next.
  if (mean.back()[0] >= static_cast<double>(mean.size())) {
    stroke.width = 1;
    for (std::size_t i = 0; i < spots.size(); ++i) {
      if (i > 0) surface.line(frame.pointOf(spots[i - 1]), frame.pointOf(spots[i]), stroke);
      surface.disc(frame.pointOf(spots[i]), 2.2F, stroke.color);
    }
    return;
  }
  stroke.width = 2.5F;
  drawSpots(surface, frame, spots, {surface.palette().paper.faded(0.8F), 5});
  drawSpots(surface, frame, spots, stroke);
}

/// Where each path passes the pointer, or else ends.
const Path* nearestPath(const Frame& frame, std::span<const Path> paths, Point pointer) {
  const double updates = frame.spotOf(pointer).x;
  const Path* nearest = nullptr;
  float least = 24;
  for (const Path& path : paths) {
    if (path.spots.empty()) continue;
    const auto next = std::ranges::lower_bound(path.spots, updates, {}, &Spot::x);
    Spot spot = next == path.spots.end() ? path.spots.back() : *next;
    if (next != path.spots.end() && next != path.spots.begin()) {
      const Spot before = *std::prev(next);
      spot = {updates, std::lerp(before.y, spot.y, (updates - before.x) / (spot.x - before.x))};
    }
    const float distance = (frame.pointOf(spot) - pointer).length();
    if (distance >= least) continue;
    least = distance;
    nearest = &path;
  }
  return nearest;
}

}  // namespace

Drawn drawPaths(Surface& surface, Rect area, const Shown& shown, std::optional<Point> pointer) {
  const Palette& colors = surface.palette();
  const std::size_t learners = shown.names.size();
  const std::vector<Path> paths = pathsToDraw(shown);
  drawWords(surface, area, learners == 1 ? headline(shown, 0) : "", headlineStyle(area.width));
  std::string thin =
      paths.size() == shown.record.done() ? tr("each run") : tr("the first {0} runs", grouped(paths.size() / learners));
  if (std::ranges::any_of(shown.record.tally().outcomes(), [](const Outcome& run) { return run.spacing > 1; }))
    thin = tr("{0}, sampled", thin);
  const std::array legend{lineEntry(thin, {learners == 1 ? colors.ofClass(0) : colors.muted}),
                          lineEntry(tr("mean"), {colors.ink, 2.5F})};
  if (learners > 1) {
    std::vector<std::string> words;
    words.reserve(learners);
    for (std::size_t learner = 0; learner < learners; ++learner)
      words.push_back(tr("At the end, {0}", headline(shown, learner)));
    drawLearnerLegend(surface, area, words);
  }
  drawKey(surface, area, legend);
  area.cutTop(4);

  const Window window = pathsWindow(shown, paths);
  const Axis x{.name = tr(labelOf(Measure::updates)), .whole = true};
  const Axis y = shown.axis(tr(labelOf(shown.measure())));
  const Frame frame{insideAxes(area, window, x, y), window};
  drawAxes(surface, area, frame, x, y);
  surface.clip(frame.area.inset(0, -2));
  const float opacity = std::clamp(1.5F / std::sqrt(static_cast<float>(paths.size() + 1)), 0.1F, 0.5F);
  for (const Path& path : paths) drawSpots(surface, frame, path.spots, {colors.ofClass(path.learner).faded(opacity)});
  for (std::size_t learner = 0; learner < learners; ++learner) drawMeanPath(surface, frame, shown, learner);

  Drawn drawn{frame.area};
  if (const Path* path = pointer ? nearestPath(frame, paths, *pointer) : nullptr) {
    drawSpots(surface, frame, path->spots, {colors.accent, 2});
    drawn.picks.push_back(
        {.area = {pointer->x, pointer->y, 0, 0},
         .words = tr("Run {0} of {1}. Click to open it.", grouped(path->run + 1), shown.names[path->learner]),
         .series = {.learner = path->learner},
         .run = path->run});
  }
  surface.unclip();
  return drawn;
}

}  // namespace perceptron::web::studies
