#pragma once

#include "web/app/page.hpp"
#include "web/plot/axes.hpp"
#include "web/ui/flow.hpp"

/// Points by hand, the data table, and questions to the model.
namespace perceptron::web::editing {

/// Cuts the bar for editing or asking off the top of the plot's box, while either is on.
void bar(Page& page, Rect& area);
/// "Predict" and "Edit", for the line above the plot.
[[nodiscard]] ui::Items modeButtons(Page& page);

/// Whether the plot has such buttons. An embedded figure may not.
[[nodiscard]] bool offered(Page& page);
/// Whether neither editing nor predicting is on.
[[nodiscard]] bool viewing(Page& page);
/// Names the scatter's two features in the display, so that the plot shows those, and keeps to them through edits.
void showTwoFeatures(Page& page);

/// The keys that the plot takes beside its own, each after a space.
[[nodiscard]] const char* plotKeys(Page& page);
/// Whether a drag on the plot does no more than pan it.
[[nodiscard]] bool onlyPans(Page& page);
/// Right after the plot is declared. Uses its events, and returns those that are left for panning and zooming.
[[nodiscard]] std::vector<ui::Event> usePlot(Page& page, const ui::Element& plot, const Frame& frame);
/// The cursor, the line's handles or the asked point. Returns whether a dot under the pointer may be described.
bool drawOverPlot(Page& page, const ui::Element& plot, const Frame& frame);

void drawOnBlankPlane(Page& page);
void openDataTable();
void dialogs(Page& page);
void listKeys(ui::Flow& flow);

}  // namespace perceptron::web::editing
