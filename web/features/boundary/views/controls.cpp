#include "web/features/boundary/views/controls.hpp"

#include "web/features/boundary/views/editing.hpp"
#include "web/figures/names.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web {

namespace {

/// A list of every feature would cost more to declare in each frame than the rest of the page.
constexpr std::size_t mostAxisChoices = 1024;

void showAllFeatures(Page& page) {
  page.show([](Display& display) {
    display.axes = {};
    display.window.reset();
  });
}

void axisChoice(Page& page, Rect area, std::size_t axis, const std::vector<std::string>& offered) {
  const Scatter& scatter = page.app().scatter();
  ui::screen().label(area.cutLeft(18), axis == 0 ? "→" : "↑", {ui::colors().muted});
  const ui::Choices choices{tr(axis == 0 ? Phrase("x axis") : Phrase("y axis")), offered, scatter.axes[axis],
                            tr("Which feature the plot shows. It does not change the training.")};
  const auto picked = ui::select("axis" + std::to_string(axis), area, choices);
  if (!picked) return;
  std::array axes = scatter.axes;
  if (axes[1 - axis] == *picked) axes[1 - axis] = axes[axis];
  axes[axis] = *picked;
  page.show([names = std::array{scatter.features[axes[0]], scatter.features[axes[1]]}](Display& display) {
    display.axes = names;
    display.window.reset();
  });
}

bool iconButton(Rect area, const Phrase& name, ui::Icon icon) {
  const ui::Element twin = editing::lowButton(name.english(), area, tr(name), icon);
  return twin.event(ui::EventType::click) != nullptr;
}

}  // namespace

void showWindow(Page& page, const BoundaryFigure& figure, std::optional<Window> window) {
  const bool ofAll = ofAllFeatures(figure.projection());
  // A link can name two features by its window alone.
  if (figure.projection() == Projection::twoOfMany) editing::showTwoFeatures(page);
  page.show([ofAll, window](Display& display) { (ofAll ? display.zoom : display.window) = window; });
}

void axisBar(Page& page, Rect& area) {
  const App& app = page.app();
  const Scatter& scatter = app.scatter();
  if (projectionOf(scatter, app.session(), app.display()) != Projection::twoOfMany || !editing::offered(page) ||
      area.height < BoundaryFigure::leastHeightWithLegend - (editing::viewing(page) ? 60 : 0))
    return;
  const std::size_t count =
      std::min(scatter.features.size(), std::max({mostAxisChoices, scatter.axes[0] + 1, scatter.axes[1] + 1}));
  std::vector<std::string> offered(count);
  for (std::size_t i = 0; i < count; ++i) offered[i] = nameIn(*scatter.data, scatter.features[i]);
  Rect row = area.cutTop(ui::controlHeight(), 8);
  const std::string remark = tr("2 of {0} features", grouped(scatter.features.size()));
  if (row.width > 520) ui::text(row.cutRight(textWidth(remark) + 1, 12), remark, {ui::colors().muted});
  row = row.cutLeft(480);
  axisChoice(page, row.cutShare(2, 12), 0, offered);
  axisChoice(page, row, 1, offered);
}

float cornerButtons(Page& page, const BoundaryFigure& figure, Rect area, bool inUse) {
  const App& app = page.app();
  const Frame& frame = figure.frame();
  const bool touch = ui::environment().touch;
  Rect row{area.x, area.y - 6, area.width, touch ? 44.F : 32.F};
  const auto named = [&](const char* key, const std::string& name) {
    return editing::lowButton(key, row.cutRight(textWidth(name) + 20, 4), name).event(ui::EventType::click) != nullptr;
  };
  editing::barButtons(page, row);
  const bool ofAll = ofAllFeatures(figure.projection());
  if (editing::offered(page) && app.session() != nullptr && figure.projection() != Projection::features &&
      editing::viewing(page) && named("features", ofAll ? tr("Two features") : tr("All features")))
    (ofAll ? editing::showTwoFeatures : showAllFeatures)(page);
  if (!app.setup().settings.visits.empty() && row.width > 130 && named("visits", tr("Forget my picks")))
    page.send(command::Set{"visits", Json::array()});

  const float size = touch ? 44 : 30;
  // Fingers pinch, and need the room.
  if (!touch && area.height >= BoundaryFigure::leastHeightWithLegend) {
    const Rect in = row.cutRight(size, 4);
    const Rect out = row.cutRight(size, 4);
    if (inUse && iconButton(in, Phrase("Zoom in"), ui::Icon::plus))
      showWindow(page, figure, frame.zoomed(frame.area.centre(), zoomStep));
    if (inUse && iconButton(out, Phrase("Zoom out"), ui::Icon::minus))
      showWindow(page, figure, frame.zoomed(frame.area.centre(), 1 / zoomStep));
  }
  if ((ofAll ? app.display().zoom : app.display().window) &&
      iconButton(row.cutRight(size, 4), Phrase("Fit the points"), ui::Icon::fit))
    showWindow(page, figure, std::nullopt);
  return area.width - row.width;
}

}  // namespace perceptron::web
