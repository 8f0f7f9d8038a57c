#pragma once

#include <array>

#include "web/editing/editor.hpp"
#include "web/plot/geometry.hpp"
#include "web/words/editing.hpp"

namespace perceptron::web::editing {

struct ToolEntry {
  Phrase name;
  Phrase hint;
  char key;
};

/// In the order of `Tool`.
inline constexpr std::array<ToolEntry, 7> tools{{
    {phrases::addTool, phrases::addToolHint, 'a'},
    {phrases::moveTool, phrases::moveToolHint, 'm'},
    {phrases::sprayTool, phrases::sprayToolHint, 's'},
    {phrases::eraseTool, phrases::eraseToolHint, 'e'},
    {phrases::flipTool, phrases::flipToolHint, 'f'},
    {phrases::lineTool, phrases::lineToolHint, 'l'},
    {phrases::panTool, phrases::panToolHint, 'h'},
}};

void drawToolIcon(Tool tool, Point centre, bool lit);

/// The tools, the classes, undo and redo, over a line that says what the tool does or where the cursor is.
void toolbar(Page& page, Rect& area);
void newClassDialog(Page& page);
void historyButtons(Page& page, Rect& row, float gap);

}  // namespace perceptron::web::editing
