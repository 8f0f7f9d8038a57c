#include "web/features/weight_space/views/figure.hpp"

#include "web/app/sample.hpp"
#include "web/figures/boundary/strokes.hpp"
#include "web/figures/names.hpp"
#include "web/plot/regions.hpp"
#include "web/shared/subject.hpp"
#include "web/shared/worked_step.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

constexpr std::size_t mostWalls = 500;
constexpr float remarkHeight = 22;

Color wedgeColor(const Palette& colors) { return colors.good.faded(0.24F); }

void drawWrapped(Surface& surface, Rect area, const std::string& words, TextStyle style) {
  for (const std::string_view line : wrapped(words, area.width, style)) {
    if (area.height >= remarkHeight - 1) surface.label(area.cutTop(remarkHeight), line, style);
  }
}

std::vector<LegendEntry> spaceLegend(const Session& session, bool slice) {
  const std::string whose = tr(session.problem().rule().answer ? Phrase("walk of the current w") : Phrase("walk of w"));
  std::vector<LegendEntry> entries{
      {tr("a row's wall"),
       [](Surface& surface, Point at) {
         surface.line(at + Point{-8, 3}, at + Point{6, -7}, {surface.palette().ofClass(0), 1.2F});
         surface.line(at + Point{-6, 7}, at + Point{8, -3}, {surface.palette().ofClass(1), 1.2F});
       }},
      {tr("every row right"),
       [](Surface& surface, Point at) { surface.fill({at.x - 8, at.y - 7, 16, 14}, wedgeColor(surface.palette())); }},
      {whose, [](Surface& surface, Point at) {
         drawArrow(surface, at - Point{9, 0}, at + Point{9, 0}, {surface.palette().ink, 1.6F});
       }}};
  if (slice && session.problem().visitsRows()) {
    entries.push_back({tr("old wall"), [](Surface& surface, Point at) {
                         surface.line(at - Point{9, 0}, at + Point{9, 0}, ghostStroke(surface.palette()));
                       }});
  }
  return entries;
}

}  // namespace

WeightSpaceFigure::WeightSpaceFigure(Rect area, const Session& session, const WeightSpace& space, const Walk& walk,
                                     const Notation& notation)
    : session_(session),
      space_(space),
      walk_(walk),
      notation_(notation),
      stride_(strideFor(space.walls.size(), mostWalls)),
      drawn_(sampleRows(space.walls.size(), stride_)),
      across_{.name = std::string(notation.w) + "₁"},
      up_{.name = space.biasUp ? "b" : std::string(notation.w) + "₂"} {
  const bool narrow = area.width < 520;
  // Its height is the same whatever it says, so that the picture stays still.
  remarkArea_ = area.cutTop(narrow ? 2 * remarkHeight : remarkHeight, 2);
  if (area.height > 250) legend_ = spaceLegend(session, space.slice);
  legendArea_ = area.cutBottom(legendHeight(legend_, area.width));
  Rect side = area.cutRight(std::min(area.width * (narrow ? 0.3F : 0.32F), 400.F), narrow ? 8 : 16);
  dataTitle_ = side.cutTop(remarkHeight, 4);
  data_.area = side.cutTop(space.biasUp ? 60 : side.width, 6);
  wallTextArea_ = side;

  axesArea_ = area;
  // One scale on both axes, so that each update is at right angles to its wall.
  const Window held = Window::around(walk.bounds().middle(), 1.6 * walk.bounds().width(), 1.6 * walk.bounds().height());
  walls_.area = insideAxes(area, evenWindow(held, area), across_, up_);
  walls_.window = evenWindow(held, walls_.area);
  Window bounds = emptyWindow;
  for (const std::size_t position : drawn_) bounds.hold(rowSpot(position));
  data_.window = fitted(bounds, data_.area);
}

Spot WeightSpaceFigure::rowSpot(std::size_t position) const {
  const Slice& wall = space_.walls[position];
  const int label = labelFor(session_.problem(), space_.model, position);
  return {label * wall.x, space_.biasUp ? 0 : label * wall.y};
}

std::vector<Point> WeightSpaceFigure::pointsOf(const Polygon& polygon) const {
  std::vector<Point> points;
  for (const Vertex& corner : polygon) points.push_back(walls_.pointOf(corner.at));
  return points;
}

Polygon WeightSpaceFigure::wedgeInView() const {
  const Window& window = walls_.window;
  Polygon wedge = space_.wedge;
  for (const Slice& edge :
       {Slice{1, 0, -window.left}, {-1, 0, window.right}, {0, 1, -window.bottom}, {0, -1, window.top}})
    wedge = clipped(std::move(wedge), edge);
  return wedge;
}

std::string WeightSpaceFigure::remark() const {
  const Problem& problem = session_.problem();
  std::string words = problem.modelCount() > 1 ? nameOfModel(problem, space_.model) + ". " : "";
  if (space_.slice)
    words += tr("A slice at {0} = {1}.", notation_.biasSymbol(), shown(notation_.biasWritten(space_.bias), 4)) + " ";
  if (space_.biasWithWedge != 0) {
    const Phrase& elsewhere = notation_.biasWritten(space_.biasWithWedge) > 0
                                  ? Phrase("It has no wedge of solutions, but any {0} above 0 has.")
                                  : Phrase("It has no wedge of solutions, but any {0} below 0 has.");
    return words + tr(elsewhere(notation_.biasSymbol()));
  }
  if (space_.wedge.empty())
    return words +
           tr(space_.slice ? Phrase("No slice has a wedge of solutions.") : Phrase("There is no wedge of solutions."));
  if (wedgeInView().size() < 3) return words + tr("The wedge of solutions is out of view.");
  const Phrase& inside = space_.tooClose ? Phrase("{0} is in the wedge of solutions, but too close to a wall.")
                                         : Phrase("{0} is in the wedge of solutions.");
  const Phrase& where =
      std::ranges::contains(space_.wrong, true) ? Phrase("{0} is outside the wedge of solutions.") : inside;
  // The status is of the answer, which may be other weights.
  return words +
         tr(where(problem.rule().answer ? msg("The current {0}", notation_.w) : Text{std::string(notation_.w)}));
}

std::string WeightSpaceFigure::wallText(std::size_t position) const {
  const Problem& problem = session_.problem();
  const int label = labelFor(problem, space_.model, position);
  const Spot row = rowSpot(position);
  std::string score = space_.biasUp ? formulaOf({{row.x}}, notation_.w) + " + b"
                                    : formulaOf({{row.x, row.y}, space_.bias}, notation_.w);
  // A row of zeros has no wall: the bias alone decides it.
  if (space_.slice && row.x == 0 && row.y == 0) score = "b";
  return tr("Row {0} is right where {1}.", rowNumber(problem, position), score + (label > 0 ? " > 0" : " < 0"));
}

std::string WeightSpaceFigure::summary() const {
  return tr("Weight space, with a wall for each of {0} training rows. The current weights are at {1}, on the wrong side of {2}.",
            grouped(space_.walls.size()), tuple(std::array{space_.now.x, space_.now.y}),
            grouped(std::ranges::count(space_.wrong, true))) +
         " " + remark();
}

std::optional<std::size_t> WeightSpaceFigure::rowNear(Point point, float reach) const {
  std::optional<std::size_t> nearest;
  const bool onWalls = walls_.area.contains(point);
  for (const std::size_t position : drawn_) {
    const Slice& wall = space_.walls[position];
    const double distance = onWalls ? std::abs(wall.at(walls_.spotOf(point))) / slopeOf(wall, walls_)
                                    : (data_.pointOf(rowSpot(position)) - point).length();
    if (!(distance < reach)) continue;
    reach = static_cast<float>(distance);
    nearest = position;
  }
  return nearest;
}

void WeightSpaceFigure::draw(Surface& surface, std::optional<std::size_t> lit) const {
  const Palette& colors = surface.palette();
  drawWrapped(surface, remarkArea_, remark(), {.bold = true});
  drawAxes(surface, axesArea_, walls_, across_, up_);
  surface.clip(walls_.area);
  drawWalls(surface, lit);
  drawWalk(surface);
  surface.unclip();
  surface.outline(walls_.area, {colors.rule.towards(colors.edge, 0.3F)}, 0);
  drawLegend(surface, legendArea_, legend_);

  drawData(surface, lit);
  std::string words = lit ? wallText(*lit) : tr("Each point is one wall. Point at it to see which.");
  if (space_.old && lit == space_.visited && (space_.old->wall.x != 0 || space_.old->wall.y != 0)) {
    words += " " + tr("Its old wall is for {0} = {1}, before the update.", notation_.biasSymbol(),
                      shown(notation_.biasWritten(space_.old->bias), 4));
  }
  if (!space_.summed.empty()) words += " " + tr("The last arrow comes from the sum of the marked rows.");
  if (stride_ > 1) words += " " + tr("One row in {0} is drawn.", grouped(stride_));
  if (const auto units = Subject(session_).units()) words += " " + tr(*units);
  drawWrapped(surface, wallTextArea_, words, {lit ? colors.ink : colors.muted});
}

void WeightSpaceFigure::drawWalls(Surface& surface, std::optional<std::size_t> lit) const {
  const Palette& colors = surface.palette();
  const std::vector<Point> wedge = pointsOf(wedgeInView());
  const float opacity = std::clamp(3.2F / std::sqrt(static_cast<float>(drawn_.size())), 0.16F, 0.9F);
  for (const std::size_t position : drawn_) {
    const Color color = colors.ofClass(session_.problem().labels(Part::training)[position]);
    drawSegments(surface, walls_, lineOf(space_.walls[position], walls_.window), {color.faded(opacity), 1.2F});
  }
  if (wedge.size() >= 3) {
    surface.polygon(wedge, wedgeColor(colors), Edge::hard);
    // Edge by edge, since the sharp tip of a joined path would spike.
    for (std::size_t i = 0; i < wedge.size(); ++i) {
      const Point to = wedge[(i + 1) % wedge.size()];
      if (walls_.area.inset(0.5F).contains((wedge[i] + to) * 0.5F)) surface.line(wedge[i], to, {colors.good, 1.8F});
    }
  }
  if (lit) drawLitWall(surface, *lit);
  if (space_.old) drawSegments(surface, walls_, lineOf(space_.old->wall, walls_.window), ghostStroke(colors));
}

/// With its wrong side shaded, and small arrows towards its right side.
void WeightSpaceFigure::drawLitWall(Surface& surface, std::size_t position) const {
  const Palette& colors = surface.palette();
  const Slice& wall = space_.walls[position];
  // A row of zeros has no wall, and is wrong everywhere or nowhere.
  const bool everywhere = wall.x == 0 && wall.y == 0;
  if (everywhere && !space_.wrong[position]) return;
  const Slice wrongSide{-wall.x, -wall.y, everywhere ? 1 : -wall.bias};
  surface.polygon(pointsOf(clipped(cornersOf(walls_.window), wrongSide)), colors.ink.faded(0.08F), Edge::hard);
  const auto line = lineInView(wall, walls_);
  if (!line) return;
  const Color color = colors.ofClass(session_.problem().labels(Part::training)[position]);
  surface.line(line->from, line->to, {color, 3});
  for (const Point foot : {line->at(0.12F), line->at(0.88F)})
    drawArrow(surface, foot, foot + (uphillOf(wall, walls_) * 20), {color, 1.6F});
}

void WeightSpaceFigure::drawWalk(Surface& surface) const {
  const Palette& colors = surface.palette();
  std::vector<Point> walk;
  for (const Spot spot : walk_.behind()) walk.push_back(walls_.pointOf(spot));
  const Point now = walls_.pointOf(space_.now);
  if (!walk.empty()) surface.ring(walk.front(), 4, {colors.ink, 1.5F});
  for (std::size_t i = 1; i < walk.size(); ++i) {
    // Earlier updates fade, so that a long walk does not hide the walls.
    const auto age = static_cast<float>(walk.size() - 1 - i);
    const Stroke stroke =
        age == 0 ? Stroke{colors.accent, 2.6F} : Stroke{colors.ink.faded(0.1F + (0.75F / (1 + (age / 8)))), 1.3F};
    if (age < 24 && (walk[i] - walk[i - 1]).length() > 14) {
      drawArrow(surface, walk[i - 1], walk[i], stroke);
    } else {
      surface.line(walk[i - 1], walk[i], stroke);
    }
  }
  surface.disc(now, 7, colors.paper);
  surface.disc(now, 5.5F, colors.accent);
  surface.box({now.x + 7, now.y - 25, 22, 20}, colors.paper.faded(0.8F), 6);
  surface.text(now + Point{18, -15}, notation_.w, {colors.accent, Align::centre, true});
}

void WeightSpaceFigure::drawData(Surface& surface, std::optional<std::size_t> lit) const {
  const Palette& colors = surface.palette();
  const auto labels = session_.problem().labels(Part::training);
  const std::string full =
      tr(session_.problem().rule().answer ? Phrase("Rows and current line") : Phrase("Training rows and line"));
  const std::string brief = tr(session_.problem().makesTerms() ? Phrase("The terms") : Phrase("Data"));
  surface.label(dataTitle_, textWidth(full) <= dataTitle_.width ? full : brief, {colors.muted});
  surface.clip(data_.area);
  const float radius = std::clamp(data_.area.width / 5 / std::sqrt(static_cast<float>(drawn_.size())), 2.F, 5.5F);
  for (const std::size_t position : drawn_) {
    if (std::ranges::binary_search(space_.summed, position))
      drawSummedHalo(surface, data_.pointOf(rowSpot(position)), radius);
  }
  for (const std::size_t position : drawn_)
    drawMark(surface, data_.pointOf(rowSpot(position)), radius, labels[position]);
  const Slice line{space_.now.x, space_.biasUp ? 0 : space_.now.y, space_.bias};
  drawSegments(surface, data_, lineOf(line, data_.window), {colors.accent, 2});
  if (lit) {
    drawMark(surface, data_.pointOf(rowSpot(*lit)), radius + 1.5F, labels[*lit]);
    surface.ring(data_.pointOf(rowSpot(*lit)), radius + 6, {colors.ink, 2});
  }
  surface.unclip();
  surface.outline(data_.area, {colors.rule.towards(colors.edge, 0.3F)}, 0);
}

}  // namespace perceptron::web
