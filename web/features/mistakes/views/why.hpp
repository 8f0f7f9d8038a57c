#pragma once

#include "web/app/page.hpp"
#include "web/features/mistakes/views/figure.hpp"

namespace perceptron::web::views {

/// Makes an item of `listedRows` a button that asks why. Only one item should be a tab stop.
void whyButton(Page& page, Rect area, const Miss& miss, bool tabStop);
/// The dialog that answers.
void whyDialog(Page& page);

}  // namespace perceptron::web::views
