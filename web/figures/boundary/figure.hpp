#pragma once

#include "web/app/app.hpp"
#include "web/figures/boundary/plot.hpp"

namespace perceptron::web {

/// One for each of a figure's plots.
using BoundaryCache = std::array<PlotCache, 2>;

/// The plot of the features, perhaps with that of another space `beside` it, over one legend. `session` may be null.
class BoundaryFigure {
 public:
  /// A lower one has only a line above the plot for its legend, and the same frame whatever that lists.
  static constexpr float leastHeightWithLegend = 280;

  BoundaryFigure(Rect area, const Palette& colors, const Scatter& scatter, const Session* session,
                 const Display& display, const Scatter* beside = nullptr);

  /// That of the features comes first, wherever it stands. The next four are its own.
  [[nodiscard]] std::span<const BoundaryPlot> plots() const { return plots_; }
  [[nodiscard]] Projection projection() const { return plots_.front().projection(); }
  [[nodiscard]] const Frame& frame() const { return plots_.front().frame(); }
  [[nodiscard]] std::string summary() const { return plots_.front().summary(); }
  /// Keeps this much of the line above the plot free, from the right.
  void leaveCorner(float width);

  /// Of one of two plots.
  [[nodiscard]] std::string titleOf(const BoundaryPlot& plot) const;
  void draw(Surface& surface, BoundaryCache& cache, BoundaryMotion::Timing timing) const;

 private:
  /// Cuts it off the bottom. Returns the room beside it for the name of one plot's first axis, if there is any.
  Rect placeLegend(Rect& area, const Palette& colors);
  void placePair(Rect area);

  const Session* session_;
  std::vector<BoundaryPlot> plots_;
  bool brief_;
  /// Empty in a low figure.
  Rect legendArea_;
};

}  // namespace perceptron::web
