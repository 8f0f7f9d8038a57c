#pragma once

#include <functional>
#include <string>

#include "web/plot/surface.hpp"

namespace perceptron::web {

/// Plain SVG 1.1 in the light palette, which word processors and drawing programs read too. Text stays text.
[[nodiscard]] std::string drawnAsSvg(Rect whole, std::string_view title, const std::function<void(Surface&)>& draw);

}  // namespace perceptron::web
