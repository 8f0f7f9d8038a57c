#pragma once

#include "web/app/page.hpp"
#include "web/ui/row.hpp"

namespace perceptron::web::views {

/// For images: the button that opens the drawing pad. It also declares that dialog.
[[nodiscard]] ui::Item sketchButton(Page& page);

}  // namespace perceptron::web::views
