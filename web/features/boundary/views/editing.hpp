#pragma once

#include "web/app/page.hpp"
#include "web/ui/flow.hpp"

/// Points by hand, the data table, and questions to the model.
namespace perceptron::web::editing {

/// "Predict" and "Edit", for the line above the plot.
[[nodiscard]] ui::Items modeButtons(Page& page);

/// Names the scatter's two features in the display, so that the plot shows those, and keeps to them through edits.
void showTwoFeatures(Page& page);

void drawOnBlankPlane(Page& page);
void openDataTable();
void dialogs(Page& page);
void listKeys(ui::Flow& flow);

}  // namespace perceptron::web::editing
