#pragma once

#include "web/app/page.hpp"
#include "web/features/data/views/own_data.hpp"
#include "web/ui/flow.hpp"

namespace perceptron::web::views {

/// Thumbnails of the best known sets, one that leads to all the rest, and the present set's name and description.
void datasetChoice(Page& page, ui::Flow& flow);
/// Every built-in set, grouped and described, and the ways to bring data.
void datasetsDialog(Page& page, const OwnData& sources);

}  // namespace perceptron::web::views
