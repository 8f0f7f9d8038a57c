#include "web/features/weights/views/weights.hpp"
#include "web/figures/images.hpp"
#include "web/figures/weight_bars.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::views {

namespace {

Drawing weightsDrawing(const App& app) {
  const Session& session = *app.session();
  const std::size_t side = weightImageSide(session.now());
  const std::size_t models = session.problem().modelCount();
  if (side == 0 || side * side * models > Drawing::mostPixels) {
    const WeightBars bars(app);
    return {bars.size(), [bars](Surface& surface, Rect area) { bars.draw(surface, area); }};
  }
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
