#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

/// "Check my code": the weights that a user's own perceptron logged, replayed up to their first fault.
namespace perceptron::web::checking {

[[nodiscard]] ui::MenuItem menuItem();
void listen(Page& page);
/// Declared in every pass. `chooseFile` opens the page's picker.
void dialog(Page& page, void (*chooseFile)(Page&));

/// What was found takes the status's place, while the display has it.
[[nodiscard]] float diagnosisHeight(const Page& page, float width);
void diagnosis(Page& page, Rect area);

}  // namespace perceptron::web::checking
