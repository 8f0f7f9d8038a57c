#include "web/features/weights/views/parts.hpp"
#include "web/features/weights/views/weights.hpp"
#include "web/figures/bars.hpp"
#include "web/figures/images.hpp"
#include "web/figures/names.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/subject.hpp"

namespace perceptron::web::views {

namespace {

/// A bar chart for each watched model, up to three in a row. Of many weights, each shows its largest.
Drawing barsDrawing(const App& app) {
  const Subject subject(*app.session());
  const std::size_t terms = subject.problem().terms().size();
  std::string key = tr(subject.units().value_or(Text{}));
  if (terms > mostWeightBars)
    key += (key.empty() ? "" : " ") + tr("The {0} largest of {1} weights.", mostWeightBars, grouped(terms));
  const std::size_t models = subject.models().size();
  const std::size_t columns = std::min(models, 3UZ);
  const std::size_t lines = (models + columns - 1) / columns;
  // With the model's name, the bias, and room below.
  const float height = barRowHeight * static_cast<float>(std::min(terms, mostWeightBars) + 3);
  const auto draw = [=, notation = notationOf(app), bySize = sortedBySize(app)](Surface& surface, Rect area) {
    const Palette& colors = surface.palette();
    surface.label(area.cutBottom(Drawing::keyLine), key, {colors.muted});
    Rect line;
    std::size_t drawn = 0;
    for (const std::size_t model : subject.models()) {
      if (drawn % columns == 0) line = area.cutTop(height);
      Rect chart = line.cutShare(columns - (drawn++ % columns), 28);
      surface.label(chart.cutTop(barRowHeight), nameOfModel(subject.problem(), model), {.bold = true});
      const Plane plane = subject.plane(model);
      std::vector<Bar> bars;
      for (const std::size_t term : listedWeights(plane.weights, mostWeightBars, bySize)) {
        const double weight = plane.weights[term];
        bars.push_back({shortened(nameOfTerm(subject.problem(), term)), weight, colors.ofClass(weight < 0 ? 0 : 1)});
      }
      bars.push_back({nameOfBias(notation), notation.biasWritten(plane.bias)});
      drawBars(surface, chart, bars, true);
    }
  };
  return {{std::max(Drawing::usualWidth, 420 * static_cast<float>(columns)), height * static_cast<float>(lines)}, draw};
}

Drawing weightsDrawing(const App& app) {
  const Session& session = *app.session();
  const std::size_t side = weightImageSide(session.now());
  const std::size_t models = session.problem().modelCount();
  if (side == 0 || side * side * models > Drawing::mostPixels) return barsDrawing(app);
  Tiles tiles{.area = {0, 0, Drawing::usualWidth, 0}, .side = 142, .caption = 28};
  return {{Drawing::usualWidth, tiles.height(models) + Drawing::keyLine + 8},
          [&session, tiles](Surface& surface, Rect area) mutable {
            surface.label(area.cutTop(Drawing::keyLine, 8),
                          tr("Ink on orange pixels counts for the class, and on blue ones against it."),
                          {surface.palette().muted});
            tiles.area = area;
            drawWeightImages(surface, tiles, session, area);
          }};
}

}  // namespace

std::vector<Picture> weightsPictures(const App& app) {
  if (!app.session()->now().form(Weights::answer).flat) return {};
  return {{"weights", Phrase("Weights"), weightsDrawing}};
}

}  // namespace perceptron::web::views
