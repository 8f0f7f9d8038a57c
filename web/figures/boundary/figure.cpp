#include "web/figures/boundary/figure.hpp"

#include "web/app/scores.hpp"
#include "web/figures/boundary/captions.hpp"
#include "web/figures/boundary/update.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr float rowHeight = 24;

/// Words inside such a plot would lie on its points and on each other.
bool isMiniature(Rect plot) { return plot.width < 240; }

void drawRegions(Surface& surface, const Frame& frame, const Scene& scene, const Regions& regions) {
  const Palette& colors = surface.palette();
  // Many points of many colours lie on the strips.
  const float strength = scene.projection == Projection::strips ? 0.5F : 1;
  std::vector<Point> points;
  const auto paint = [&](const Regions::Patch& patch) {
    points.clear();
    for (const Spot corner : patch.corners) points.push_back(frame.pointOf(corner));
    const float share = strength * (0.06F + (0.026F * static_cast<float>(patch.shade)));
    surface.polygon(points, colors.paper.towards(colorOfVerdict(colors, scene, patch.verdict), share), Edge::hard);
  };
  for (const Regions::Patch& patch : regions.areas) {
    if (scene.projection == Projection::strips) {
      surface.describe("region", patch.verdict == 1 ? "right" : "wrong");
    } else if (const int label = scene.classOf(patch.verdict); label != noClass) {
      surface.describe("region", scene.run->problem().classes()[label]);
    }
    paint(patch);
  }
  for (const Regions::Patch& patch : regions.shading) {
    if (patch.corners.size() >= 3) paint(patch);
  }
}

}  // namespace

BoundaryFigure::BoundaryFigure(Rect area, const Palette& colors, const Scatter& scatter, const Session* session,
                               const Display& display)
    : scatter_(scatter),
      session_(session),
      display_(display),
      projection_(projectionOf(scatter, session, display)),
      findings_(findingsShown(session, display), session, scatter),
      low_(area.height < leastHeightWithLegend),
      brief_(low_ || area.width < 520),
      fromOrigin_(throughOrigin(scatter, session)),
      area_(area) {
  const bool ofAll = ofAllFeatures(projection_);
  if (low_) {
    legendArea_ = Rect(area).cutTop(rowHeight);
  } else {
    const auto heightIn = [&](float width, bool brief) {
      std::vector<LegendEntry> most = legendOf(colors, scatter, session, mostDrawn(projection_, session), brief);
      findings_.addLegend(most, colors, projection_ != Projection::twoOfMany);
      return std::max(legendHeight(most, width), legendHeight(legendOf(colors, scatter, session, {}, brief), width));
    };
    brief_ = brief_ || heightIn(area.width, true) < heightIn(area.width, false);
    const float height = std::min(heightIn(area.width, brief_), 3 * rowHeight);
    const float beside = area.width - textWidth(axisNames(projection_, scatter, session)[0]) - 40;
    area.cutBottom(2);
    legendArea_ = area.cutBottom(height);
    if (beside > 200 && heightIn(beside, brief_) == height) {
      xNameArea_ = legendArea_.cutRight(area.width - beside).cutTop(rowHeight);
    } else if (ofAll || area.height > 400) {
      xNameArea_ = area.cutBottom(rowHeight - 2);
    }
  }
  area.cutTop(rowHeight - 2);
  const Axis y{.hidden = scatter.flat() || ofAll};
  frame_.area = insideAxes(area, display.window.value_or(fitted(scatter.bounds, area)), {}, y);
  if (ofAll) {
    const float gutter = projection_ == Projection::strips ? stripNamesWidth(session->problem(), area.width) : 0;
    frame_.area.width = frame_.area.right() - area.x - gutter;
    frame_.area.x = area.x + gutter;
    frame_.window = display.zoom.value_or(Window{});
  } else if (fromOrigin_ && frame_.area.width > 0 && frame_.area.height > 0) {
    frame_.window = windowAboutOrigin(scatter, *session, display, frame_.area);
  } else {
    frame_.window = display.window.value_or(fitted(scatter.bounds, frame_.area));
  }
}

void BoundaryFigure::draw(Surface& surface, BoundaryCache& cache, BoundaryMotion::Timing timing) const {
  const Shown& shown = cache.motion.follow(scatter_, session_, display_, frame_, timing);
  const Palette& colors = surface.palette();
  const Stroke border{colors.rule.towards(colors.edge, 0.3F)};
  if (!shown.scene) {
    surface.outline(frame_.area, border, 0);
    surface.label(frame_.area, tr("Placing the points…"), {colors.muted, Align::centre});
    return;
  }
  const Scene& scene = *shown.scene;
  const Frame& frame = shown.frame;
  const Regions straight = shown.answer.empty()
                               ? Regions{}
                               : regionsOf(scoreGridOf(shown.answer, frame.window), scene.run->problem().settings());
  const Regions& regions = shown.answer.empty() ? shown.judged->curved : straight;
  surface.clip(frame.area);
  drawRegions(surface, frame, scene, regions);
  surface.unclip();
  drawGrid(surface, shown);
  surface.outline(frame.area, border, 0);
  drawAxisNames(surface, scene);
  std::vector<Rect> taken;
  if (!isMiniature(frame.area)) taken = drawRegionNames(surface, shown, low_ ? 0 : area_.right() - corner_);

  surface.clip(frame.area);
  std::string words = remark();
  if (words.empty() && projection_ == Projection::features && !shown.answer.empty() && regions.edges.empty())
    words = tr("The boundary is out of view");
  if (!isMiniature(frame.area) && frame.area.height > 150)
    surface.label(frame.area.inset(8, 2).cutTop(22), words, {colors.muted, Align::right});
  // A crowd would hide the lines, and a line would hide the pictures of the mistakes.
  const bool linesOnTop = scatter_.dots.size() > (ofAllFeatures(projection_) ? 2500U : 300U);
  Drawn drawn;
  if (!linesOnTop) drawn = drawLines(surface, shown, regions.edges);
  cache.dots.draw(surface, shown, scatter_, session_, timing);
  if (linesOnTop) drawn = drawLines(surface, shown, regions.edges);
  findings_.drawWitness(surface, frame, shown.spots(), dotRadius(scatter_.dots.size(), frame),
                        projection_ == Projection::features);
  drawWeightArrows(surface, shown, fromOrigin_, taken);
  drawVisited(surface, shown, scatter_, session_ != nullptr && slowEnoughToFollow(*session_, display_), taken);
  surface.unclip();

  drawn.mistakes = ringsMistakes(*shown.judged);
  drawKey(surface, scene, drawn);
}

void BoundaryFigure::drawGrid(Surface& surface, const Shown& shown) const {
  const Projection projection = shown.scene->projection;
  if (projection == Projection::cloud) return;
  if (shown.scene->lens.bends()) {
    drawLensTicks(surface, shown);
  } else {
    drawAxes(surface, area_, shown.frame, {}, {.hidden = scatter_.flat() || ofAllFeatures(projection)});
  }
  if (projection == Projection::strips) drawStripNames(surface, shown, area_.x);
}

Drawn BoundaryFigure::drawLines(Surface& surface, const Shown& shown, const Segments& boundary) const {
  const Palette& colors = surface.palette();
  const Scene& scene = *shown.scene;
  const Frame& frame = shown.frame;
  const auto draw = [&](const Segments& segments, Stroke stroke) {
    drawSegments(surface, frame, segments, stroke);
    return !segments.empty();
  };
  Drawn drawn;
  // These two are true of the points only where those have arrived.
  if (shown.moving.empty()) {
    drawn.target = draw(lineOf(scene.target, frame.window), targetStroke(colors));
    if (projection_ == Projection::features || scene.widest) findings_.drawLines(surface, frame, scene.widest);
  }
  drawn.rival = draw(shown.current.empty() ? shown.judged->curvedCurrent : lineOf(shown.current[0], frame.window),
                     rivalStroke(colors));
  Stroke ghost = ghostStroke(colors);
  // Dashes start anew in each short piece of a curve.
  if (!scene.curvedBefore.empty()) ghost.dash = 2.5F;
  drawn.ghost = draw(ghostOf(shown), ghost);
  if (scene.visited && shown.beats.swung > 0.5F)
    drawn.ownLine = draw(lineOf(scene.visited->after, frame.window), ownStroke(colors));
  drawn.answer = draw(boundary, answerStroke(colors, scene.model || scene.projection == Projection::strips));
  return drawn;
}

void BoundaryFigure::drawAxisNames(Surface& surface, const Scene& scene) const {
  const auto [across, up] = axisNames(scene, scatter_, session_);
  const Rect box = frame_.area;
  const bool ofAll = ofAllFeatures(projection_);
  if (xNameArea_.width > 0) {
    surface.label(xNameArea_, across + " →", {{}, Align::right});
  } else if (scene.projection != Projection::threeScores && !isMiniature(box)) {
    drawTag(surface, box, {box.right(), box.bottom()}, across + " →", {});
  }
  if (up.empty()) return;
  Rect top = Rect(area_).cutTop(rowHeight - 2);
  top.cutRight(corner_ + 8);
  if (!low_ && textWidth("↑ " + up) <= top.width) {
    surface.label(top, "↑ " + up);
  } else if (!ofAll && !isMiniature(box)) {
    drawTag(surface, box, box.corner(), "↑ " + up, {});
  }
}

void BoundaryFigure::drawKey(Surface& surface, const Scene& scene, Drawn drawn) const {
  drawn.classes = scene.projection != Projection::strips;
  drawn.verdicts = showsVerdicts(scene);
  drawn.visited = scene.visited.has_value();
  drawn.was = scene.visited && scene.visited->was;
  std::vector<LegendEntry> entries = legendOf(surface.palette(), scatter_, session_, drawn, brief_);
  findings_.addLegend(entries, surface.palette(), projection_ == Projection::features || scene.widest);
  Rect room = legendArea_;
  if (low_) room.cutRight(corner_);
  while (!entries.empty() && legendHeight(entries, room.width) > room.height) entries.pop_back();
  drawLegend(surface, room, entries);
}

std::string BoundaryFigure::remark() const {
  if (session_ == nullptr || session_->evaluation() == nullptr || projection_ == Projection::twoOfMany) return {};
  const Run& run = *session_->evaluation()->run;
  if (ofAllFeatures(projection_)) return untrained(run) ? tr("w = 0, so there is no boundary yet") : "";
  if (!session_->model() || !run.form(Weights::answer).flat) return {};
  const Plane plane = run.plane(*session_->model(), Weights::answer);
  const bool zero = std::ranges::all_of(plane.weights, [](double weight) { return weight == 0; });
  return zero ? tr("w = 0, so there is no line") : "";
}

std::string BoundaryFigure::summary() const {
  const Evaluation* evaluation = session_ != nullptr ? session_->evaluation() : nullptr;
  const bool weightless = evaluation == nullptr || untrained(*evaluation->run);
  const Projection projection = weightless && ofAllFeatures(projection_) ? Projection::cloud : projection_;
  auto [across, up] = axisNames(projection, scatter_, session_);
  if (up.empty()) up = projection == Projection::strips ? tr("one strip for each class") : tr("nothing");
  std::string words = tr("Plot of {0} {0:point|points} in {1} {1:class|classes}, with {2} across and {3} up.",
                         grouped(scatter_.dots.size()), scatter_.classes.size(), across, up);
  if (!weightless && !session_->playback().moving()) words += " " + tr(Subject(*session_).errors(Part::training));
  if (projection_ == Projection::twoOfMany)
    words += " " + tr("It shows 2 of {0} features, so it has no boundary.", grouped(scatter_.features.size()));
  return words + " " + findings_.summary(projection_ != Projection::twoOfMany) + remark();
}

}  // namespace perceptron::web
