#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web::views {

/// The chosen curve in small, perhaps with a button that opens its view.
void curvesCard(Page& page, Rect area, bool opensView);

void showCurves(Page& page, Rect area);
[[nodiscard]] std::vector<Picture> curvePictures(const App& app);

inline constexpr View curves{
    .name = "curves", .title = Phrase("Curves"), .draw = showCurves, .pictures = curvePictures};

}  // namespace perceptron::web::views
