#include "web/figures/boundary/findings_overlay.hpp"

#include "perceptron/analysis/findings.hpp"
#include "perceptron/text/numerals.hpp"
#include "web/app/scores.hpp"
#include "web/figures/boundary/strokes.hpp"
#include "web/shared/advice.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web {

namespace {

/// In the plane, a witness has at most four rows, and their hulls can be drawn.
constexpr std::size_t mostJoinedRows = 4;

void drawWitnessBox(Surface& surface, Point at, float radius) {
  surface.outline(Rect{at.x, at.y, 0, 0}.inset(-radius), {surface.palette().ink, 1.8F}, 2);
}

/// A plane over the products of two features.
ScoreGrid curvedScores(const Plane& plane, const Problem& problem, Axes axes, const Window& window) {
  constexpr std::size_t cells = 36;
  ScoreGrid grid{.window = window, .cells = cells, .models = 1};
  const auto share = [](std::size_t index) { return static_cast<double>(index) / cells; };
  std::array point{problem.means()[0], problem.means()[1]};
  for (std::size_t corner = 0; corner < (cells + 1) * (cells + 1); ++corner) {
    point[axes[1]] = std::lerp(window.bottom, window.top, share(corner / (cells + 1)));
    point[axes[0]] = std::lerp(window.left, window.right, share(corner % (cells + 1)));
    const std::vector<double> terms = problem.termsOf(point);
    grid.scores.push_back(plane.bias);
    for (std::size_t i = 0; i < terms.size(); ++i) grid.scores.back() += plane.weights[i] * terms[i];
  }
  return grid;
}

}  // namespace

FindingsOverlay::FindingsOverlay(const Analysis* found, const Session* session, const Scatter& scatter)
    : found_(found), session_(session), scatter_(scatter) {}

void FindingsOverlay::addLegend(std::vector<LegendEntry>& legend, const Palette& colors, bool withLines) const {
  if (found_ == nullptr) return;
  if (withLines && (found_->widest || found_->bestLine))
    legend.push_back(lineEntry(tr(found_->widest ? Phrase("widest margin") : Phrase("best line")), {colors.good, 2}));
  if (const auto band = bandOnPlot(*found_, session_->problem()); band && withLines)
    legend.push_back(lineEntry(tr("its band, ±{0}", shown(*band, 4)), {colors.good, 1, 5}));
  if (found_->witness)
    legend.push_back({tr("proof of overlap"), [](Surface& surface, Point at) { drawWitnessBox(surface, at, 7); }});
}

void FindingsOverlay::drawLevel(Surface& surface, const Frame& frame, Plane plane, double level, Stroke stroke) const {
  const Problem& problem = session_->problem();
  plane.bias -= level;
  const ScoreGrid grid = problem.settings().polynomial > 1
                             ? curvedScores(plane, problem, scatter_.axes, frame.window)
                             : scoreGridOf(std::array{sliceOf(plane, problem, scatter_.axes)}, frame.window);
  drawSegments(surface, frame, edgesOf(grid, problem.settings()), stroke);
}

void FindingsOverlay::drawLines(Surface& surface, const Frame& frame, const std::optional<Slice>& widest) const {
  if (found_ == nullptr) return;
  const Color color = surface.palette().good;
  if (found_->widest && found_->margin) {
    for (const double side : {-1, 1, 0}) {
      const double level = side * *found_->margin;
      const Stroke stroke = side == 0 ? Stroke{color, 2} : Stroke{color, 1, 5};
      if (widest) {
        drawSegments(surface, frame, lineOf(Slice{widest->x, widest->y, widest->bias - level}, frame.window), stroke);
      } else {
        drawLevel(surface, frame, *found_->widest, level, stroke);
      }
    }
  } else if (found_->bestLine) {
    drawLevel(surface, frame, found_->bestLine->plane, 0, {color, 2});
  }
}

void FindingsOverlay::drawWitness(Surface& surface, const Frame& frame, std::span<const Spot> spots, float dotRadius,
                                  bool allTheFeatures) const {
  if (found_ == nullptr || !found_->witness) return;
  const Problem& problem = session_->problem();
  const Witness& witness = *found_->witness;
  const auto place = [&](std::uint32_t position) { return frame.pointOf(spots[position]); };
  const std::size_t model = *session_->model();
  for (const std::uint32_t position : witness.positions) drawWitnessBox(surface, place(position), dotRadius + 6);
  // A mean of products is no point of the plot.
  if (!allTheFeatures || problem.settings().polynomial > 1 || witness.positions.size() > mostJoinedRows) return;

  const Color ink = surface.palette().ink;
  const bool hasBias = problem.x0() > 0 || fixedBiasOf(problem, model) != 0;
  for (const std::uint32_t from : witness.positions) {
    for (const std::uint32_t to : witness.positions) {
      if (from < to && hasBias && labelFor(problem, model, from) == labelFor(problem, model, to))
        surface.line(place(from), place(to), {ink.faded(0.7F), 1.2F});
    }
  }
  const Point shared =
      frame.pointOf({witness.point[scatter_.axes[0]], scatter_.flat() ? 0 : witness.point[scatter_.axes[1]]});
  for (const float lean : {-4.F, 4.F}) surface.line(shared - Point{4, lean}, shared + Point{4, lean}, {ink, 2});
}

std::string FindingsOverlay::summary(bool withLines) const {
  std::vector<LegendEntry> entries;
  addLegend(entries, lightPalette, withLines);
  std::string words;
  for (const LegendEntry& entry : entries) words += tr("Also drawn: {0}.", entry.name) + " ";
  return words;
}

}  // namespace perceptron::web
