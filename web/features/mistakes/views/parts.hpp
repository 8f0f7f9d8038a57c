#pragma once

#include "web/features/mistakes/word_weights.hpp"
#include "web/figures/view.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

/// A row of the gallery: a test row, or a training row where there are none.
struct Miss {
  std::uint32_t position = 0;
  std::uint32_t row = 0;
  Confusion classes;
};

/// Those that the answer gets wrong and the filter lets through, in the order of the dataset. If they are sentences
/// and none is wrong, it is all of them, since their words are still worth reading. It needs an evaluation.
[[nodiscard]] std::vector<Miss> listedRows(const App& app);
/// "true 8, predicted 1"
[[nodiscard]] std::string describe(const Problem& problem, const Miss& miss);
/// "The pocket gets 3 of 450 test rows wrong (0.7%)", of so many or else of those that it does.
[[nodiscard]] std::string wrongRowsText(const Session& session, std::optional<std::size_t> count = std::nullopt);
/// Under a line that counts them. Each row asks why.
void gallery(Page& page, Rect area);
[[nodiscard]] Drawing galleryDrawing(const App& app, std::size_t most);

/// Of the confusion matrix, which is as wide as `room` if its cells can be that small.
[[nodiscard]] Point matrixSize(const Session& session, float room);
/// Returns whether a cell was picked.
bool confusionMatrix(Page& page, Rect area);
[[nodiscard]] Drawing matrixDrawing(const App& app);

void askWhy(Page& page, const Miss& miss);
void whyDialog(Page& page);
/// What becomes of a row whose scores are level.
[[nodiscard]] Text tieInWords(const Problem& problem, int predicted);

/// For images: the button that opens the drawing pad. It also declares that dialog.
[[nodiscard]] ui::Item sketchButton(Page& page);

/// Of the step on screen. Null unless the rows are sentences.
[[nodiscard]] const WordWeights* wordWeightsOf(Page& page);
/// "+3", "−0.25" or "0"
[[nodiscard]] std::string withSign(double weight);

inline constexpr float sentenceLine = 24;
/// A text with more than `most` lines ends in an ellipsis.
[[nodiscard]] std::vector<std::string> sentenceLines(std::string_view text, float width, std::size_t most);
/// Each word is on the colour of the class that it speaks for.
void drawSentence(Surface& surface, Point corner, std::span<const std::string> lines, const WordWeights& weights);
/// The same on screen, and if `summed` the sum that makes its score.
void showSentence(Page& page, ui::Flow& flow, const std::string& text, std::size_t mostLines, bool summed);
/// A field for a sentence of the user's own, and its score. It cuts its room off the top.
void typedSentence(Page& page, Rect& area);

/// The words that speak most for a class. Of two classes, the positive one's list comes first.
struct WordList {
  static constexpr float titleHeight = 26;
  static constexpr float rowHeight = 21;
  static constexpr float gap = 10;

  int label = 0;
  std::string title;
  std::vector<WeightedWord> words;

  [[nodiscard]] static std::vector<WordList> all(const Problem& problem, const WordWeights& weights, std::size_t rows);
  [[nodiscard]] static float height(std::size_t rows) { return titleHeight + (rowHeight * static_cast<float>(rows)); }
  void draw(Surface& surface, Rect area, double largest) const;
};
void strongestWords(Page& page, Rect area);

}  // namespace perceptron::web::views
