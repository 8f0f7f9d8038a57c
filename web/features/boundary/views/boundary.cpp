#include "web/features/boundary/views/boundary.hpp"

#include "web/features/boundary/views/controls.hpp"
#include "web/features/boundary/views/hidden_lines.hpp"
#include "web/features/boundary/views/plot_tool.hpp"
#include "web/features/boundary/views/point_query.hpp"
#include "web/features/boundary/views/pointing.hpp"
#include "web/features/boundary/views/tools.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::views {

namespace {

using editing::Mode;
using editing::Tool;

struct BoundaryState : Feature {
  BoundaryCache cache;
  Pointing pointing;
  /// Where the pointer was when the view last followed its drag.
  std::optional<Point> grip;
  /// Whether the pointer or the focus has been on the plot.
  bool inUse = false;
};

void moveByKey(Frame& frame, const std::string& key) {
  frame.window = frame.panned(editing::wayOf(key) * -40);
  if (key == "+" || key == "=") frame.window = frame.zoomed(frame.area.centre(), zoomStep);
  if (key == "-") frame.window = frame.zoomed(frame.area.centre(), 1 / zoomStep);
}

void panAndZoom(Page& page, const std::vector<ui::Event>& events, const BoundaryFigure& figure) {
  using enum ui::EventType;
  BoundaryState& state = page.feature<BoundaryState>();
  Frame frame = figure.frame();
  for (const ui::Event& event : events) {
    if (event.type == down) state.grip = event.at;
    if (event.type == up || event.type == leave || event.type == zoom) state.grip.reset();
    // A finger that taps moves a little.
    if (event.type == move && state.grip && (event.at - *state.grip).length() > 5) {
      frame.window = frame.panned(event.at - *std::exchange(state.grip, event.at));
    }
    if (event.type == zoom) {
      frame.window = frame.panned(event.shift);
      frame.window = frame.zoomed(event.at, event.factor);
    }
    if (event.type == key) moveByKey(frame, event.text);
    if (event.type == key && event.text == "0") showWindow(page, figure, std::nullopt);
  }
  if (frame.window != figure.frame().window) showWindow(page, figure, frame.window);
}

std::string keysOfPlot(Mode mode) {
  const std::string keys = std::string(editing::arrowKeys) + " + = - 0";
  if (mode == Mode::editing) return keys + editing::shiftedArrowKeys + " Enter Delete Backspace n p c a m s e f l h";
  return mode == Mode::viewing ? keys + Pointing::keys : keys;
}

/// A tip would cover the place for the next point.
bool leavesRoomForTips(Mode mode, Tool tool) {
  if (mode != Mode::editing) return mode == Mode::viewing;
  return tool == Tool::pan || tool == Tool::move || (tool == Tool::flip && !ui::environment().touch);
}

Drawing boundaryDrawing(const App& app) {
  return {{Drawing::usualWidth, app.beside() != nullptr ? 460.F : 570.F}, [&app](Surface& surface, Rect area) {
            BoundaryCache cache;
            BoundaryFigure(area, surface.palette(), app.scatter(), app.session(), app.display(), app.beside())
                .draw(surface, cache, BoundaryMotion::Timing::still);
          }};
}

}  // namespace

std::vector<Picture> boundaryPictures(const App& /*app*/) {
  return {{"boundary", Phrase("Boundary"), boundaryDrawing}};
}

void showBoundary(Page& page, Rect area) {
  const App& app = page.app();
  BoundaryState& state = page.feature<BoundaryState>();
  auto& editor = page.feature<editing::Editor>();
  auto& plotTool = page.feature<editing::PlotTool>();
  auto& query = page.feature<editing::PointQuery>();
  auto& hiddenLines = page.feature<editing::HiddenLines>();
  if (editor.checkedMode() == Mode::editing) editing::toolbar(page, area);
  if (editor.checkedMode() == Mode::asking && query.bar(area)) editor.enter(Mode::viewing);
  const Mode mode = editor.checkedMode();
  axisBar(page, area);
  BoundaryFigure figure(area, ui::colors(), app.scatter(), app.session(), app.display(), app.beside());
  const Frame& frame = figure.frame();
  if (frame.area.width < 20 || frame.area.height < 20) return;

  const ui::Element twin = ui::pad("plot", frame.area, figure.summary(), keysOfPlot(mode));
  const bool onlyPans = mode == Mode::viewing || (mode == Mode::editing && editor.tool == Tool::pan);
  twin.set("data-zoom", "");
  if (mode == Mode::editing) editor.offerFocus();
  if (mode == Mode::asking) query.use(twin, frame);
  std::vector<ui::Event> events = mode == Mode::editing ? plotTool.use(twin, frame) : twin.events();
  hiddenLines.use(figure.plots().front(), events, onlyPans);
  if (onlyPans) twin.set("data-pointer", hiddenLines.wantsPointer() ? "move" : "pan");
  panAndZoom(page, events, figure);

  std::vector twins{twin};
  for (const BoundaryPlot& plot : figure.plots().subspan(1)) {
    twins.push_back(ui::pad("beside", plot.frame().area, tr("{0}: {1}", figure.titleOf(plot), plot.summary())));
    twins.back().set("data-pointer", "across");
  }
  state.pointing.use(page, twins, state.cache, mode == Mode::viewing && !hiddenLines.inHand());
  state.inUse = state.inUse || twin.hovered() || twin.focused();
  figure.leaveCorner(cornerButtons(page, figure, state.inUse));
  if (!ui::painting()) return;

  figure.draw(ui::screen(), state.cache, BoundaryMotion::Timing::live);
  hiddenLines.draw();
  if (mode == Mode::editing) plotTool.draw(twin);
  if (mode == Mode::asking) query.draw(twin, frame);
  state.pointing.draw(page, twins, state.cache, leavesRoomForTips(mode, editor.tool) && !hiddenLines.inHand());
}

}  // namespace perceptron::web::views
