#pragma once

#include <array>
#include <string>

#include "web/figures/boundary/motion.hpp"

// The words that say what a picture's axes and regions are.
namespace perceptron::web {

/// Across and up. `session` may be null.
[[nodiscard]] std::array<std::string, 2> axisNames(Projection projection, const Scatter& scatter,
                                                   const Session* session);
/// The same for a scene, which may still lack weights, or be turned to show another plane.
[[nodiscard]] std::array<std::string, 2> axisNames(const Scene& scene, const Scatter& scatter, const Session* session);

/// The grid and the true values across a scene whose lens bends.
void drawLensTicks(Surface& surface, const Shown& shown);

/// "Predicted: setosa", in each region of a picture of all features. The line above it is free up to `freeUntil`.
/// Returns the boxes of the names.
std::vector<Rect> drawRegionNames(Surface& surface, const Shown& shown, float freeUntil);

/// The room left of the strips for their classes' names.
[[nodiscard]] float stripNamesWidth(const Problem& problem, float whole);
void drawStripNames(Surface& surface, const Shown& shown, float left);

}  // namespace perceptron::web
