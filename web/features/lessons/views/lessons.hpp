#pragma once

#include <string>
#include <vector>

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

[[nodiscard]] std::vector<ui::MenuItem> lessonItems(Page& page);

/// Whether a lesson is under way, and its card is not folded.
[[nodiscard]] bool lessonOpen(Page& page);
/// Whether the card stands in for the header and the status, on a screen with no room for all three.
[[nodiscard]] bool lessonCrowds(Page& page);
/// Cuts the card from the top of `area`, if a lesson is under way. It grows with its words, up to `mostHeight`.
void lessonCard(Page& page, Rect& area, float mostHeight);
/// The open card, with a column to itself.
void lessonColumn(Page& page, Rect area);

}  // namespace perceptron::web::views
