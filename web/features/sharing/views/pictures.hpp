#pragma once

#include "web/figures/view.hpp"

namespace perceptron::web::sharing {

/// The file that Export saves of it.
[[nodiscard]] std::string svgOf(const Picture& picture, const App& app);

/// Once in each pass. `offered` is asked only while the dialog is open.
void picturesDialog(Page& page, std::vector<Picture> (*offered)(const App&));

}  // namespace perceptron::web::sharing
