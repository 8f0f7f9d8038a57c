#include <limits>

#include "web/features/mistakes/views/figure.hpp"
#include "web/features/mistakes/views/mistakes.hpp"
#include "web/features/mistakes/views/sentences.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::views {

namespace {

std::string wrongRows(const Session& session) {
  const Part part = judgedPart(session.problem());
  return wrongRowsText(session.problem(), session.evaluation()->of(part).wrong.size());
}

/// `most` of the misclassified rows, as images or as sentences.
Drawing galleryOf(const App& app, std::size_t most) {
  const Problem& problem = app.session()->problem();
  std::vector<Miss> misses = missesOf(*app.session(), app.display().filter);
  const bool filtered = app.display().filter && !misses.empty();
  const std::string only = filtered ? "\n" + onlyText(*app.session(), *app.display().filter) : "";
  const std::string key = wrongRows(*app.session()) + "\n" + tr("True class → prediction") + only;
  if (hasSentences(problem)) {
    return sentencesDrawing(app.session()->now(), misreadOf(problem, misses), key, most);
  }
  const std::size_t count = std::min({misses.size(), most, Drawing::mostPixels / app.setup().data->features.size()});
  const std::string rest =
      count < misses.size() ? tr("The first {0} are shown. The predictions table has them all.", grouped(count)) : "";
  // A long gallery grows sideways too.
  const float width = std::max(Drawing::usualWidth, std::sqrt(static_cast<float>(count)) * 76);
  Tiles tiles{.area = {0, 0, width, 0}, .side = 65, .caption = 26};
  const float height = paragraphHeight(key, width) + 10 + tiles.height(count) + (rest.empty() ? 0 : Drawing::keyLine);
  return {{width, height}, [=, &problem](Surface& surface, Rect area) mutable {
            surface.paragraph(area.cutTop(paragraphHeight(key, width), 10), key, {surface.palette().muted});
            if (!rest.empty()) surface.label(area.cutBottom(Drawing::keyLine), rest, {surface.palette().muted});
            tiles.area = area;
            for (std::size_t i = 0; i < count; ++i) drawMiss(surface, tiles.at(i), problem, misses[i]);
          }};
}

Drawing galleryDrawing(const App& app) { return galleryOf(app, std::numeric_limits<std::size_t>::max()); }

/// A run starts with nearly every row wrong, and a slide holds only so many.
Drawing galleryFrame(const App& app) { return galleryOf(app, hasSentences(app.session()->problem()) ? 6 : 40); }

Drawing confusionDrawing(const App& app) {
  const ConfusionFigure figure(*app.session(), Drawing::usualWidth * 1.5F);
  return {{std::max(figure.size().x, textWidth(wrongRows(*app.session())) + 2), figure.size().y + Drawing::keyLine + 6},
          [&app, figure](Surface& surface, Rect area) {
            surface.label(area.cutTop(Drawing::keyLine, 6), wrongRows(*app.session()), {surface.palette().muted});
            figure.draw(surface, area.corner(), area, std::nullopt);
          }};
}

}  // namespace

std::vector<Picture> mistakesPictures(const App& app) {
  std::vector<Picture> pictures;
  if (app.setup().data->imageSide > 0 || hasSentences(app.session()->problem()))
    pictures.push_back({"gallery", Phrase("Misclassified"), galleryDrawing, galleryFrame});
  pictures.push_back({"confusion", Phrase("Confusion matrix"), confusionDrawing});
  return pictures;
}

}  // namespace perceptron::web::views
