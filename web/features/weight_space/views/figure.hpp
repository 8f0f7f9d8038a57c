#pragma once

#include "perceptron/training/textbooks.hpp"
#include "web/features/weight_space/space.hpp"
#include "web/plot/axes.hpp"
#include "web/plot/marks.hpp"

namespace perceptron::web {

/// The walls, the wedge and the walk, with the training rows and the current line small beside them.
class WeightSpaceFigure {
 public:
  WeightSpaceFigure(Rect area, const Session& session, const WeightSpace& space, const Walk& walk,
                    const Notation& notation);

  /// `lit` is a training position, whose point and wall stand out.
  void draw(Surface& surface, std::optional<std::size_t> lit) const;
  [[nodiscard]] Rect wallsArea() const { return walls_.area; }
  [[nodiscard]] Rect dataArea() const { return data_.area; }
  /// The row whose point or wall is nearest, within `reach`.
  [[nodiscard]] std::optional<std::size_t> rowNear(Point point, float reach) const;
  /// "Row 3 is right where w₁ + 2w₂ − 1 > 0."
  [[nodiscard]] std::string wallText(std::size_t position) const;
  [[nodiscard]] std::string summary() const;

 private:
  void drawWalls(Surface& surface, std::optional<std::size_t> lit) const;
  void drawLitWall(Surface& surface, std::size_t position) const;
  void drawWalk(Surface& surface) const;
  void drawData(Surface& surface, std::optional<std::size_t> lit) const;
  [[nodiscard]] std::vector<Point> pointsOf(const Polygon& polygon) const;
  [[nodiscard]] Polygon wedgeInView() const;
  [[nodiscard]] Spot rowSpot(std::size_t position) const;
  /// Which slice this is, and whether it has solutions.
  [[nodiscard]] std::string remark() const;

  const Session& session_;
  const WeightSpace& space_;
  const Walk& walk_;
  Notation notation_;
  /// Of a crowd, only every so many rows are drawn.
  std::size_t stride_;
  std::vector<std::size_t> drawn_;
  Axis across_;
  Axis up_;
  std::vector<LegendEntry> legend_;
  Rect remarkArea_;
  Rect legendArea_;
  Rect axesArea_;
  Rect dataTitle_;
  Rect wallTextArea_;
  Frame walls_;
  Frame data_;
};

}  // namespace perceptron::web
