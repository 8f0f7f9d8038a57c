#include "web/features/weight_space/views/weight_space.hpp"

#include "web/features/weight_space/views/figure.hpp"
#include "web/shared/notation.hpp"
#include "web/shared/pointed_row.hpp"
#include "web/shared/remembered.hpp"
#include "web/ui/widgets.hpp"

namespace perceptron::web::views {

namespace {

struct WeightSpaceState : Feature {
  Walk walk;
};

void pointAtRows(std::optional<std::size_t>& pointed, const ui::Element& twin, const WeightSpaceFigure& figure,
                 std::size_t rows) {
  using enum ui::EventType;
  for (const ui::Event& event : twin.events()) {
    if (event.type == move || event.type == down) pointed = figure.rowNear(event.at, ui::environment().touch ? 24 : 12);
    // A finger leaves as it lifts, and what it chose should stay.
    if (event.type == leave && !ui::environment().touch) pointed.reset();
    if (event.type != key) continue;
    if (event.text == "ArrowRight") pointed = pointed ? (*pointed + 1) % rows : 0;
    if (event.text == "ArrowLeft") pointed = (pointed.value_or(0) + rows - 1) % rows;
  }
}

Drawing weightSpaceDrawing(const App& app) {
  return {{Drawing::usualWidth, 520}, [&app](Surface& surface, Rect area) {
            const Session& session = *app.session();
            const WeightSpace space(session);
            Walk walk;
            while (!walk.follow(session, space, Deadline::after(5))) {
            }
            WeightSpaceFigure(area, session, space, walk, notationOf(app)).draw(surface, space.visited);
          }};
}

}  // namespace

std::vector<Picture> weightSpacePictures(const App& /*app*/) {
  return {{"weight-space", Phrase("Weight space"), weightSpaceDrawing}};
}

void showWeightSpace(Page& page, Rect area) {
  const Session& session = *page.app().session();
  const std::tuple instant{session.serial(), session.now().step(), session.model(), session.atResult()};
  const WeightSpace& space = remembered(page, instant, [&] { return WeightSpace(session); });
  Walk& walk = page.feature<WeightSpaceState>().walk;
  if (!walk.follow(session, space, Deadline::after(3))) ui::animate();
  const WeightSpaceFigure figure(area, session, space, walk, notationOf(page.app()));
  if (figure.wallsArea().width < 20 || figure.wallsArea().height < 20) return;

  const std::size_t rows = space.walls.size();
  std::optional<std::size_t>& pointed = page.feature<PointedRow>().position;
  if (pointed >= rows || ui::shortcut("Escape")) pointed.reset();
  const ui::Element walls =
      ui::pad("walls", figure.wallsArea(), session.playback().moving() ? tr("Weight space") : figure.summary());
  const ui::Element data =
      ui::pad("rows", figure.dataArea(), tr("The training rows. The left and right arrows light each row's wall."),
              "ArrowLeft ArrowRight");
  for (const ui::Element& twin : {walls, data}) pointAtRows(pointed, twin, figure, rows);
  ui::declare("wall", {area.x, area.y, 1, 1}, {.text = pointed ? figure.wallText(*pointed) : ""})
      .set("aria-live", "polite");
  if (ui::painting()) figure.draw(ui::screen(), pointed ? pointed : space.visited);
}

}  // namespace perceptron::web::views
