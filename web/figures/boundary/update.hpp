#pragma once

#include "web/figures/boundary/motion.hpp"
#include "web/figures/boundary/strokes.hpp"

// What the last step did: the visited point, its score, and the arrows of w.
namespace perceptron::web {

/// Whether every line passes through the origin, so that w and the points are vectors of one plane.
[[nodiscard]] bool throughOrigin(const Scatter& scatter, const Session* session);
/// For that: on equal axes, with room for the arrows.
[[nodiscard]] Window windowAboutOrigin(const Scatter& scatter, const Session& session, const Display& display,
                                       Rect area);

/// The boundary of the current weights before this step's update.
[[nodiscard]] Segments ghostOf(const Shown& shown);

/// Returns the patches that the arrows' names cover.
std::vector<Rect> drawWeightArrows(Surface& surface, const Shown& shown, bool fromOrigin);
/// `withScore` says the score that the step's card works out, clear of the patches in `taken`.
void drawVisited(Surface& surface, const Shown& shown, const Scatter& scatter, bool withScore,
                 std::span<const Rect> taken);

}  // namespace perceptron::web
