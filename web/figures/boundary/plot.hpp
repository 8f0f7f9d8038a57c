#pragma once

#include "web/figures/boundary/dots.hpp"
#include "web/figures/boundary/legend.hpp"

namespace perceptron::web {

/// What one plot keeps from frame to frame.
struct PlotCache {
  BoundaryMotion motion;
  Dots dots;
};

/// The points of one space, and the boundary between them. `session` may be null.
class BoundaryPlot {
 public:
  static constexpr float lineHeight = 22;

  /// Where it goes, which its figure decides.
  struct Room {
    /// It starts with a line above the points.
    Rect area;
    /// Whether that line has other words than the name of what is up.
    bool lineTaken = false;
    /// Empty where the name of what is across goes inside the plot.
    Rect xName = {};
    /// So much of that line's right end stays free.
    float corner = 0;
  };

  /// `paired` says that another plot shows the same rows.
  BoundaryPlot(const Scatter& scatter, const Session* session, const Display& display, bool paired);
  void place(const Room& room);
  void leaveCorner(float width) { room_.corner = width; }

  [[nodiscard]] const Scatter& scatter() const { return *scatter_; }
  [[nodiscard]] Projection projection() const { return projection_; }
  [[nodiscard]] const Room& room() const { return room_; }
  /// For a picture of all features, its window is in shares of the whole, as `Display::zoom` is.
  [[nodiscard]] const Frame& frame() const { return frame_; }

  /// Adds all that may come in the course of a run. The legend keeps room for that, so that the plot never jumps.
  void foresee(Drawn& drawn) const;
  /// Adds what it drew to `drawn`. `described` names the marks and regions, for programs that read an export.
  void draw(Surface& surface, PlotCache& cache, BoundaryMotion::Timing timing, bool described, Drawn& drawn) const;
  /// In words, for those who cannot see it.
  [[nodiscard]] std::string summary() const;

 private:
  void drawGrid(Surface& surface, const Shown& shown) const;
  void drawLines(Surface& surface, const Shown& shown, const Segments& boundary, Drawn& drawn) const;
  void drawAxisNames(Surface& surface, const Scene& scene, std::vector<Rect>& taken) const;
  /// Why there is no line, where one would be expected.
  [[nodiscard]] std::string remark() const;
  [[nodiscard]] bool showsPlanes() const { return trained_ && projection_ != Projection::twoOfMany; }

  const Scatter* scatter_;
  const Session* session_;
  const Display* display_;
  const Analysis* found_;
  Projection projection_;
  bool paired_;
  bool trained_;
  bool fromOrigin_;
  Room room_;
  Frame frame_;
};

}  // namespace perceptron::web
