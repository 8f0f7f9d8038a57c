#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

[[nodiscard]] ui::Choices learnerChoices(std::string name, std::span<const Rule* const> rules, const Rule& chosen);

/// The two best known learners, the textbook, and the way to all the rest. The list of changed settings, which
/// comes last, is cut short at `bottom`.
void learnerPanel(Page& page, ui::Flow& flow, float bottom = INFINITY);
/// Every learner, and the settings that most people need.
void settingsFields(Page& page, ui::Flow& flow);
void textbookField(Page& page, ui::Flow& flow);
/// The textbook, and folded away under it the settings that books differ on.
void textbookFields(Page& page, ui::Flow& flow);

}  // namespace perceptron::web::views
