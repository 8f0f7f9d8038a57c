#pragma once

#include <string>
#include <vector>

#include "web/app/scatter.hpp"
#include "web/app/session.hpp"
#include "web/plot/axes.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

/// The watched model's analysis on the plot: the widest margin, or the best line and the rows that prove an overlap.
class FindingsOverlay {
 public:
  /// Without findings it draws nothing. With them, the session watches a model.
  FindingsOverlay(const Analysis* found, const Session* session, const Scatter& scatter);

  /// `withLines` says whether the picture can show planes as lines.
  void addLegend(std::vector<LegendEntry>& legend, const Palette& colors, bool withLines) const;
  /// `widest` is that plane's score over the picture. It is empty where that is curved.
  void drawLines(Surface& surface, const Frame& frame, const std::optional<Slice>& widest) const;
  /// `spots` has the points. Their hulls are drawn only on a plot of `allTheFeatures` themselves.
  void drawWitness(Surface& surface, const Frame& frame, std::span<const Spot> spots, float dotRadius,
                   bool allTheFeatures) const;
  /// Empty, or sentences that end with a space.
  [[nodiscard]] std::string summary(bool withLines) const;

 private:
  /// Where a plane's score is `level`.
  void drawLevel(Surface& surface, const Frame& frame, Plane plane, double level, Stroke stroke) const;

  const Analysis* found_;
  const Session* session_;
  const Scatter& scatter_;
};

}  // namespace perceptron::web
