// The pointer and the keys that drive the tools.
#include "web/features/boundary/views/plot_tool.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/figures/names.hpp"
#include "web/shared/typed_input.hpp"

namespace perceptron::web::editing {

namespace {

/// One step from a value, on a grid of round numbers that has at most `steps` lines in `range`.
double steppedFrom(double value, double way, double range, float steps) {
  const std::vector<double> grid = ticks(0, range, steps);
  if (grid.size() < 2) return value;
  const double place = (value / grid[1] * way) + 1e-6;
  return roundedWithin((std::floor(place) + 1) * way * grid[1], range);
}

}  // namespace

std::vector<ui::Event> PlotTool::use(const ui::Element& plot, const Frame& frame) {
  frame_ = frame;
  if (page_.app().scatter().serial != expectedScatter_ || (byKeyboard_ && ui::shortcut("Escape"))) holding_ = false;
  if (byKeyboard_ && !plot.focused()) byKeyboard_ = holding_ = false;
  std::vector<ui::Event> left;
  const std::vector<ui::Event> events = plot.events();
  for (const ui::Event& event : events) {
    const bool arrives =
        event.type == ui::EventType::key || (event.type == ui::EventType::focus && plot.focusVisible());
    if (arrives && !byKeyboard_) {
      byKeyboard_ = true;
      holding_ = false;
      reach_ = 6;
      const bool inView = frame.area.contains(frame.pointOf(cursor_));
      if (!inView) cursor_ = rounded(frame.spotOf(frame.area.centre()));
    }
    if (!(event.type == ui::EventType::key ? takeKey(event.text) : takePointer(event))) left.push_back(event);
  }
  send();
  return left;
}

bool PlotTool::takePointer(const ui::Event& event) {
  using enum ui::EventType;
  // A second finger, or a pointer that the browser took away.
  if (event.type == leave && !byKeyboard_) holding_ = false;
  if (event.type != down && event.type != move && event.type != up) return false;
  if (byKeyboard_ && holding_ && event.type != down) return true;
  byKeyboard_ = false;
  reach_ = event.text == "touch" ? 22 : 12;
  const Rect box = frame_.area;
  cursor_ =
      rounded(frame_.spotOf({std::clamp(event.at.x, box.x, box.right()), std::clamp(event.at.y, box.y, box.bottom())}));
  if (event.type == down) putDown();
  if (event.type == move && holding_) drag();
  if (event.type == up) lift();
  // The view takes hold only once the press is no click, or a click would nudge it.
  return event.type == down ? !panning_ : event.type == move && holding_ && !dragged_;
}

bool PlotTool::takeKey(const std::string& key) {
  if (key.contains("Arrow")) {
    if (editor_.tool == Tool::pan) return false;
    stepCursor(key);
    keepCursorInView();
    if (holding_) drag();
    return true;
  }
  if (key == "Enter") {
    pressEnter();
    return true;
  }
  holding_ = false;
  if (key == "n" || key == "p") {
    visitDot(key == "n");
    keepCursorInView();
  }
  if (const Scatter::Dot* dot = dotAtCursor(); dot != nullptr && (key == "Delete" || key == "Backspace")) {
    editor_.beginGesture();
    changes_.push_back({dot->row});
  }
  if (key == "c") {
    const std::vector<std::string> classes = editor_.classes();
    editor_.chooseClass(classes[(editor_.chosenClass() + 1) % classes.size()]);
  }
  for (std::size_t i = 0; i < tools.size(); ++i) {
    if (key.size() == 1 && key[0] == tools[i].key) editor_.tool = static_cast<Tool>(i);
  }
  return false;
}

void PlotTool::stepCursor(const std::string& key) {
  const Window& window = frame_.window;
  const float steps = key.starts_with("Shift") ? 300 : 40;
  const Point way = wayOf(key);
  if (way.x != 0) cursor_.x = steppedFrom(cursor_.x, way.x, window.width(), steps);
  if (way.y != 0) cursor_.y = steppedFrom(cursor_.y, -way.y, window.height(), steps);
}

void PlotTool::keepCursorInView() {
  const Rect box = frame_.area.inset(12);
  const Point at = frame_.pointOf(cursor_);
  if (box.contains(at)) return;
  frame_.window =
      frame_.panned(Point{std::clamp(at.x, box.x, box.right()), std::clamp(at.y, box.y, box.bottom())} - at);
  page_.show([window = frame_.window](Display& display) { display.window = window; });
}

void PlotTool::pressEnter() {
  if (holding_) {
    lift();
    return;
  }
  putDown();
  const bool staysDown = editor_.tool == Tool::line || (editor_.tool == Tool::move && heldRow_);
  if (!staysDown) lift();
}

std::string PlotTool::remark() const {
  const Phrase* obstacle = editor_.tool == Tool::line ? lineObstacle(page_.app()) : nullptr;
  if (obstacle != nullptr) return tr(*obstacle);
  const ToolEntry& tool = tools[static_cast<std::size_t>(editor_.tool)];
  if (!byKeyboard_) return tr(tool.hint);
  const std::vector<std::string> classes = editor_.classes();
  std::string words = tr(tool.name) + " · ";
  if (editor_.tool == Tool::add || editor_.tool == Tool::spray)
    words +=
        tr("Class {0}", nameIn(*page_.app().setup().data, classTitle(classes[editor_.chosenClass()], classes))) + " · ";
  words += tuple(std::array{cursor_.x, cursor_.y});
  if (holding_) return tr("{0}. Enter lets go.", words);
  const Scatter::Dot* dot = dotAtCursor();
  if (dot == nullptr) return words;
  const std::string& label = page_.app().setup().data->label(dot->row);
  return tr("{0}: row {1}, class {2}", words, grouped(dot->row + 1), classTitle(label, classes));
}

}  // namespace perceptron::web::editing
