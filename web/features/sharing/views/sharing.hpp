#pragma once

#include "web/figures/view.hpp"
#include "web/ui/overlays.hpp"

/// Links, saved work, embedding and export. shell/sharing does the part that needs the browser.
namespace perceptron::web::sharing {

/// Pauses, copies the link, and opens the dialog.
void share(Page& page);
/// After the `items` of a study on screen.
[[nodiscard]] std::vector<ui::MenuItem> exportItems(Page& page, std::vector<ui::MenuItem> items);
[[nodiscard]] ui::MenuItem earlierWorkItem(Page& page);

// Once in each pass.
void shareDialog(Page& page);
void earlierWorkDialog(Page& page);
void exportingDialog(Page& page);
/// `offered` is asked only while it is open.
void picturesDialog(Page& page, std::vector<Picture> (*offered)(const App&));

/// For a file's name: the data's name without its extension, and then `what`.
[[nodiscard]] std::string fileStem(const Setup& setup, const char* what);
/// Asks the shell for a saved file or a demo.
void savePlayground(Page& page, bool asDemo);
/// The file that Export saves of it.
[[nodiscard]] std::string svgOf(const Picture& picture, const App& app);

/// Takes their room from the top of `area`.
void titleAndCaption(Page& page, Rect& area);

[[nodiscard]] bool embedded(Page& page);
/// A figure offers no tools for its data unless its author shows the data panel.
[[nodiscard]] bool offersDataTools(Page& page);
void embedLayout(Page& page, Rect area);

}  // namespace perceptron::web::sharing
