#pragma once

#include "web/figures/boundary/motion.hpp"
#include "web/figures/boundary/strokes.hpp"

// What the last step did: the visited point, its score, and the arrows of w.
namespace perceptron::web {

/// Whether every line passes through the origin, so that w and the points are vectors of one plane.
[[nodiscard]] bool throughOrigin(const Scatter& scatter, const Session* session);
/// For that: on equal axes, with room for the arrows.
[[nodiscard]] Window windowAboutOrigin(const Scatter& scatter, const Session& session,
                                       const std::optional<Window>& window, Rect area);

/// The boundary of the current weights before this step's update.
[[nodiscard]] Segments ghostOf(const Shown& shown);
/// Where the current weights score ±margin.
[[nodiscard]] Segments marginsOf(const Shown& shown);

/// Marks the points of a batch, unless they are a crowd. Returns whether it has marked any.
bool drawSummed(Surface& surface, const Shown& shown);

// The words of these two keep clear of the points and of the boxes in `taken`, to which they add their own.
void drawWeightArrows(Surface& surface, const Shown& shown, bool fromOrigin, std::vector<Rect>& taken);
/// `withScore` says the score that the step's card works out.
void drawVisited(Surface& surface, const Shown& shown, const Scatter& scatter, bool withScore,
                 std::vector<Rect>& taken);

/// The line of the user's own program at its first fault. Returns whether it is in view.
bool drawLoggedLine(Surface& surface, const Shown& shown, std::vector<Rect>& taken);

}  // namespace perceptron::web
