#pragma once

#include "web/plot/geometry.hpp"
#include "web/views/page.hpp"

namespace perceptron::web::lab {

/// The Compare view.
void compare(Page& page, Rect area);

/// Whether the view shows a study of many runs, in place of the one run that the transport moves.
[[nodiscard]] inline bool studying(const Look& look) {
  return look.view == View::compare && look.lab.part != LabPart::sideBySide;
}

}  // namespace perceptron::web::lab
