#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

/// Links, saved work, embedding and export. shell/sharing does the part that needs the browser.
namespace perceptron::web::sharing {

void listen(Page& page);

/// Pauses, copies the link, and opens the dialog.
void share(Page& page);
/// After the `items` of a study on screen.
[[nodiscard]] std::vector<ui::MenuItem> exportItems(Page& page, std::vector<ui::MenuItem> items);
[[nodiscard]] ui::MenuItem earlierWorkItem(Page& page);
/// Once in each pass.
void dialogs(Page& page);

/// Takes their room from the top of `area`.
void titleAndCaption(Page& page, Rect& area);

[[nodiscard]] bool embedded(Page& page);
/// A figure offers no tools for its data unless its author shows the data panel.
[[nodiscard]] bool offersDataTools(Page& page);
void embedLayout(Page& page, Rect area);

}  // namespace perceptron::web::sharing
