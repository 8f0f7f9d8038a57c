#pragma once

#include "web/app/page.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

/// The ways to bring data. Other features provide them, so the page gathers them for the data's panel.
struct OwnData {
  std::vector<ui::MenuItem> (*ways)(Page& page);
  void (*testFileControls)(Page& page, ui::Flow& flow);
};

/// The heading, the thumbnails and the present set's description.
void dataPanel(Page& page, ui::Flow& flow, const OwnData& sources);
/// The sheet that adjusts the data, "dataSheet", and the list of all sets. Once in each pass.
void dataDialogs(Page& page, const OwnData& sources);

// The parts of those two.
/// Thumbnails of the best known sets, one that leads to all the rest, and the present set's name and description.
void datasetChoice(Page& page, ui::Flow& flow);
/// Every built-in set, grouped and described, and the ways to bring data.
void datasetsDialog(Page& page, const OwnData& sources);
/// A field for the setting "classes" or "features", and the dialog that it opens. `all` must outlive the pass.
void namePicker(Page& page, ui::Flow& flow, const std::string& name, const std::vector<std::string>& all);

}  // namespace perceptron::web::views
