#pragma once

#include <vector>

#include "perceptron/analysis/findings.hpp"
#include "web/figures/boundary/motion.hpp"
#include "web/plot/marks.hpp"

// The watched model's analysis on the plot: the widest margin, or the best line and the rows that prove an overlap.
namespace perceptron::web {

[[nodiscard]] std::vector<LegendEntry> findingsLegend(const Analysis& found, const Problem& problem,
                                                      const Palette& colors, bool withLine, bool withBand);
/// The rows have their boxes in any picture, and their hulls only in the plane that is trained in.
void drawWitness(Surface& surface, const Shown& shown, const Scatter& scatter, const Witness& witness);

}  // namespace perceptron::web
