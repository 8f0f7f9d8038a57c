#pragma once

#include "web/app/page.hpp"
#include "web/features/data/views/own_data.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

/// The heading, the thumbnails and the present set's description.
void dataPanel(Page& page, ui::Flow& flow, const OwnData& sources);
/// The sheet that adjusts the data, "dataSheet", and the list of all sets. Once in each pass.
void dataDialogs(Page& page, const OwnData& sources);

}  // namespace perceptron::web::views
