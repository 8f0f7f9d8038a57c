#include "web/figures/boundary/findings_overlay.hpp"

#include "web/figures/boundary/dots.hpp"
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

}  // namespace

std::vector<LegendEntry> findingsLegend(const Analysis& found, const Problem& problem, const Palette& colors,
                                        bool withLine, bool withBand) {
  std::vector<LegendEntry> legend;
  if (withLine && (found.widest || found.bestLine))
    legend.push_back(lineEntry(tr(found.widest ? Phrase("widest margin") : Phrase("best line")), foundStroke(colors)));
  if (const auto band = bandOnPlot(found, problem); band && withBand)
    legend.push_back(lineEntry(tr("its band, ±{0}", shown(*band, 4)), bandStroke(colors)));
  if (found.witness)
    legend.push_back({tr("proof of overlap"), [](Surface& surface, Point at) { drawWitnessBox(surface, at, 7); }});
  return legend;
}

void drawWitness(Surface& surface, const Shown& shown, const Scatter& scatter, const Witness& witness) {
  const Scene& scene = *shown.scene;
  for (const std::uint32_t position : witness.positions)
    drawWitnessBox(surface, shown.pointOf(position), dotRadius(shown, position) + 6);
  if (scene.projection != Projection::features || !scene.trained || witness.positions.size() > mostJoinedRows) return;

  const Problem& problem = scene.run->problem();
  const std::size_t model = *scene.model;
  const Color ink = surface.palette().ink;
  const bool hasBias = problem.x0() > 0 || fixedBiasOf(problem, model) != 0;
  for (const std::uint32_t from : witness.positions) {
    for (const std::uint32_t to : witness.positions) {
      if (from < to && hasBias && labelFor(problem, model, from) == labelFor(problem, model, to))
        surface.line(shown.pointOf(from), shown.pointOf(to), {ink.faded(0.7F), 1.2F});
    }
  }
  const Point shared =
      shown.frame.pointOf({witness.point[scatter.axes[0]], scatter.flat() ? 0 : witness.point[scatter.axes[1]]});
  for (const float lean : {-4.F, 4.F}) surface.line(shared - Point{4, lean}, shared + Point{4, lean}, {ink, 2});
}

}  // namespace perceptron::web
