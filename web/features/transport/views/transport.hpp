#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

/// For a slider over the buttons, or beside them.
[[nodiscard]] float transportHeight(bool stacked);
/// Whether this is too narrow for the slider to stand beside all the buttons.
[[nodiscard]] bool transportStacks(float width);
/// The buttons, the slider and as much else as fits.
void transport(Page& page, Rect area, bool offersSpeed = true);
void paceFields(Page& page, ui::Flow& flow);

}  // namespace perceptron::web::views
