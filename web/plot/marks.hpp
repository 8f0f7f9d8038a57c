#pragma once

#include <functional>
#include <string>
#include <vector>

#include "web/plot/surface.hpp"

namespace perceptron::web {

/// `plain` is for crowds: hard edges, and no rim.
enum class Finish : std::uint8_t { solid, hollow, plain };

/// A class's own shape, in its colour.
void drawMark(Surface& surface, Point at, float radius, std::size_t label, Finish finish = Finish::solid);

/// Goes behind the mark of this radius, for a row that a batch has summed.
void drawSummedHalo(Surface& surface, Point at, float radius);

void drawArrow(Surface& surface, Point from, Point to, Stroke stroke);

/// A square picture from its values, row by row. `color` may be transparent, to leave a pixel out.
void drawPixels(Surface& surface, Rect area, std::size_t side, const std::function<Color(std::size_t)>& color);

/// Blue below zero and orange above, like the classes −1 and +1. `share` is from −1 to 1.
[[nodiscard]] Color signedColor(const Palette& colors, double share);

struct LegendEntry {
  std::string name;
  /// Draws the sample, around a point.
  std::function<void(Surface&, Point)> sample;
};

[[nodiscard]] LegendEntry lineEntry(std::string name, Stroke stroke);
[[nodiscard]] float legendHeight(std::span<const LegendEntry> entries, float width);
/// In rows from the left.
void drawLegend(Surface& surface, Rect area, std::span<const LegendEntry> entries);

}  // namespace perceptron::web
