#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "web/features/mistakes/views/sentence_figure.hpp"
#include "web/figures/view.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

/// What the Mistakes view lends to the gallery of sentences.
struct MisreadRows {
  /// Cuts its own room off the top, and says how many rows are wrong.
  std::function<void(Rect&)> summary;
  /// Returns whether a cell was picked.
  std::function<bool(Rect)> matrix;
};

/// The misread sentences, the strongest words, and a field for a sentence of the user's own.
void showSentences(Page& page, Rect area, const MisreadRows& misread);

/// A sentence in its tints, and the sum that makes its score.
void scoredSentence(ui::Flow& flow, const Run& run, const WordWeights& weights, const TintedSentence& sentence,
                    const ScoredSentence& scored);

[[nodiscard]] Drawing sentencesDrawing(const Run& run, std::vector<Misread> rows, std::string key, std::size_t most);

}  // namespace perceptron::web::views
