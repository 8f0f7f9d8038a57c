#pragma once

#include <vector>

#include "web/figures/boundary/motion.hpp"

// What the making of terms adds to a plot. The words keep clear of the boxes in `taken`, and add their own.
namespace perceptron::web {

/// Each with a band along the side that gives 1.
void drawHiddenLines(Surface& surface, const Shown& shown);
void nameHiddenLines(Surface& surface, const Shown& shown, std::vector<Rect>& taken);

/// How many points lie together: "× 2", or where their classes differ, each one's mark and number.
void drawCounts(Surface& surface, const Shown& shown, const Scatter& scatter, std::vector<Rect>& taken);

}  // namespace perceptron::web
