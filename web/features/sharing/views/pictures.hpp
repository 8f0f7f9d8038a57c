#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web::sharing {

/// The file that Export saves of it.
[[nodiscard]] std::string svgOf(const Picture& picture, const App& app);

/// A film's frame. All the frames of one film are given the same `size`, so that nothing jumps or changes scale.
[[nodiscard]] Drawing frameDrawing(const Picture& picture, const App& app);
[[nodiscard]] std::string frameSvg(const Picture& picture, const App& app, Point size);

/// Once in each pass. `offered` is asked only while the dialog is open.
void picturesDialog(Page& page, std::vector<Picture> (*offered)(const App&));

}  // namespace perceptron::web::sharing
