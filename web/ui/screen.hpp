#pragma once

#include "web/plot/surface.hpp"

namespace perceptron::web::ui {

/// ImGui's draw list, as a surface on the palette's paper. It takes nothing in a pass that does not paint.
[[nodiscard]] Surface& screen();

/// Whether any of a box is inside the present clip.
[[nodiscard]] bool onScreen(Rect area);

/// Makes the WebGL context and ImGui's, or makes them anew after the browser has lost and restored its own.
void startScreen();
void beginScreenPass();
/// Ends the pass, and sends it to the canvas if `present`.
void endScreenPass(bool present);

}  // namespace perceptron::web::ui
