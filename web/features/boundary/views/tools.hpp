#pragma once

#include <array>

#include "web/features/boundary/views/editor.hpp"
#include "web/ui/row.hpp"

namespace perceptron::web::editing {

struct ToolEntry {
  Phrase name;
  Phrase hint;
  char key;
};

/// In the order of `Tool`.
inline constexpr std::array<ToolEntry, 7> tools{{
    {Phrase("Add"), Phrase("Click to add a point. Drag one to move it."), 'a'},
    {Phrase("Move"), Phrase("Drag a point."), 'm'},
    {Phrase("Spray"), Phrase("Click or drag to spray a cloud."), 's'},
    {Phrase("Erase"), Phrase("Click a point, or rub over several."), 'e'},
    {Phrase("Flip a label"), Phrase("Click a point to change its class."), 'f'},
    {Phrase("Initial line"), Phrase("Drag the line or draw one. Click to swap sides."), 'l'},
    {Phrase("Pan"), Phrase("Drag to move the view."), 'h'},
}};

void drawToolIcon(Tool tool, Point centre, bool lit);

/// The tools, the classes, undo and redo, over a line that says what the tool does or where the cursor is.
void toolbar(Page& page, Rect& area);
void newClassDialog(Page& page);
/// At the right of their row.
[[nodiscard]] ui::Items historyButtons(Page& page);

}  // namespace perceptron::web::editing
