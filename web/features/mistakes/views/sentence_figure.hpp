#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "web/features/mistakes/word_weights.hpp"
#include "web/plot/surface.hpp"

namespace perceptron::web {

/// A sentence in lines, each word on the colour of the class that it speaks for.
class TintedSentence {
 public:
  /// A text with more lines than `mostLines` ends in an ellipsis.
  TintedSentence(std::string_view text, float width, std::size_t mostLines);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] float height() const;
  void draw(Surface& surface, Point corner, const WordWeights& weights) const;

 private:
  struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::string text_;
  std::vector<Line> lines_;
};

/// A row that the answer gets wrong.
struct Misread {
  std::uint32_t position = 0;
  int truth = noClass;
  /// "praise → complaint (row 12)". Of thousands of rows, only a page is ever put into words.
  std::function<std::string()> caption;
};

/// A misread sentence under its caption and its score.
class MisreadCard {
 public:
  /// The run and the row must outlive it.
  MisreadCard(const Run& run, const Misread& row, float width);

  [[nodiscard]] const std::string& sentence() const { return sentence_.text(); }
  [[nodiscard]] float height() const;
  void draw(Surface& surface, Rect area, const WordWeights& weights) const;

 private:
  const Run* run_;
  const Misread* row_;
  TintedSentence sentence_;
};

/// The words that speak most for one class.
struct WordList {
  int label = 0;
  std::string title;
  std::vector<WeightedWord> words;

  static constexpr float titleHeight = 26;
  static constexpr float rowHeight = 21;

  /// With room for `rows` words.
  [[nodiscard]] static float height(std::size_t rows) { return titleHeight + (rowHeight * static_cast<float>(rows)); }
  void draw(Surface& surface, Rect area, double largest) const;
};

/// One list a class. Of two classes, the positive one comes first.
[[nodiscard]] std::vector<WordList> wordLists(const Problem& problem, const WordWeights& weights, std::size_t rows);

/// "+3", "−0.25" or "0".
[[nodiscard]] std::string withSign(double weight);

}  // namespace perceptron::web
