#pragma once

#include "web/app/page.hpp"
#include "web/plot/geometry.hpp"

namespace perceptron::web::views {

/// For images: the button that opens the drawing pad, cut from the right of `row`, and that dialog.
void sketchButton(Page& page, Rect& row);

}  // namespace perceptron::web::views
