#include "web/figures/boundary/plot.hpp"

#include "perceptron/analysis/findings.hpp"
#include "web/app/scores.hpp"
#include "web/figures/boundary/captions.hpp"
#include "web/figures/boundary/findings_overlay.hpp"
#include "web/figures/boundary/tags.hpp"
#include "web/figures/boundary/terms_overlay.hpp"
#include "web/figures/boundary/update.hpp"
#include "web/figures/names.hpp"
#include "web/shared/subject.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

/// Words inside such a plot would lie on its points and on each other.
bool isMiniature(Rect plot) { return plot.width < 240; }

void drawRegions(Surface& surface, const Frame& frame, const Scene& scene, const Regions& regions, bool described) {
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
    if (described && scene.projection == Projection::strips) {
      surface.describe("region", patch.verdict == 1 ? "right" : "wrong");
    } else if (const int label = scene.classOf(patch.verdict); described && label != noClass) {
      surface.describe("region", scene.run->problem().classes()[label]);
    }
    paint(patch);
  }
  for (const Regions::Patch& patch : regions.shading) {
    if (patch.corners.size() >= 3) paint(patch);
  }
}

/// Holds the nearest spot of the line too, unless that would shrink the points to a speck.
Window reaching(Window bounds, const Slice& line) {
  const Spot middle = bounds.middle();
  const double length = std::hypot(line.x, line.y);
  const double distance = line.at(middle) / length;
  if (std::abs(distance) < 4 * std::hypot(bounds.width(), bounds.height()))
    bounds.hold({middle.x - (distance * line.x / length), middle.y - (distance * line.y / length)});
  return bounds;
}

/// At the top right, or lower down if a point is in the way.
void drawRemark(Surface& surface, const Shown& shown, const std::string& words, std::vector<Rect>& taken) {
  const Rect area = shown.frame.area;
  const Point top{area.right(), area.y + 13};
  const std::array places{top, top + Point{0, area.height / 4}, top + Point{0, area.height / 2}};
  const Rect box = clearBox(shown, taken, places, textWidth(words) + 6).value_or(area.inset(2, 2).cutTop(22));
  surface.label(box.inset(6, 0), words, {surface.palette().muted, Align::right});
}

}  // namespace

BoundaryPlot::BoundaryPlot(const Scatter& scatter, const Session* session, const Display& display, bool paired)
    : scatter_(&scatter),
      session_(session),
      display_(&display),
      found_(findingsShown(session, display)),
      projection_(projectionOf(scatter, session, display)),
      paired_(paired),
      trained_(session != nullptr && trainsIn(scatter.space, session->problem())),
      fromOrigin_(throughOrigin(scatter, session)) {}

void BoundaryPlot::place(const Room& room) {
  room_ = room;
  Rect area = room.area;
  area.cutTop(lineHeight);
  const bool ofAll = ofAllFeatures(projection_);
  // Only the plot of the features is panned and zoomed.
  const std::optional<Window>& moved = ofAll ? display_->zoom : display_->window;
  const std::optional<Window> window = scatter_->space == Space::features ? moved : std::nullopt;
  frame_.area =
      insideAxes(area, window.value_or(fitted(scatter_->bounds, area)), {}, {.hidden = scatter_->flat() || ofAll});
  if (ofAll) {
    const float gutter = projection_ == Projection::strips ? stripNamesWidth(session_->problem(), area.width) : 0;
    frame_.area.width = frame_.area.right() - area.x - gutter;
    frame_.area.x = area.x + gutter;
    frame_.window = window.value_or(Window{});
    if (!paired_ || !room.lineTaken) return;
    // It is too low for words among its points, so the axis's name replaces the ticks, and the regions' get room.
    room_.xName = area.cutBottom(lineHeight + 2);
    if (projection_ == Projection::distance) frame_.window.top = 1.12;
  } else if (fromOrigin_ && frame_.area.width > 0 && frame_.area.height > 0) {
    frame_.window = windowAboutOrigin(*scatter_, *session_, window, frame_.area);
  } else if (paired_ && room.lineTaken && !window && frame_.area.width > 2 * frame_.area.height) {
    // The axes are named in two corners, so the points keep to the middle.
    const Rect middle = frame_.area.inset(frame_.area.width / 6, 0);
    const Window held = fitted(scatter_->bounds, middle);
    frame_.window = Window::around(held.middle(), 1.5 * held.width(), held.height());
  } else {
    Window bounds = scatter_->bounds;
    // A program's first fault often comes while its line is still far from the points.
    if (const auto& checked = display_->checked;
        checked && checked->line && trained_ && projection_ == Projection::features)
      bounds = reaching(bounds, sliceOf(*checked->line, session_->problem(), scatter_->axes));
    frame_.window = window.value_or(fitted(bounds, frame_.area));
  }
}

void BoundaryPlot::foresee(Drawn& drawn) const {
  drawn.classes |= projection_ != Projection::strips;
  if (session_ == nullptr) return;
  const Problem& problem = session_->problem();
  const bool plain = projection_ == Projection::features;
  const bool visits = problem.visitsRows();
  drawn.mistakes = true;
  drawn.verdicts |= projection_ == Projection::twoOfMany;
  drawn.visited = visits;
  drawn.summed = problem.batch();
  drawn.margins = problem.margin() > 0;
  drawn.answer |= projection_ != Projection::twoOfMany;
  drawn.rival |= plain && session_->model();
  drawn.ghost |= plain && (visits || problem.batch());
  drawn.was |= projection_ > Projection::cloud && visits && !problem.rule().answer;
  drawn.ownLine |= plain && (visits || problem.batch()) && !session_->model() && !problem.joint();
  drawn.target |= problem.source(Part::training).target && projection_ != Projection::twoOfMany;
  drawn.logged |= display_->checked && display_->checked->line;
  drawn.found = found_;
  drawn.foundLine |= showsPlanes();
  drawn.band |= showsPlanes();
}

void BoundaryPlot::draw(Surface& surface, PlotCache& cache, BoundaryMotion::Timing timing, bool described,
                        Drawn& drawn) const {
  const Shown& shown = cache.motion.follow(*scatter_, session_, *display_, frame_, timing);
  const Palette& colors = surface.palette();
  const Stroke border{colors.rule.towards(colors.edge, 0.3F)};
  if (!shown.scene) {
    surface.outline(frame_.area, border, 0);
    surface.label(frame_.area, tr("Placing the points…"), {colors.muted, Align::centre});
    return;
  }
  const Scene& scene = *shown.scene;
  const Frame& frame = shown.frame;
  const Regions straight =
      shown.answer.empty() ? Regions{} : regionsOf(meshOf(shown.answer, frame.window), scene.run->problem().settings());
  const Regions& regions = shown.answer.empty() ? shown.judged->curved : straight;
  surface.clip(frame.area);
  drawRegions(surface, frame, scene, regions, described);
  drawSegments(surface, frame, scene.box, {colors.edge.faded(0.6F), 1.2F});
  surface.unclip();
  drawGrid(surface, shown);
  surface.outline(frame.area, border, 0);
  std::vector<Rect> taken;
  if (!isMiniature(frame.area))
    taken = drawRegionNames(surface, shown, room_.lineTaken ? 0 : room_.area.right() - room_.corner);
  if (scene.box.empty()) drawAxisNames(surface, scene, taken);

  surface.clip(frame.area);
  // "There is no line" would be read as being about the one that the analysis drew.
  std::string words = scene.found ? "" : remark();
  if (words.empty() && projection_ == Projection::features && !shown.answer.empty() && regions.edges.empty())
    words = tr("The boundary is out of view");
  if (!scene.run && session_ != nullptr && session_->evaluation() != nullptr) words = tr("Finding the boundary…");
  if (!words.empty() && !isMiniature(frame.area) && frame.area.height > 150) drawRemark(surface, shown, words, taken);
  drawn.summed |= drawSummed(surface, shown);
  drawHiddenLines(surface, shown);
  // A crowd would hide the lines, and a line would hide the pictures of the mistakes.
  const bool linesOnTop = scene.piles.empty() && scene.spots.size() > (ofAllFeatures(projection_) ? crowd : 300U);
  if (!linesOnTop) drawLines(surface, shown, regions.edges, drawn);
  cache.dots.draw(surface, shown, *scatter_, session_, timing, described);
  if (linesOnTop) drawLines(surface, shown, regions.edges, drawn);
  if (found_ != nullptr && found_->witness) drawWitness(surface, shown, *scatter_, *found_->witness);
  for (std::size_t side = 0; side < 3 && !scene.box.empty(); ++side) {
    const Point middle = (frame.pointOf(scene.box[side][0]) + frame.pointOf(scene.box[side][1])) * 0.5F;
    taken.push_back(drawTag(surface, frame.area, middle, nameIn(*scatter_->data, scatter_->features[side]), {}));
  }
  drawWeightArrows(surface, shown, fromOrigin_, taken);
  drawCounts(surface, shown, *scatter_, taken);
  nameHiddenLines(surface, shown, taken);
  drawn.logged |= drawLoggedLine(surface, shown, taken);
  const bool withScore = session_ != nullptr && (trained_ || !paired_) && slowEnoughToFollow(*session_, *display_);
  drawVisited(surface, shown, *scatter_, withScore, taken);
  surface.unclip();

  drawn.classes |= scene.projection != Projection::strips;
  drawn.mistakes |= ringsMistakes(*shown.judged);
  drawn.verdicts |= showsVerdicts(scene);
  drawn.visited |= scene.visited && scene.visited->summed.empty();
  drawn.was |= scene.visited && scene.visited->was;
  drawn.found = found_;
}

void BoundaryPlot::drawGrid(Surface& surface, const Shown& shown) const {
  const Projection projection = shown.scene->projection;
  if (projection == Projection::strips) drawStripNames(surface, shown, room_.area.x);
  if (projection == Projection::cloud || (paired_ && room_.lineTaken && ofAllFeatures(projection))) return;
  if (shown.scene->lens.bends()) {
    drawLensTicks(surface, shown);
  } else {
    // A hidden neuron gives only 0 or 1.
    const bool whole = trained_ && !ofAllFeatures(projection) && !session_->problem().settings().hidden.empty();
    drawAxes(surface, room_.area, shown.frame, {.whole = whole},
             {.whole = whole, .hidden = scatter_->flat() || ofAllFeatures(projection)});
  }
}

void BoundaryPlot::drawLines(Surface& surface, const Shown& shown, const Segments& boundary, Drawn& drawn) const {
  const Palette& colors = surface.palette();
  const Scene& scene = *shown.scene;
  const Frame& frame = shown.frame;
  const auto draw = [&](const Segments& segments, Stroke stroke) {
    drawSegments(surface, frame, segments, stroke);
    return standsApart(segments, boundary, frame);
  };
  // These two are true of the points only where those have arrived.
  if (shown.moving.empty()) {
    drawn.target |= draw(lineOf(scene.target, frame.window), targetStroke(colors));
    const Segments found = lineOf(scene.found, frame.window);
    for (const double side : {-1, 1}) {
      if (found_ == nullptr || !found_->margin) break;
      const Segments band = lineOf(scene.found, frame.window, side * *found_->margin);
      draw(band, bandStroke(colors));
      drawn.band |= standsApart(band, found, frame);
    }
    drawn.foundLine |= draw(found, foundStroke(colors)) || drawn.band;
  }
  const Segments rival = shown.current.empty() ? shown.judged->curvedCurrent : lineOf(shown.current[0], frame.window);
  drawn.rival |= draw(rival, rivalStroke(colors));
  const Segments margins = marginsOf(shown);
  drawn.margins |= draw(margins, marginStroke(colors)) && standsApart(margins, rival, frame);
  Stroke ghost = ghostStroke(colors);
  // Dashes start anew in each short piece of a curve.
  if (!scene.curvedBefore.empty()) ghost.dash = 2.5F;
  drawn.ghost |= draw(ghostOf(shown), ghost);
  if (scene.visited && shown.beats.swung > 0.5F)
    drawn.ownLine |= draw(lineOf(scene.visited->after, frame.window), ownStroke(colors));
  // A vote's boundary is ragged, and a heavy stroke would fill its narrow regions.
  const bool ragged = scene.run && scene.projection == Projection::features && scene.run->form(Weights::answer).ofLines;
  drawSegments(surface, frame, boundary,
               answerStroke(colors, !ragged && (scene.model || scene.projection == Projection::strips)));
  drawn.answer |= !boundary.empty();
}

void BoundaryPlot::drawAxisNames(Surface& surface, const Scene& scene, std::vector<Rect>& taken) const {
  const auto [across, up] = axisNames(scene, *scatter_, session_);
  const Rect box = frame_.area;
  // Two small plots are told apart by their axes.
  const bool inside = !isMiniature(box) || (paired_ && !ofAllFeatures(projection_));
  if (room_.xName.width > 0) {
    surface.label(room_.xName, across + " →", {{}, Align::right});
  } else if (scene.projection != Projection::threeScores && inside) {
    taken.push_back(drawTag(surface, box, {box.right(), box.bottom()}, across + " →", {}));
  }
  if (up.empty()) return;
  Rect top = Rect(room_.area).cutTop(lineHeight);
  top.cutRight(room_.corner + 8);
  if (!room_.lineTaken && textWidth("↑ " + up) <= top.width) {
    surface.label(top, "↑ " + up);
  } else if (!ofAllFeatures(projection_) && inside) {
    taken.push_back(drawTag(surface, box, box.corner(), "↑ " + up, {}));
  }
}

std::string BoundaryPlot::remark() const {
  if (session_ == nullptr || session_->evaluation() == nullptr || projection_ == Projection::twoOfMany) return {};
  if (paired_ && !trained_) return {};
  const Run& run = *session_->evaluation()->run;
  if (ofAllFeatures(projection_)) return untrained(run) ? tr("w = 0, so there is no boundary yet") : "";
  if (!session_->model() || !run.form(Weights::answer).flat) return {};
  const Plane plane = run.plane(*session_->model(), Weights::answer);
  const bool zero = std::ranges::all_of(plane.weights, [](double weight) { return weight == 0; });
  return zero ? tr("w = 0, so there is no line") : "";
}

std::string BoundaryPlot::summary() const {
  const Evaluation* evaluation = session_ != nullptr ? session_->evaluation() : nullptr;
  const bool weightless = evaluation == nullptr || untrained(*evaluation->run);
  const Projection projection = weightless && ofAllFeatures(projection_) ? Projection::cloud : projection_;
  auto [across, up] = axisNames(projection, *scatter_, session_);
  if (up.empty()) up = projection == Projection::strips ? tr("one strip for each class") : tr("nothing");
  std::string words = tr("Plot of {0} {0:point|points} in {1} {1:class|classes}, with {2} across and {3} up.",
                         grouped(scatter_->dots.size()), scatter_->classes.size(), across, up);
  if (!weightless && !session_->playback().moving()) words += " " + tr(Subject(*session_).errors(Part::training));
  if (projection_ == Projection::twoOfMany && scatter_->features.size() > 2)
    words += " " + tr("It shows 2 of {0} features, so it has no boundary.", grouped(scatter_->features.size()));
  if (found_ != nullptr) {
    for (const LegendEntry& entry :
         findingsLegend(*found_, session_->problem(), lightPalette, showsPlanes(), showsPlanes()))
      words += " " + tr("Also drawn: {0}.", entry.name);
  }
  return words + " " + remark();
}

}  // namespace perceptron::web
