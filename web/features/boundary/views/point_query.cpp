#include "web/features/boundary/views/point_query.hpp"

#include "web/features/boundary/views/editor.hpp"
#include "web/figures/names.hpp"
#include "web/shared/data_names.hpp"
#include "web/shared/typed_input.hpp"
#include "web/ui/overlays.hpp"

namespace perceptron::web::editing {

bool PointQuery::bar(Rect& area) {
  const Session& session = *page_.app().session();
  const Scatter& scatter = page_.app().scatter();
  const bool wide = area.width >= 620;
  Rect row = area.cutTop(wide ? 44 : ui::controlHeight(), 4);
  const ui::Button done{tr("Done"), ui::Icon::check, ui::Emphasis::primary, !wide};
  const Rect last = row.cutRight(ui::widthOf(done), 8).withHeight(ui::controlHeight());

  const Axes typedAxes = scatter.features.size() == 2 ? Axes{0, 1} : scatter.axes;
  std::string names = nameIn(*scatter.data, scatter.features[typedAxes[0]]);
  if (!scatter.flat()) names += ", " + nameIn(*scatter.data, scatter.features[typedAxes[1]]);
  const Rect field = row.cutLeft(wide ? 200 : row.width, 12).withHeight(ui::controlHeight());
  typed_ = ui::textField("point", field,
                         {.name = tr("Point to predict"), .value = typed_, .placeholder = names, .live = true})
               .value_or(typed_);
  // A phone's keyboard would cover the plot before it is wanted.
  if (!ui::environment().touch) page_.feature<Editor>().offerFocus();

  point_.clear();
  Text answer = msg("Type a point, or point at the plot.");
  try {
    if (!typed_.empty()) {
      point_ = typedPoint(typed_, session.problem(), scatter.axes);
      answer = answerFor(point_, session.now());
    }
  } catch (const Error& error) {
    answer = withDataNames(error.text(), *scatter.data);
  }
  const TextStyle style{.color = point_.empty() ? ui::colors().muted : ui::colors().ink, .bold = !point_.empty()};
  if (!wide) row = area.cutTop(scatter.classes.size() > 2 ? 44 : 22, 2);
  // While the run moves, each step would interrupt a screen reader.
  ui::paragraph(wordsBox(row, tr(answer), style), tr(answer), style)
      .set("aria-live", session.playback().moving() ? "off" : "polite");
  return ui::button("done", last, done);
}

std::vector<double> PointQuery::pointAt(Point at, const Frame& frame) const {
  const Spot spot = frame.spotOf(at);
  return plottedPoint(roundedWithin(spot.x, frame.window.width()), roundedWithin(spot.y, frame.window.height()),
                      page_.app().session()->problem(), page_.app().scatter().axes);
}

void PointQuery::use(const ui::Element& plot, const Frame& frame) {
  using enum ui::EventType;
  const Scatter& scatter = page_.app().scatter();
  for (const ui::Event& event : plot.events()) {
    if (event.type == down) pressedAt_ = event.at;
    if (event.type == move && event.text != "touch") pointer_ = event.at;
    if (event.type == leave) pointer_.reset();
    if (event.type != up || (event.at - pressedAt_).length() > 8) continue;
    const std::vector<double> point = pointAt(event.at, frame);
    // Two features are typed in their own order, whichever way they are plotted.
    const Axes axes = point.size() == 2 ? Axes{0, 1} : scatter.axes;
    typed_ = spell(point[axes[0]]) + (scatter.flat() ? "" : ", " + spell(point[axes[1]]));
  }
}

void PointQuery::draw(const ui::Element& plot, const Frame& frame) const {
  const Scatter& scatter = page_.app().scatter();
  const auto spotOf = [&](const std::vector<double>& point) {
    return Spot{point[scatter.axes[0]], scatter.flat() ? 0 : point[scatter.axes[1]]};
  };
  if (!point_.empty()) {
    const Point at = frame.pointOf(spotOf(point_));
    ui::screen().clip(frame.area);
    ui::screen().disc(at, 11, ui::colors().accent);
    ui::screen().text(at, "?", {ui::colors().onAccent, Align::centre, true});
    ui::screen().unclip();
  }
  if (!pointer_ || !plot.hovered() || plot.pressed()) return;
  const std::vector<double> point = pointAt(*pointer_, frame);
  const Spot spot = spotOf(point);
  const std::array place{spot.x, spot.y};
  ui::tooltip(Rect{pointer_->x, pointer_->y, 0, 0}.inset(-10), tuple(std::span(place).first(scatter.flat() ? 1 : 2)) +
                                                                   "\n" +
                                                                   tr(answerFor(point, page_.app().session()->now())));
}

}  // namespace perceptron::web::editing
