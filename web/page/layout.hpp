#pragma once

#include "web/app/page.hpp"
#include "web/features/data/views/data.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::views {

extern const OwnData ownData;

/// The whole page, laid out for its size.
void layout(Page& page);
void header(Page& page, Rect area);
/// The header's last menu alone, with all the rest in it.
void menuOnly(Page& page, Rect area);
void shortcuts(Page& page);
/// For screen readers, where the status has no room.
void unseenStatus(Page& page);
void ruleAbove(Rect area);
void ruleLeftOf(Rect area);

/// The neuron and the step's arithmetic, or else the analysis. The curves go below where there is room.
void inspector(Page& page, Rect area, bool withCurves);

/// The tabs, and the view that they choose. The headline gives way to a title of the user's.
void stage(Page& page, Rect area, bool withHeadline = false);
/// On a small phone, the list of views is in the header and that of models in a sheet, for the picture's sake.
[[nodiscard]] bool smallPhone(Page& page);
void viewList(Page& page, Rect area);
/// Returns whether there are models to choose from.
bool modelList(Page& page, Rect area);
void modelField(Page& page, ui::Flow& flow);
/// The chosen view alone.
void chosenView(Page& page, Rect area);

}  // namespace perceptron::web::views
