#pragma once

#include <optional>
#include <span>
#include <vector>

#include "web/app/session.hpp"
#include "web/features/mistakes/views/sentence_figure.hpp"
#include "web/figures/images.hpp"

namespace perceptron::web {

/// A row that the answer gets wrong: a test row, or a training row where there are none.
struct Miss {
  std::uint32_t position = 0;
  std::uint32_t row = 0;
  Confusion classes;
};

/// In the order of the dataset. Empty until the session has an evaluation.
[[nodiscard]] std::vector<Miss> missesOf(const Session& session, std::optional<Confusion> filter);
/// Those, or all the rows if they are sentences and none is wrong, since their words are still worth reading.
[[nodiscard]] std::vector<Miss> listedRows(const Session& session, std::optional<Confusion> filter);
/// For the box that scrolls a list, so that another page or filter is a new box, which opens at its top.
[[nodiscard]] std::string listKey(std::size_t page, std::optional<Confusion> filter);

/// "The pocket gets 3 of 450 test rows wrong (0.7%)"
[[nodiscard]] std::string wrongRowsText(const Problem& problem, std::size_t wrong);
/// "Only true 8, predicted 1: 3 test rows"
[[nodiscard]] std::string onlyText(const Session& session, Confusion filter);

/// "true 8, predicted 1"
[[nodiscard]] std::string describe(const Problem& problem, const Miss& miss);
/// "8 → 1 (row 12)"
[[nodiscard]] std::string briefCaption(const Problem& problem, const Miss& miss);
/// What becomes of a row whose scores are level.
[[nodiscard]] Text tieInWords(const Problem& problem, int predicted);

/// For the gallery of sentences.
[[nodiscard]] std::vector<Misread> misreadOf(const Problem& problem, std::span<const Miss> misses);

/// The picture, with its true and predicted class below.
void drawMiss(Surface& surface, Rect tile, const Problem& problem, const Miss& miss);

/// True classes down, predicted ones across, and a last column for no prediction where there is any.
class ConfusionFigure {
 public:
  /// As wide as `room`, if its cells can be that small. The session must have an evaluation.
  ConfusionFigure(const Session& session, float room);

  [[nodiscard]] Point size() const;
  /// Cells outside `visible` are left out, and the headings stay within it.
  void draw(Surface& surface, Point corner, Rect visible, std::optional<Confusion> chosen) const;
  /// Visits the cells in view.
  void forEachCell(Point corner, Rect visible,
                   const std::function<void(Confusion, std::size_t count, Rect)>& visit) const;

 private:
  void drawHeadings(Surface& surface, Point corner, Rect visible) const;
  [[nodiscard]] int predictedOf(std::size_t column) const;

  const Problem& problem_;
  std::size_t rows_;
  std::size_t columns_;
  /// With one row and column more than there are classes.
  std::vector<std::uint32_t> counts_;
  std::uint32_t mostWrong_ = 1;
  float nameWidth_ = 0;
  Point cell_;
};

}  // namespace perceptron::web
