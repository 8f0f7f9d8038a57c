#pragma once

#include <vector>

#include "perceptron/analysis/findings.hpp"
#include "web/figures/boundary/motion.hpp"
#include "web/plot/marks.hpp"

// The watched model's analysis on the plot: the widest margin, or the best line and the rows that prove an overlap.
namespace perceptron::web {

/// `withLines` says whether the picture can show planes as lines.
[[nodiscard]] std::vector<LegendEntry> findingsLegend(const Analysis& found, const Problem& problem,
                                                      const Palette& colors, bool withLines);
void drawFoundLines(Surface& surface, const Shown& shown, const Analysis& found);
/// The rows have their boxes in any picture, and their hulls only in the plane that is trained in.
void drawWitness(Surface& surface, const Shown& shown, const Scatter& scatter, const Witness& witness);

}  // namespace perceptron::web
