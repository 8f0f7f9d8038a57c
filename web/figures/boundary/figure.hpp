#pragma once

#include "web/app/app.hpp"
#include "web/figures/boundary/dots.hpp"
#include "web/figures/boundary/findings_overlay.hpp"
#include "web/figures/boundary/legend.hpp"

namespace perceptron::web {

/// What one plot keeps from frame to frame.
struct BoundaryCache {
  BoundaryMotion motion;
  Dots dots;
};

/// The plot of the points and the boundary between them. `session` may be null.
class BoundaryFigure {
 public:
  /// A lower one has only a line above the plot for its legend, and the same frame whatever that lists.
  static constexpr float leastHeightWithLegend = 280;

  BoundaryFigure(Rect area, const Palette& colors, const Scatter& scatter, const Session* session,
                 const Display& display);

  [[nodiscard]] Projection projection() const { return projection_; }
  /// For a picture of all features, its window is in shares of the whole, as `Display::zoom` is.
  [[nodiscard]] const Frame& frame() const { return frame_; }
  /// Keeps this much of the line above the plot free, from the right.
  void leaveCorner(float width) { corner_ = width; }
  void draw(Surface& surface, BoundaryCache& cache, BoundaryMotion::Timing timing) const;
  /// In words, for those who cannot see it.
  [[nodiscard]] std::string summary() const;

 private:
  void drawGrid(Surface& surface, const Shown& shown) const;
  /// Returns which of them are in view.
  Drawn drawLines(Surface& surface, const Shown& shown, const Segments& boundary) const;
  void drawAxisNames(Surface& surface, const Scene& scene) const;
  void drawKey(Surface& surface, const Scene& scene, Drawn drawn) const;
  /// Why there is no line, where one would be expected.
  [[nodiscard]] std::string remark() const;

  const Scatter& scatter_;
  const Session* session_;
  const Display& display_;
  Projection projection_;
  FindingsOverlay findings_;
  bool low_;
  bool brief_;
  bool fromOrigin_;
  Rect area_;
  Rect legendArea_;
  /// Empty where the name goes inside the plot.
  Rect xNameArea_;
  Frame frame_;
  float corner_ = 0;
};

}  // namespace perceptron::web
