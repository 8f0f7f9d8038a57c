#include "web/features/boundary/views/boundary.hpp"

#include "web/features/boundary/views/controls.hpp"
#include "web/features/boundary/views/editing.hpp"
#include "web/features/boundary/views/pointing.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::views {

namespace {

struct BoundaryState : Feature {
  BoundaryCache cache;
  Pointing pointing;
  /// Where the pointer was when the view last followed its drag.
  std::optional<Point> grip;
  /// Whether the pointer or the focus has been on the plot.
  bool inUse = false;
};

void moveByKey(Frame& frame, const std::string& key) {
  constexpr float stride = 40;
  if (key == "ArrowLeft") frame.window = frame.panned({stride, 0});
  if (key == "ArrowRight") frame.window = frame.panned({-stride, 0});
  if (key == "ArrowUp") frame.window = frame.panned({0, stride});
  if (key == "ArrowDown") frame.window = frame.panned({0, -stride});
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

Drawing boundaryDrawing(const App& app) {
  return {{Drawing::usualWidth, 570}, [&app](Surface& surface, Rect area) {
            BoundaryCache cache;
            BoundaryFigure(area, surface.palette(), app.scatter(), app.session(), app.display())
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
  editing::bar(page, area);
  axisBar(page, area);
  BoundaryFigure figure(area, ui::colors(), app.scatter(), app.session(), app.display());
  const Frame& frame = figure.frame();
  if (frame.area.width < 20 || frame.area.height < 20) return;
  const bool viewing = editing::viewing(page);
  const std::string keys = std::string("ArrowLeft ArrowRight ArrowUp ArrowDown + = - 0") +
                           (viewing ? Pointing::keys : editing::plotKeys(page));
  const ui::Element twin = ui::pad("plot", frame.area, figure.summary(), keys);
  twin.set("data-pointer", editing::onlyPans(page) ? "pan" : "").set("data-zoom", "");
  panAndZoom(page, editing::usePlot(page, twin, frame), figure);
  state.pointing.use(page, twin, state.cache, viewing);
  state.inUse = state.inUse || twin.hovered() || twin.focused();
  figure.leaveCorner(cornerButtons(page, figure, area, state.inUse));
  if (!ui::painting()) return;
  figure.draw(ui::screen(), state.cache, BoundaryMotion::Timing::live);
  state.pointing.draw(page, twin, state.cache, editing::drawOverPlot(page, twin, frame));
}

}  // namespace perceptron::web::views
