#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "web/figures/boundary/motion.hpp"

// Words on pale patches inside a plot.
namespace perceptron::web {

/// It stays within `room`.
Rect drawTag(Surface& surface, Rect room, Point at, std::string_view words, TextStyle style);

/// The box for a tag at the first of some places where it hides no point and nothing in `taken`, to which it is added.
std::optional<Rect> clearBox(const Shown& shown, std::vector<Rect>& taken, std::span<const Point> places, float width);
/// Sets a tag in that box, if there is one.
std::optional<Rect> drawClearTag(Surface& surface, const Shown& shown, std::vector<Rect>& taken,
                                 std::span<const Point> places, std::string_view words, TextStyle style);

/// Eight places around a point, from above it if `reach.y` is negative and else from below.
[[nodiscard]] std::array<Point, 8> placesAround(Point about, Point reach);
/// Where an arrow's name goes.
[[nodiscard]] Point pastTip(Point foot, Point tip, std::string_view words);

}  // namespace perceptron::web
