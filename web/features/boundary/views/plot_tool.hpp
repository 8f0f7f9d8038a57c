#pragma once

#include "perceptron/data/random.hpp"
#include "web/features/boundary/views/editor.hpp"
#include "web/features/boundary/views/line_drag.hpp"
#include "web/ui/context.hpp"

namespace perceptron::web::editing {

/// The chosen tool at work on the plot. A pointer and the keyboard's cursor both put it down, drag and lift it.
class PlotTool : public Feature {
 public:
  explicit PlotTool(Page& page) : page_(page), editor_(page.feature<Editor>()) {}

  /// Returns the events that are left for panning and zooming.
  [[nodiscard]] std::vector<ui::Event> use(const ui::Element& plot, const Frame& frame);
  void draw(const ui::Element& plot);
  /// What the tool does, or where the keyboard's cursor is.
  [[nodiscard]] std::string remark() const;

 private:
  bool takePointer(const ui::Event& event);
  bool takeKey(const std::string& key);
  void stepCursor(const std::string& key);
  void visitDot(bool next);
  void keepCursorInView();
  void pressEnter();

  void putDown();
  void drag();
  void lift();
  void send();

  /// The editable dot nearest to the cursor, or null.
  [[nodiscard]] const Scatter::Dot* dotAtCursor() const;
  [[nodiscard]] Spot rounded(Spot spot) const;
  void place(RowChange row, Spot at);
  void add(Spot at);
  void spray(int count);
  void eraseAlong(Point from, Point to);
  void flip(std::size_t row);

  Page& page_;
  Editor& editor_;
  Frame frame_;
  /// Out of any view at first, so that the keyboard starts from the middle.
  Spot cursor_{HUGE_VAL, HUGE_VAL};
  bool byKeyboard_ = false;
  float reach_ = 0;

  bool holding_ = false;
  bool dragged_ = false;
  /// Whether this drag is the view's.
  bool panning_ = false;
  /// Where the tool was put down, or last had an effect.
  Point mark_;
  std::optional<std::size_t> heldRow_;
  LineDrag lineDrag_;
  /// The data that the row or the line was taken hold of in. An undo in mid-drag ends the drag.
  std::uint64_t expectedScatter_ = 0;

  /// Gathered over one pass, since all its events see the same rows.
  std::vector<RowChange> changes_;
  std::optional<Slice> line_;
  RandomState random_{0};
};

}  // namespace perceptron::web::editing
