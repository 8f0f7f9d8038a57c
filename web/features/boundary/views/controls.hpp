#pragma once

#include "web/app/page.hpp"
#include "web/figures/boundary/figure.hpp"

// The plot's own controls. None of them lies over a point.
namespace perceptron::web {

/// Sends a new window of the figure's frame, or none to fit the points.
void showWindow(Page& page, const BoundaryFigure& figure, std::optional<Window> window);

/// While two of many features are plotted, cuts a bar to choose them off the top of `area`.
void axisBar(Page& page, Rect& area);

/// In the top right corner of the features' plot. Returns the width that they take, with that of the zoom buttons.
/// Those appear once the plot is `inUse`, so that the first screen stays plain.
float cornerButtons(Page& page, const BoundaryFigure& figure, bool inUse);

inline constexpr double zoomStep = 1.4;

}  // namespace perceptron::web
