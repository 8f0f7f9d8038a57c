#include "web/features/mistakes/views/mistakes.hpp"

#include <algorithm>

#include "web/features/mistakes/views/parts.hpp"
#include "web/figures/images.hpp"

namespace perceptron::web::views {

namespace {

enum class MistakesPart : std::uint8_t { gallery, words, matrix };

struct MistakesState : Feature {
  MistakesPart part = MistakesPart::gallery;
};

/// So that the gallery, where images open, also shows the weights forming.
void weightStrip(const Session& session, Rect& area, float heightToLeave) {
  const std::size_t models = session.problem().modelCount();
  if (weightImageSide(session.now()) == 0 || models < 3 || models > 12) return;
  const Tiles tiles{area, std::min(64.F, std::floor((area.width + 8) / static_cast<float>(models)) - 8), 24, 8};
  if (area.height - tiles.height(models) - 13 < heightToLeave) return;
  ui::picture("strip", area.cutTop(tiles.height(models), 4),
              tr("The weights of {0} {0:model|models} as pictures.", models));
  drawWeightImages(ui::screen(), tiles, session, tiles.area);
  ui::screen().fill(area.cutTop(1, 8), ui::colors().rule);
}

/// Among those that take turns in one place, whose room it cuts off the top. Returns the one on show.
MistakesPart choosePart(Page& page, Rect& area, bool withGallery) {
  const bool sentences = hasSentences(page.app().session()->problem());
  MistakesPart& chosen = page.feature<MistakesState>().part;
  ui::Choices choices{tr("Show"), {}};
  std::vector<MistakesPart> offered;
  const auto offer = [&](MistakesPart part, const Phrase& name) {
    if (part == chosen) choices.chosen = offered.size();
    offered.push_back(part);
    choices.options.push_back(tr(name));
  };
  if (withGallery) offer(MistakesPart::gallery, sentences ? Phrase("Sentences") : Phrase("Rows"));
  if (sentences) offer(MistakesPart::words, Phrase("Words"));
  offer(MistakesPart::matrix, Phrase("Matrix"));
  ui::Item segments = item::segments("part", choices, [&](std::size_t picked) { chosen = offered[picked]; });
  ui::topRow(area, {std::move(segments).stretched().onlyIf(offered.size() > 1), sketchButton(page).atRight()},
             offered.size() > 1 ? 8 : 0);
  return offered[choices.chosen];
}

}  // namespace

void showMistakes(Page& page, Rect area) {
  const Session& session = *page.app().session();
  if (session.evaluation() == nullptr) return;
  whyDialog(page);
  const bool sentences = hasSentences(session.problem());
  const bool beside = area.width >= 600;
  MistakesPart& chosen = page.feature<MistakesState>().part;
  const Point matrix = matrixSize(session, std::min(area.width * (sentences ? 0.5F : 0.41F), 420.F));
  weightStrip(session, area, beside ? matrix.y + ui::controlHeight() + 28 : 440);
  const bool narrow = sentences && chosen != MistakesPart::matrix;
  Rect side = area;
  if (beside) side = area.cutRight(narrow ? area.width * 0.3F : std::clamp(matrix.x, 230.F, area.width / 2), 24);

  const MistakesPart part = choosePart(page, side, !beside);
  if (part == MistakesPart::words) strongestWords(page, side);
  if (part == MistakesPart::matrix) {
    if (!beside) ui::topRow(side, {item::words(wrongRowsText(session), {.bold = true})}, 2);
    if (confusionMatrix(page, side) && !beside) chosen = MistakesPart::gallery;
  }
  if (!beside && part != MistakesPart::gallery) return;
  if (!beside) area = side;
  if (sentences) typedSentence(page, area);
  // On a phone, the sum of a long sentence can take all the room.
  if (area.height > 70) gallery(page, area);
}

std::vector<Picture> mistakesPictures(const App& app) {
  std::vector<Picture> pictures{{"confusion", Phrase("Confusion matrix"), matrixDrawing}};
  if (app.setup().data->imageSide == 0 && !hasSentences(app.session()->problem())) return pictures;
  // A run starts with nearly every row wrong, and a slide holds only so many.
  const auto frame = [](const App& at) { return galleryDrawing(at, hasSentences(at.session()->problem()) ? 6 : 40); };
  return {{"gallery", Phrase("Misclassified"), [](const App& at) { return galleryDrawing(at, SIZE_MAX); }, frame},
          pictures.front()};
}

}  // namespace perceptron::web::views
