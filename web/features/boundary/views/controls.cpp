#include "web/features/boundary/views/controls.hpp"

#include "web/features/boundary/views/editing.hpp"
#include "web/features/boundary/views/editor.hpp"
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
  auto& editor = page.feature<editing::Editor>();
  if (projectionOf(scatter, app.session(), app.display()) != Projection::twoOfMany || !editor.offered ||
      area.height < BoundaryFigure::leastHeightWithLegend - (editor.checkedMode() == editing::Mode::viewing ? 60 : 0))
    return;
  const std::size_t count =
      std::min(scatter.features.size(), std::max({mostAxisChoices, scatter.axes[0] + 1, scatter.axes[1] + 1}));
  std::vector<std::string> offered(count);
  for (std::size_t i = 0; i < count; ++i) offered[i] = nameIn(*scatter.data, scatter.features[i]);
  const auto choice = [&](std::size_t axis) {
    return item::control(0, [&, axis](Rect box) { axisChoice(page, box, axis, offered); }).stretched(0, 234);
  };
  const std::string remark = tr("2 of {0} features", grouped(scatter.features.size()));
  ui::topRow(area, {choice(0), choice(1), item::words(remark, {ui::colors().muted}).atRight().onlyIf(area.width > 520)},
             8, {12, 0});
}

float cornerButtons(Page& page, const BoundaryFigure& figure, bool inUse) {
  constexpr Point gap{4, 0};
  const App& app = page.app();
  const Frame& frame = figure.frame();
  const BoundaryPlot::Room& room = figure.plots().front().room();
  const Rect area = room.area;
  const bool ofAll = ofAllFeatures(figure.projection());
  ui::Items named = editing::modeButtons(page);
  if (!named.empty() && app.session() != nullptr && figure.projection() != Projection::features) {
    named.insert(named.begin(),
                 item::button("features", {.name = ofAll ? tr("Two features") : tr("All features"), .low = true},
                              [&] { (ofAll ? editing::showTwoFeatures : showAllFeatures)(page); }));
  }
  const auto viewButton = [&](const Phrase& name, ui::Icon icon, std::optional<Window> window) {
    return item::button(name.english(), {.name = tr(name), .icon = icon, .iconOnly = true, .low = true},
                        [&, window] { showWindow(page, figure, window); });
  };
  const auto zoomButton = [&](const Phrase& name, ui::Icon icon, double factor) {
    ui::Item button = viewButton(name, icon, frame.zoomed(frame.area.centre(), factor));
    if (!inUse) button.draw = [](Rect) {};
    // Fingers pinch, and need the room.
    return std::move(button).onlyIf(!ui::environment().touch && !room.lineTaken &&
                                    area.width - ui::rowWidth(named, gap) > 110);
  };
  ui::Items items{viewButton(Phrase("Fit the points"), ui::Icon::fit, std::nullopt)
                      .onlyIf((ofAll ? app.display().zoom : app.display().window).has_value()),
                  zoomButton(Phrase("Zoom out"), ui::Icon::minus, 1 / zoomStep),
                  zoomButton(Phrase("Zoom in"), ui::Icon::plus, zoomStep),
                  item::button("visits", {.name = tr("Forget my picks"), .low = true},
                               [&] { page.send(command::Set{"visits", Json::array()}); })
                      .onlyIf(!app.setup().settings.visits.empty() && !app.display().checked &&
                              area.width - ui::rowWidth(named, gap) > 180)};
  items.append_range(named);
  const float width = ui::rowWidth(items, gap);
  // A finger's target reaches above and below the line.
  ui::row({std::max(area.right() - width, area.x), area.y - 3, width, 27}, items, gap);
  return width > 0 ? width + gap.x : 0;
}

}  // namespace perceptron::web
