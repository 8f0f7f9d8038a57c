#include "web/ui/chart_view.hpp"

#include "web/ui/overlays.hpp"

namespace perceptron::web::ui {

namespace {

using DescribePick = std::function<std::string(const ChartPick&)>;

std::optional<ChartPick> barButtons(const ChartFigure& figure, const DescribePick& describe) {
  std::optional<ChartPick> clicked;
  for (const ChartPick& pick : figure.picks()) {
    const std::string words = describe(pick);
    const Element twin =
        hotspot("bar" + std::to_string(*pick.series->id) + "-" + std::to_string(pick.point->id), pick.area, words);
    hint(twin, pick.area, "", words);
    if (twin.hovered() || twin.focusVisible()) figure.highlight(screen(), pick);
    if (twin.event(EventType::click) != nullptr) clicked = pick;
  }
  return clicked;
}

/// Marks too small for buttons take the nearest tap.
std::optional<ChartPick> nearestOnPad(const Element& twin, const ChartFigure& figure, const DescribePick& describe) {
  const bool reads = figure.chart().picks == Chart::Picks::place;
  // Only the chart that is hovered reads it.
  static std::optional<Point> pointer;
  std::optional<ChartPick> clicked;
  for (const Event& event : twin.events()) {
    if (event.type == EventType::move || event.type == EventType::down) pointer = event.at;
    if (event.type == EventType::leave) pointer.reset();
    // A finger that slides along a curve only reads it.
    if (event.type == EventType::up && (!reads || event.text == "mouse")) clicked = figure.pickAt(event.at);
  }
  if (const auto pick = pointer && twin.hovered() && painting() ? figure.pickAt(*pointer) : std::nullopt) {
    figure.highlight(screen(), *pick);
    // Above the plot or beside the mark, so that it hides none of those that it is about.
    const float x = pick->area.centre().x;
    const Rect aside{x + (x < figure.plot().centre().x ? 185.F : -185.F), 0, 0, figure.plot().y};
    tooltip(reads ? pick->area : aside, describe(*pick));
  }
  return clicked;
}

}  // namespace

std::optional<ChartPick> chartView(std::string_view key, const ChartFigure& figure, std::string_view summary,
                                   const std::function<std::string(const ChartPick&)>& describe) {
  if (painting()) figure.draw(screen());
  const auto pressable = [](const ChartPick& pick) { return pick.area.width >= (environment().touch ? 44 : 24); };
  if (figure.chart().picks == Chart::Picks::bar && std::ranges::all_of(figure.picks(), pressable)) {
    picture(key, figure.area(), summary);
    return barButtons(figure, describe);
  }
  const Element twin = pad(std::string(key) + "Pad", figure.plot().inset(0, -8), summary);
  twin.set("data-pointer", "across");
  return nearestOnPad(twin, figure, describe);
}

}  // namespace perceptron::web::ui
