#pragma once

#include <vector>

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

/// The ways to bring data. Other features provide them, so the page gathers them for the data's panel.
struct OwnData {
  std::vector<ui::MenuItem> (*ways)(Page& page);
  void (*testFileControls)(Page& page, ui::Flow& flow);
};

}  // namespace perceptron::web::views
