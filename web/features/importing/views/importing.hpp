#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

/// The user's own files. The shell reads them; see shell/importing.
namespace perceptron::web::importing {

void listen(Page& page);
void chooseFile(Page& page);

[[nodiscard]] ui::MenuItem testFileItem(Page& page);
void testFileControls(Page& page, ui::Flow& flow);

/// The import sheet, the notes, and the target for a dragged file.
void dialogs(Page& page);
void importSheet(Page& page);
void listNote(ui::Flow& flow, std::string_view words);

}  // namespace perceptron::web::importing
